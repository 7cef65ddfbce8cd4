"""The invitation, and the ready agents that it deals."""

import pytest
from django.test import Client
from django.urls import reverse

from characters.models import Character
from swing.rules.creation.review import review
from tests.campaigns.test_missions import picture
from tests.desk import refusal
from tests.table import recruit


class Newcomer:
    def __init__(self, table):
        self.client = Client()
        self.url = reverse("campaigns:join", args=[table.campaign.invitation])
        self.look()

    def look(self, query=""):
        self.page = self.client.get(self.url + query)
        self.cards = self.page.context["cards"]
        self.agents = [card["candidate"].agent for card in self.cards]

    def join(self, card, name="Di"):
        return self.client.post(self.url, {"name": name, "pick": card["value"]})


@pytest.fixture
def offered(table):
    agent = table.control.build(recruit("Vera Spare"))
    table.control.do("on_offer", agent, on=1)
    return agent


def test_it_gives_the_pitch_the_host_and_the_next_date(table):
    table.control.user.name = "Sam"
    table.control.user.save()
    table.control.do("pitch", pitch='Spies & "swingers". %%They all die.%%')
    table.control.do("plan_session", starts_at="2031-01-02T19:30")

    page = Newcomer(table).page.text

    assert 'property="og:title" content="Sam invites you to Cold Coffee"' in page
    assert 'property="og:description" content="Spies &amp; &quot;swingers&quot;."' in page
    assert 'property="og:image" content="http://testserver/static/hq/invitation' in page
    assert "Thursday 2 January, 19:30" in page
    assert "They all die" not in page


def test_it_names_neither_controls_login_nor_the_team(table):
    page = Newcomer(table).page.text
    assert not [n for n in (table.control.user.username, "Ines Calloway") if n in page]


def test_a_pitch_loses_its_marks_and_its_secrets(table):
    pitch = "**Spies** hunt [[Dr Vex|a doctor]].\n\nBring *cake*.\n\n> [!secret]\n> The vicar."
    table.control.do("pitch", pitch=pitch)
    assert Newcomer(table).page.context["pitch"] == "Spies hunt a doctor.\n\nBring cake."


def test_a_pitch_that_is_too_long_is_refused(table):
    assert "600 characters, not 601" in refusal(table.control.post("pitch", pitch="a" * 601))


def test_a_dead_link_says_what_to_do(client, db):
    page = client.get(reverse("campaigns:join", args=["gone"]))
    assert (page.status_code, "Ask whoever sent it" in page.text) == (404, True)


def test_it_deals_three_under_the_house_rules_and_stores_none(table):
    table.set_rules(skill_points=25)
    agents = Newcomer(table).agents
    assert [review(each, table.control.viewer.rules).legal for each in agents] == [True] * 3
    assert Character.objects.count() == 2


def test_a_deal_stays_until_another_is_asked_for(table):
    newcomer = Newcomer(table)
    first = newcomer.agents
    newcomer.look()
    assert newcomer.agents == first
    newcomer.look(f"?{newcomer.page.context['next_deal']}")
    assert newcomer.agents != first


def test_the_agent_that_was_picked_is_theirs_and_ready(table):
    newcomer = Newcomer(table)
    Newcomer(table).client.post(newcomer.url, {"name": "Someone quicker"})

    joined = newcomer.join(newcomer.cards[1])

    taken = Character.objects.get(owner__name="Di")
    assert joined.url == table.url("practice", taken.id)
    assert (taken.agent.name, taken.agent.player) == (newcomer.agents[1].name, "Di")
    assert taken.agent.commissioned
    assert taken.id == newcomer.cards[1]["candidate"].id


def test_a_blank_name_keeps_the_pick(table):
    newcomer = Newcomer(table)
    page = newcomer.join(newcomer.cards[2], name=" ")
    assert f'value="{newcomer.cards[2]["value"]}" checked' in page.text


def test_an_agent_that_was_never_dealt_is_refused(table):
    newcomer = Newcomer(table)
    page = newcomer.join({"value": newcomer.cards[0]["value"][1:]})
    assert "not one that was dealt" in page.text
    assert table.campaign.seats.count() == 3


def test_building_ones_own_leads_to_the_builder(table):
    joined = Newcomer(table).join({"value": "own"})
    draft = Character.objects.get(owner__name="Di")
    assert joined.url == reverse("agents:identity", args=[draft.id])
    assert draft.agent.player == "Di"


def test_controls_own_agent_goes_to_the_first_who_takes_them(table, offered):
    quick, slow = Newcomer(table), Newcomer(table)
    assert quick.agents[0].name == slow.agents[0].name == "Vera Spare"

    quick.join(quick.cards[0], "Quick")
    refused = slow.join(slow.cards[0], "Slow")

    assert Character.objects.get(id=offered).owner.name == "Quick"
    assert "Someone has just taken that agent" in refused.text
    assert "Vera Spare" not in refused.text
    assert not table.campaign.seats.filter(user__name="Slow").exists()
    assert slow.join(refused.context["cards"][0], "Slow").status_code == 302


def test_an_agent_who_is_not_on_offer_cannot_be_taken(table, offered):
    table.control.do("on_offer", offered, on=0)
    for agent in (offered, table.owner.agent_id):
        assert "just taken" in refusal(table.teammate.post("take_agent", pick=agent))


def test_control_cannot_offer_a_players_agent(table):
    assert "only your own" in refusal(table.control.post("on_offer", table.owner.agent_id, on=1))


def test_an_offered_portrait_is_served_only_while_the_offer_stands(table, offered):
    table.control.do("agents:set_portrait", offered, portrait=picture((8, 10)))
    address = Newcomer(table).page.context["faces"][offered]
    assert Client().get(address).status_code == 200
    table.control.do("on_offer", offered, on=0)
    assert Client().get(address).status_code == 404


def test_the_practice_roll_costs_nothing(table):
    before = table.owner.latest_entry
    short = table.owner.get("practice", table.owner.agent_id, rolled=1)
    won = table.owner.get("practice", table.owner.agent_id, aspect=0)
    assert won.context["side"]["total"] - short.context["side"]["total"] == 2
    assert short.context["fate"] - won.context["fate"] == 1
    assert table.owner.latest_entry == before
