from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from characters.actions import building
from swing.journal.models import Entry
from swing.web.outcomes import attempt

pytestmark = pytest.mark.django_db(transaction=True)


def all_at_once(desk, action, requests):
    start = Barrier(len(requests))

    def act(arguments):
        visit = desk.viewer
        start.wait()
        try:
            return attempt(action, visit, **arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(act, requests))


def test_requests_at_once_cannot_overspend_or_overwrite(blank):
    skills = ["guns", "fists", "art", "drive", "pilot", "might"]

    outcomes = all_at_once(
        blank, building.set_skill, [{"skill": skill, "level": 5} for skill in skills]
    )

    assert sum(bool(outcome.refusal) for outcome in outcomes) == 2
    assert blank.agent.skill_points == 20
    assert sorted(Entry.objects.values_list("number", flat=True)) == [1, 2, 3, 4, 5]


def test_a_double_tap_takes_a_repeatable_stunt_once(blank):
    all_at_once(blank, building.take_stunt, [{"key": "respect", "times": 1}] * 4)
    assert len(blank.agent.stunts) == 1
