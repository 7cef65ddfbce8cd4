import pytest

from characters.models import Character
from swing.formats.agents import read_agent
from swing.rules.agents import figures
from tests.desk import refusal


@pytest.fixture
def buyer(table):
    """A player with 30 points, whose `buy` posts to their own agent."""
    player = table.owner
    table.control.do("agents:award", player.agent_id, points=30, reason="Saved Lisbon")
    player.buy = lambda what, **data: player.do(f"agents:buy_{what}", player.agent_id, **data)
    player.ask = lambda what, **data: player.post(f"agents:buy_{what}", player.agent_id, **data)
    return player


def test_each_level_costs_its_own_number_and_comes_one_at_a_time(buyer):
    assert "one level at a time" in refusal(buyer.ask("skill", skill="art:4"))
    for level in (3, 3, 4):
        buyer.buy("skill", skill=f"art:{level}")
    assert (buyer.agent.level("art"), buyer.agent.banked_points) == (4, 30 - 3 - 4)


@pytest.mark.parametrize(
    ("what", "data", "price"),
    [
        ("aspect_change", {"slot": "past", "text": "Lion tamer"}, 1),
        ("aspect", {"text": "Scourge of Lisbon"}, 5),
        ("refresh", {}, 5),
        ("stunt", {"stunt": "cool-customer"}, 10),
        ("own_stunt", {"name": "Mine", "rule": "Something new."}, 10),
    ],
)
def test_a_purchase_has_its_price_counts_once_and_can_be_undone(buyer, what, data, price):
    before = buyer.agent
    for _ in range(2):
        buyer.buy(what, key="once", reason="Night school", **data)
    assert buyer.agent.banked_points == 30 - price

    line, entry = buyer.get("agents:advancement", buyer.agent_id).context["lines"][0]
    assert (line.points, line.reason) == (-price, "Night school")
    buyer.do("agents:undo", buyer.agent_id, entry=entry)
    assert buyer.agent == before


def test_a_stunt_lowers_refresh_and_refresh_makes_room_for_aspects(buyer):
    for text in ("Ninth", "Tenth"):
        buyer.buy("aspect", text=text)
    assert "refresh plus stunts" in refusal(buyer.ask("aspect", text="Eleventh"))
    buyer.buy("refresh")
    buyer.buy("aspect", text="Eleventh")
    buyer.buy("stunt", stunt="luck")
    assert (figures.refresh(buyer.agent).value, figures.fate(buyer.agent)) == (6, 6)


def test_the_cap_and_the_bank_hold(table, buyer):
    for level in (6, 7, 8):
        buyer.buy("skill", skill=f"burglary:{level}")
    assert "above Out of Sight +8" in refusal(buyer.ask("skill", skill="burglary:9"))
    assert "costs 10 points, and the bank holds 9" in refusal(buyer.ask("stunt", stunt="luck"))


def test_levels_move_once_into_a_skill_that_a_bought_stunt_opens(buyer):
    buyer.buy("stunt", stunt="cantrips")
    move = {"skill": "magic", "from-drive": 1, "from-art": 2}
    buyer.do("agents:transfer_levels", buyer.agent_id, **move)

    assert (buyer.agent.level("magic"), buyer.agent.skill_points) == (3, 20)
    again = buyer.post(
        "agents:transfer_levels", buyer.agent_id, skill="magic", **{"from-stealth": 1}
    )
    assert "only once" in refusal(again)


@pytest.mark.parametrize(
    ("part", "target", "value", "check"),
    [
        ("skill", "burglary", 2, lambda agent: agent.level("burglary") == 2),
        ("aspect", "past", "Lion tamer", lambda agent: agent.aspects["past"] == "Lion tamer"),
        ("aspect", "free-2", "", lambda agent: len(agent.aspects) == 7),
        ("aspect", "new", "Limps", lambda agent: len(agent.aspects) == 9),
        ("add_stunt", "luck", "", lambda agent: len(agent.stunts) == 5),
        ("drop_stunt", "hush-1", "", lambda agent: len(agent.stunts) == 3),
        ("section", 11, 4, lambda agent: (agent.section, agent.cover_section) == (11, 4)),
    ],
)
def test_control_amends_with_a_reason_and_the_player_cannot_undo_it(
    table, part, target, value, check
):
    agent, change = table.owner.agent_id, {"part": part, "target": target, "value": value}
    assert "Reason cannot be blank" in refusal(table.control.post("agents:amend", agent, **change))

    entry = table.control.do("agents:amend", agent, reason="The story", **change)

    assert check(table.owner.agent)
    assert "only Control" in refusal(table.owner.post("agents:undo", agent, entry=entry))
    assert refusal(table.owner.post("undo", entry=entry)) == f"Entry {entry} cannot be undone."


def test_an_agent_outside_a_campaign_records_its_own_sessions(serving, table):
    for _ in range(2):
        serving.post("record_session", key="once")
    assert (serving.agent.banked_points, serving.agent.sessions_played) == (2, 1)
    assert "only with Control’s consent" in refusal(serving.post("return_to_draft"))
    assert "Control’s sessions" in refusal(
        table.owner.post("agents:record_session", table.owner.agent_id)
    )


def test_an_advanced_agents_file_is_legal_and_reads_back(buyer):
    buyer.buy("skill", skill="guns:1")
    buyer.buy("refresh")
    buyer.do("agents:keep_secret", buyer.agent_id, secret="free-2:1")
    found = read_agent(buyer.get("agents:json", buyer.agent_id).content)
    assert found.review.legal
    assert found.agent == buyer.agent


@pytest.mark.parametrize(
    ("what", "data", "route", "touch_up"),
    [
        ("stunt", {"stunt": "linguist"}, "stunt_details", {"choice-linguist-1": "Urdu"}),
        ("aspect", {"text": "Lion tamr"}, "aspects", {"free-6": "Lion tamer"}),
    ],
)
def test_the_ledger_undoes_a_purchase_with_its_choice_or_its_typo(
    buyer, what, data, route, touch_up
):
    before = buyer.agent
    entry = buyer.buy(what, **data)
    assert buyer.do(f"agents:{route}", buyer.agent_id, **touch_up) > entry

    buyer.do("agents:undo", buyer.agent_id, entry=entry)

    assert buyer.agent == before


def test_a_purchase_that_cannot_be_undone_keeps_its_choice(buyer):
    entry = buyer.buy("stunt", stunt="linguist")
    buyer.do("agents:stunt_details", buyer.agent_id, **{"choice-linguist-1": "Urdu"})
    buyer.table.control.do(
        "agents:amend", buyer.agent_id, reason="Forgot", part="drop_stunt", target="linguist-1"
    )
    before = buyer.agent
    assert "stands in the way" in refusal(buyer.post("agents:undo", buyer.agent_id, entry=entry))
    assert buyer.agent == before


def test_spending_fate_does_not_stand_in_the_way_of_undoing_a_skill(buyer):
    entry = buyer.buy("skill", skill="art:3")
    buyer.table.control.play("set_fate", actor=buyer.agent_id, number=2)
    buyer.do("agents:undo", buyer.agent_id, entry=entry)
    assert (buyer.agent.level("art"), figures.fate(buyer.agent)) == (2, 2)


def test_buying_what_is_already_held_says_so(buyer):
    past, mine = buyer.agent.aspects["past"], {"name": "Mine", "rule": "Something new."}
    buyer.buy("own_stunt", **mine)
    for answer in (
        buyer.ask("aspect", text=past),
        buyer.ask("aspect", text=past.upper()),
        buyer.ask("aspect_change", slot="past", text=past),
        buyer.ask("aspect_change", slot="cover", text=past),
        buyer.ask("own_stunt", **mine),
    ):
        assert "Ines Calloway already has" in refusal(answer)
    assert buyer.agent.banked_points == 20


def test_a_duplicate_counts_the_sessions_that_its_ledger_lists(serving):
    serving.post("record_session")
    serving.post("duplicate")
    copy = Character.objects.exclude(id=serving.character.id).get().agent
    assert (copy.sessions_played, copy.banked_points) == (1, 2)
