from datetime import timedelta

from django.utils import timezone

from characters.models import Character
from swing.rules.agents.agent import Condition
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.desk import Desk, client_of
from tests.samples import ines


def listed(client, key="agents"):
    return [line.name for line in client.get("/agents/").context[key]]


def test_the_list_holds_only_ones_own_agents(draft, outsider):
    Desk(outsider, ines(name="Theirs"))
    assert listed(draft.client) == ["Ines Calloway"]
    assert listed(client_of(outsider)) == ["Theirs"]


def test_an_untouched_draft_is_reused(owner):
    client = client_of(owner)
    assert client.post("/agents/new/").url == client.post("/agents/new/").url


def test_eric_makes_a_whole_legal_draft(db, client):
    client.post("/agents/new/by-eric/")
    agent = Character.objects.get().agent
    assert review(agent, BY_THE_BOOK).legal
    assert not agent.commissioned


def test_a_duplicate_is_a_fresh_draft_with_no_link(serving):
    serving.change("fate", fate=0)
    serving.post("share")
    serving.submit("duplicate")
    copy = Character.objects.exclude(id=serving.character.id).get()
    assert copy.agent == ines(name="Ines Calloway (copy)")
    assert (copy.agent.condition, copy.share_token) == (Condition(), None)


def test_a_deleted_agent_is_gone_until_restored(draft):
    assert "Undo" in draft.client.get(draft.submit("delete").url).text
    assert (listed(draft.client), listed(draft.client, "deleted")) == ([], ["Ines Calloway"])
    assert draft.get("sheet").status_code == 404

    draft.submit("restore")
    assert listed(draft.client) == ["Ines Calloway"]
    assert draft.agent == ines()


def test_restoring_ends_after_thirty_days(draft):
    Character.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    assert listed(draft.client, "deleted") == []
    assert draft.submit("restore").status_code == 404
