import pytest

from swing.formats.agents import read_agent
from swing.rules.agents.agent import Agent
from tests.desk import refusal
from tests.samples import ines
from tests.table import recruit


def decisions(table):
    return table.control.get("front").context["decisions"]


def press(table, decision, label):
    button = next(each for each in decision.buttons if each.label == label)
    table.control.do(
        decision.route, table.campaign.id, decision.agent_id, **{button.name: button.value}
    )


def test_the_builder_follows_the_house_rules(table):
    table.set_rules(
        skill_points=25, highest_skill=4, aspect_count=6, stunt_count=2, section_13="True"
    )
    player = table.owner
    draft = player.build(Agent())

    assert "above Neat +4" in refusal(player.post("agents:skills", draft, skill="guns:5"))
    player.do("agents:identity", draft, section=13)
    player.do("agents:eric", draft)
    player.do("agents:commission", draft)

    agent = player.agent
    assert (agent.skill_points, len(agent.aspects), len(agent.stunts)) == (25, 6, 2)


def test_a_bad_house_rule_is_named(table):
    assert "Stunt count should be less" in refusal(table.control.post("set_rules", stunt_count=10))
    assert "must be one of ask, always" in refusal(table.control.post("set_rules", consent="maybe"))


def test_a_change_erases_nothing_and_lists_what_control_may_waive(table):
    before = table.owner.agent
    table.control.do("ban_stunt", stunt="hush:1")

    assert table.owner.agent == before
    assert [decision.detail for decision in decisions(table)] == ["The house rules ban Hush."] * 2
    press(table, decisions(table)[0], "Waive")
    assert [decision.agent_name for decision in decisions(table)] == ["Osei Boateng"]

    for player in (table.owner, table.teammate):
        player.do("agents:return_to_draft", player.agent_id)
    table.owner.do("agents:commission", table.owner.agent_id)
    assert "ban Hush" in refusal(table.teammate.post("agents:commission", table.teammate.agent_id))


@pytest.mark.parametrize(
    "rules",
    [
        {"skill_points": 15, "aspect_count": 6, "stunt_count": 2, "highest_skill": 3},
        {"skill_points": 25, "aspect_count": 9, "stunt_count": 5},
        {"section_13": "False"},
    ],
)
def test_creation_rules_bind_only_those_who_have_yet_to_play(table, rules):
    table.set_rules(section_13="True")
    table.owner.build(recruit("Old Hand", section=13))
    table.control.do("end_session", table.start_session(table.owner))
    table.teammate.build(recruit("New Boy", section=13))

    table.set_rules(**rules)

    faulted = {each.agent_name for each in decisions(table) if each.question == "is out of line"}
    assert "New Boy" in faulted
    assert "Old Hand" not in faulted
    found = read_agent(table.owner.get("agents:json", table.owner.agent_id).content)
    assert found.agent.commissioned


def test_a_veteran_keeps_the_aspects_that_it_was_allowed_to_start_with(table):
    table.set_rules(aspect_count=12)
    more = {f"free-{number}": f"Quirk {number}" for number in range(6, 10)}
    veteran = recruit("Old Hand")
    agent = table.owner.build(veteran.but(aspects=veteran.aspects | more))
    table.control.do("end_session", table.start_session(table.owner))
    table.owner.do("agents:buy_skill", agent, skill="guns:1")

    table.set_rules(aspect_count=8)

    assert decisions(table) == []


def test_play_elsewhere_does_not_get_an_agent_past_the_tables_budgets(table):
    table.play_sessions(1)
    table.owner.do("withdraw", table.owner.agent_id)
    table.set_rules(skill_points=15)
    table.owner.do("bring_agent", agent=table.owner.agent_id)
    assert "asks to serve as a veteran" in [each.question for each in decisions(table)]


def test_a_banned_stunt_is_neither_offered_nor_taken(table):
    table.control.do("ban_stunt", stunt="luck:1")
    draft = table.owner.build(Agent())
    assert not table.owner.get("agents:stunts", draft, q="luck").context["offers"]
    assert "ban Luck" in refusal(table.owner.post("agents:stunts", draft, stunt="luck:1"))


def test_extra_skills_and_stunts_can_be_used_and_go_with_the_agent(table):
    table.control.do("add_skill", name="Cookery", summary="Soufflés under fire.")
    table.control.do("add_stunt", name="Iron Stomach", rule="+2 against the canteen.")
    rules, player = table.control.viewer.rules, table.owner
    draft = player.build(Agent())
    player.do("agents:skills", draft, skill=f"{rules.extra_skills[0].key}:3")
    player.do("agents:stunts", draft, stunt=f"{rules.extra_stunts[0].key}:1")
    assert read_agent(player.get("agents:json", draft).content).agent == player.agent

    player.do("withdraw", draft)

    assert player.agent.skills == {"Cookery": 3}
    assert "+2 against the canteen." in player.get("agents:sheet", draft).text
    player.do("bring_agent", agent=draft)
    assert player.agent.skills == {rules.extra_skills[0].key: 3}
    assert player.agent.stunts[0].key == rules.extra_stunts[0].key


def test_consent_takes_one_tap_and_until_then_the_player_builds_and_prints(table):
    player = table.owner
    draft = player.build(ines())
    assert "needs Control’s consent" in refusal(player.post("agents:commission", draft))
    player.do("agents:identity", draft, player="Still building")
    assert player.get("agents:pdf", draft).status_code == 200

    press(table, decisions(table)[0], "Allow")

    player.do("agents:commission", draft)
    assert decisions(table) == []


def test_rewriting_an_allowed_stunt_asks_again(table):
    draft = table.owner.build(ines())
    press(table, decisions(table)[0], "Allow")
    table.owner.do("agents:stunt_details", draft, **{"rule-own-backstairs-1": "Win at once."})
    assert [decision.detail for decision in decisions(table)] == ["Win at once."]


def test_a_declined_stunt_blocks_the_commission(table):
    draft = table.owner.build(ines())
    press(table, decisions(table)[0], "Decline")
    assert "declined Back Stairs" in refusal(table.owner.post("agents:commission", draft))


def test_a_veteran_goes_back_to_draft_by_consent_and_keeps_its_totals(table):
    player, agent = table.owner, table.owner.agent_id
    table.play_sessions(1)
    player.do("agents:buy_skill", agent, skill="guns:1")
    player.do("agents:return_to_draft", agent)
    assert player.agent.commissioned

    press(table, decisions(table)[0], "Allow")

    assert "22 points of 21" in refusal(player.post("agents:skills", agent, skill="fists:1"))
    player.do("agents:skills", agent, skill="drive:0")
    assert "Spend 1 more" in refusal(player.post("agents:commission", agent))
    player.do("agents:skills", agent, skill="fists:1")
    player.do("agents:commission", agent)


def test_the_journal_tells_everyone_which_rule_changed(table):
    control = table.control
    table.set_rules(skill_points=25, fate_refresh="session")
    control.do("add_skill", name="Cookery")
    control.do("ban_stunt", stunt="luck:1")
    control.do("add_article", name="Tin hat", kind="armour", armour=1)
    control.do("remove_article", article=control.viewer.rules.extra_kit[0].key)
    table.switch_on("infiltration")
    table.switch_on("infiltration", on=0)

    journal = table.owner.get("journal").text
    for words in (
        "Set the house rule “Skill points” to “25”",
        "Set the house rule “FATE refreshes” to “Each session”",
        "Wrote the house skill Cookery",
        "Banned the stunt Luck",
        "Put Tin hat in the stores",
        "Took Tin hat out of the stores",
        "Switched on Infiltration",
        "Switched off Infiltration",
    ):
        assert words in journal
