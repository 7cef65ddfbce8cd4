"""ERIC shows his work, and deals any line of it again."""

from html import unescape

from characters.selectors.colleagues import colleagues_of
from swing.rules.agents.agent import Agent
from tests.desk import Desk, refusal


def test_choosing_the_rest_leads_to_all_that_was_chosen(blank):
    blank.change("identity", concept="society photographer")
    assert blank.post("eric", page="identity")["HX-Redirect"] == blank.url("review")

    agent, html = blank.agent, unescape(blank.get("review").text)
    named_kit = [item.name for item in agent.kit]
    assert all(text in html for text in [agent.name, *agent.aspects.values(), *named_kit])


def test_filling_one_step_stays_on_it(blank):
    assert blank.post("eric", step="kit", page="kit").context_data["step"] == "kit"
    assert blank.agent.kit
    assert not blank.agent.skills


def test_a_line_is_dealt_again_without_scripts_and_can_be_undone(blank):
    blank.change("eric")
    before = blank.agent
    assert blank.submit("deal_again", line="aspects.cover").url == blank.url("review")
    assert blank.agent.aspects["cover"] != before.aspects["cover"]

    notice = blank.get("review").context_data["notice"]
    assert notice["words"] == "ERIC dealt cover aspect again"
    blank.change("undo", entry=notice["undo"].number)
    assert blank.agent == before


def test_an_unknown_line_is_refused(blank):
    assert "no line called “notes”" in refusal(blank.post("deal_again", line="notes"))


def test_eric_does_not_build_on_a_secret_in_the_background(blank):
    blank.change("identity", section=4, background="%%Really a sniper.%%")
    blank.change("eric")
    assert blank.agent.level("guns") < 3


def test_eric_is_told_of_the_owners_other_agents(blank):
    Desk(blank.owner, Agent(name="Another"))
    assert [each.name for each in colleagues_of(blank.character)] == ["Another"]


def test_ideas_follow_the_concept(blank):
    blank.change("identity", concept="society photographer")
    assert "Takes portraits for the society pages" in blank.get("aspects").text


def test_stunts_that_fit_come_before_any_list(blank):
    blank.change("skills", skill="drive:3")
    page = blank.get("stunts").context_data
    assert {fit.skill.key for fit in page["fits"]} == {"drive"}
    assert page["offers"] == []
