"""A change that finds, once it has the lock, that its account or its campaign has gone."""

import pytest
from django.db import connection

from campaigns.core.actions.deleting_accounts import delete_account
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.models import User
from tests.samples import ines

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def just_before_writing(monkeypatch):
    """Runs something between a request's reading and its first transaction."""

    def arrange(interruption):
        set_autocommit = connection.set_autocommit

        def interrupted(*arguments, **options):
            monkeypatch.undo()
            interruption()
            set_autocommit(*arguments, **options)

        monkeypatch.setattr(connection, "set_autocommit", interrupted)

    return arrange


@pytest.mark.parametrize("what", ["lone agent", "posted agent", "campaign", "new agent"])
def test_a_change_by_an_account_that_has_just_gone_is_a_404(table, just_before_writing, what):
    owner = table.owner
    lone = recruit_alone(owner.user, ines())
    route = {
        "lone agent": ("agents:notes", lone.id),
        "posted agent": ("agents:notes", owner.agent_id),
        "campaign": ("retire", owner.agent_id),
        "new agent": ("agents:start",),
    }[what]
    just_before_writing(lambda: delete_account(User.objects.get(id=owner.user.id), {}))

    assert owner.post(*route, notes="Too late", on=1).status_code == 404
    assert not User.objects.filter(id=owner.user.id).exists()
    assert {each.agent.notes for each in Character.objects.all()} == {ines().notes}


def test_a_change_in_a_campaign_that_has_just_been_erased_is_a_404(table, just_before_writing):
    just_before_writing(lambda: delete_account(table.control.user, {table.campaign.id: None}))
    assert table.owner.post("agents:notes", table.owner.agent_id, notes="Late").status_code == 404
    assert table.owner.get("agents:sheet", table.owner.agent_id).status_code == 200
