import re

import pytest

from swing.journal.models import Entry
from swing.journal.versions import version_of
from swing.rules.agents.inspiration import examples_for
from tests.desk import refusal


def test_an_unfinished_draft_always_saves(blank):
    blank.change("identity", concept="Only a concept")
    blank.change("aspects", **{"free-4": "Only this"})
    assert (blank.agent.concept, blank.agent.aspects) == ("Only a concept", {"free-4": "Only this"})


def test_the_answer_to_a_change_holds_the_new_dossier(blank):
    html = blank.post("skills", skill="resolve:3").text
    assert "7 = 5 to start + 2 for Resolve" in html
    assert "Spend 17 more skill points." in html


def test_each_thing_to_do_links_to_a_place_that_exists(blank):
    blank.change("identity", section=11)
    blank.change("stunts", stunt="virtuoso:1")
    context = blank.get("skills").context
    for to_do in context["problems"] + context["notes"]:
        page, _, anchor = to_do.url.partition("#")
        assert f'id="{anchor}"' in blank.client.get(page).text


@pytest.mark.parametrize(
    ("route", "data", "reason"),
    [
        ("skills", {"skill": "guns:1"}, "That makes 21 points of 20. Lower another skill first."),
        ("stunts", {"stunt": "luck:1"}, "That makes 5 stunts of 4. Drop another stunt first."),
        ("invent_stunt", {"name": "A", "rule": "B"}, "That makes 5 stunts of 4."),
        ("identity", {"section": 13}, "There is no Section 13. Choose from 1 to 12."),
        ("identity", {"cover_section": 3}, "Only Section 11 agents have a cover section."),
        ("aspects", {"free-6": "A ninth"}, "There is no field “free-6” to save."),
    ],
)
def test_a_request_that_breaks_a_budget_is_refused(draft, route, data, reason):
    before = draft.agent
    assert reason in refusal(draft.post(route, **data))
    assert draft.agent == before


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        ("guns:9", "Guns cannot go above Out of Sight +8."),
        ("guns:-1", "Guns cannot go below Yawn +0."),
        ("magic:1", "Magic needs a stunt that opens it: Cantrips."),
    ],
)
def test_a_skill_stays_on_the_ladder(blank, intent, reason):
    assert refusal(blank.post("skills", skill=intent)) == reason


def test_a_repeated_request_changes_nothing_more(blank):
    for _ in range(2):
        blank.post("skills", skill="guns:3")
        blank.post("stunts", stunt="respect:1")
        blank.post("invent_stunt", name="Mine", rule="My rule.")
    assert (blank.agent.skill_points, len(blank.agent.stunts)) == (3, 2)
    assert Entry.objects.filter(undoable=True).count() == 3


def test_only_a_repeatable_stunt_can_be_taken_again(blank):
    for intent in ("respect:1", "respect:2", "luck:1"):
        blank.change("stunts", stunt=intent)
    assert refusal(blank.post("stunts", stunt="luck:2")) == "Luck can be taken only once."


def test_a_stunts_choice_is_asked_for_when_it_is_taken(blank):
    html = blank.post("stunts", stunt="virtuoso:1").text
    assert "Which art form?" in html
    assert "autofocus" in html
    blank.change("stunt_details", **{"choice-virtuoso-1": "Sitar"})
    assert blank.agent.stunts[0].choice == "Sitar"


def test_a_choice_taken_from_the_skills_step_leads_to_its_question(blank):
    response = blank.post("stunts", stunt="virtuoso:1", page="skills")
    assert response["HX-Redirect"] == blank.url("stunts") + "#field-choice-virtuoso-1"


def test_stunts_can_be_searched_and_listed_in_full(blank):
    found = blank.get("stunts", q="climb", skill="athletics").context["offers"]
    assert found[0].name == "Human Spider"
    assert len(blank.get("stunts", all=1).context["offers"]) == 189


def test_leaving_section_11_drops_the_cover(blank):
    blank.change("identity", section=11, cover_section=4)
    assert blank.agent.cover_section == 4
    assert blank.submit("identity", section=2, cover_section=4).status_code == 302
    assert (blank.agent.section, blank.agent.cover_section) == (2, None)


def test_only_a_legal_agent_is_commissioned(blank):
    assert "Give the agent a name." in refusal(blank.post("commission"))
    blank.change("eric")
    assert blank.post("commission")["HX-Redirect"] == blank.url("sheet")
    assert blank.agent.commissioned


def test_a_commissioned_agent_takes_a_typo_fix_but_no_more(serving):
    serving.change("aspects", cover="Valuer at a May Fair auction-house")
    assert "Go back to draft" in refusal(serving.post("aspects", cover="Lion tamer"))
    assert "Go back to draft" in refusal(serving.post("skills", skill="drive:0"))

    serving.change("return_to_draft")
    serving.change("aspects", cover="Lion tamer")
    assert serving.agent.aspects["cover"] == "Lion tamer"


def test_a_plain_post_saves_and_returns_to_the_step(blank):
    response = blank.submit("identity", name="Plain", concept="No script", background="A\r\nB")
    assert response.url == blank.url("identity")
    assert (blank.agent.name, blank.agent.background) == ("Plain", "A\nB")


def test_two_writers_of_one_long_text_are_shown_both_versions(blank):
    began = {"background-version": version_of("")}
    blank.change("identity", background="From the phone", **began)

    response = blank.submit("identity", background="From the laptop", **began)

    assert "changed elsewhere" in refusal(response)
    assert "From the phone" in response.text
    assert "From the laptop" in response.text
    assert blank.agent.background == "From the phone"

    seen = {"background-seen": version_of("From the phone")}
    blank.change("identity", background="From both", **began, **seen)
    assert blank.agent.background == "From both"


def test_an_untouched_long_text_in_a_stale_form_overwrites_nothing(blank):
    blank.change("identity", background="From the phone")
    blank.submit("identity", name="Laptop", background="", **{"background-version": version_of("")})
    assert (blank.agent.name, blank.agent.background) == ("Laptop", "From the phone")


def test_an_agent_with_no_kit_is_pointed_to_the_standard_issue(blank):
    assert "is unclaimed" in blank.get("stunts").text
    blank.change("standard_issue", handgun="hand-gun", vehicle="family-car")
    assert "is unclaimed" not in blank.get("stunts").text


def test_advancement_links_to_where_a_remark_is_put_right(blank):
    blank.change("stunts", stunt="custom-firearm:1")
    blank.change("eric")
    blank.post("commission")
    blank.change("remove_item", item=blank.agent.kit[0].id)
    link = rf'<a href="{blank.url("kit")}[^>]*>Custom Firearm grants a gun'
    assert re.search(link, blank.get("advancement").text)


def test_a_blank_drafts_advancement_has_one_message(blank):
    html = blank.get("advancement").text
    assert "Finish and commission this draft" in html
    assert "Give the agent a name" not in html


def test_every_page_of_an_agent_is_headed_by_its_section(blank):
    blank.change("identity", section=10)
    for page in ("identity", "aspects", "skills", "stunts", "kit", "sheet", "dice", "history"):
        assert "New recruit" not in blank.get(page).text, page


def test_an_aspect_can_be_kept_from_a_shared_link_outside_a_campaign(serving, client):
    past = serving.agent.aspects["past"]
    assert 'value="past:1"' in serving.get("aspects").text

    serving.change("keep_secret", secret="past:1")

    shared = client.get(serving.post("share").context["share_link"])
    assert serving.agent.name in shared.text
    assert past not in shared.text


def test_section_11_is_offered_what_suits_its_cover(blank):
    blank.post("identity", section=11)
    blank.post("identity", cover_section=7)

    ideas = blank.get("aspects").context["prompts"][0].ideas
    assert ideas
    assert set(ideas) <= set(examples_for("section", 7))
    assert "suit Deadly Force" in blank.get("skills").text
    assert "In its place they see" in blank.post("aspects", section="Section 11’s hound").text


def test_the_ideas_hold_still_while_an_aspect_is_typed_or_picked(blank):
    def ideas_on(page):
        return [prompt.ideas for prompt in page.context["prompts"]]

    offered = ideas_on(blank.get("aspects"))
    assert any(offered)
    assert ideas_on(blank.post("aspects", past="Ran away to")) == offered
    assert ideas_on(blank.post("aspects", past=offered[1][0]))[1] == offered[1]
