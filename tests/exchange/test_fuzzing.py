"""A damaged file is refused with a message, or else imports as something whose pages all open.

Set FUZZ_ROUNDS and FUZZ_SEED for a longer or a different search.
"""

import json
import os
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse

from campaigns.core.models import Campaign
from campaigns.exchange.importing.preview import Destination
from campaigns.files.models import File
from characters.models import Character
from swing.formats.reading import Unreadable
from swing.rules.basics.problems import Refusal
from tests.exchange import registry
from tests.exchange.fuzzing import damaged
from tests.samples import DATA, json_in

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 0))
SEED = int(os.environ.get("FUZZ_SEED", 1967))
KINDS = ["agent", "villain", "organisation", "mission", "casebook", "campaign"]


def sample(world, kind):
    table, ids = world.table, world.ids
    if kind == "organisation":
        return json.loads((DATA / "lamplighters.json").read_bytes())
    person, *route = {
        "agent": (table.owner, "agents:json", ids.agent),
        "villain": (table.control, "agents:json", ids.villains_sheet),
        "mission": (table.control, "exchange:mission_json", ids.campaign, ids.mission),
        "casebook": (table.owner, "exchange:campaign_json", ids.campaign),
        "campaign": (table.control, "exchange:campaign_json", ids.campaign),
    }[kind]
    return json_in(person.get(*route))


def opened(content):
    try:
        return registry.opened(content)
    except Unreadable as refusal:
        assert str(refusal).endswith(".") or "names something unknown" in str(refusal)  # noqa: PT017
        return []


def pages_of(address):
    """The address that an import leads to, and the others that show what it made."""
    yield address
    kind, id_ = address.split("/")[1:3]
    if kind == "agents":
        yield from agents_pages(id_)
    elif address.count("/") == 3:
        yield from campaigns_pages(Campaign.objects.get(id=id_))


def agents_pages(id_):
    steps = ("sheet", "identity", "aspects", "skills", "stunts", "kit", "advancement", "history")
    yield from (reverse(f"agents:{step}", args=[id_]) for step in (*steps, "json"))


def campaigns_pages(campaign):
    def url(route, *ids):
        return reverse(route if ":" in route else f"campaigns:{route}", args=[campaign.id, *ids])

    whole = ("team", "table", "opposition", "opponents", "map", "sessions", "night", "journal")
    yield from map(url, (*whole, "wars", "house_rules", "exchange:story_markdown"))
    yield from map(url, ("files", "threads"))
    yield from (url("file", each.id) for each in File.objects.filter(campaign=campaign))
    yield from (url("board", each.id) for each in campaign.missions.all())
    yield from (
        url("organisation", each.id) for each in campaign.organisations.filter(deleted_at=None)
    )
    yield from (url("war", each.id) for each in campaign.wars.all())
    yield from (url("session", each.id) for each in campaign.sessions.all())
    yield from (each.get_absolute_url() for each in Character.objects.filter(log=campaign.log_id))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_readers_meet_nothing_worse_than_a_refusal(world, kind):
    random, file, accepted = Random(SEED), sample(world, kind), 0
    to = Destination(world.table.control.viewer)
    for _ in range(ROUNDS or 60):
        content = bytearray(json.dumps(damaged(file, random)[0]).encode())
        if random.random() < 0.2:
            content[random.randrange(len(content))] = random.randrange(256)
        accepted += len([importable.preview(to) for importable in opened(bytes(content))])
    assert accepted


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS[:4] + KINDS[5:])
def test_what_is_accepted_can_be_stored_and_shown(world, kind):
    random, file, control = Random(SEED), sample(world, kind), world.table.control
    stored = 0
    while stored < (ROUNDS or (1 if kind == "campaign" else 3)):
        document, change = damaged(file, random)
        for importable in opened(json.dumps(document).encode()):
            print(change)
            with transaction.atomic():
                try:
                    address = importable.store(control.user, Destination(control.viewer))
                except Refusal:
                    continue
                for page in pages_of(address):
                    assert control.client.get(page, follow=True).status_code == 200, page
                transaction.set_rollback(True)
            stored += 1
