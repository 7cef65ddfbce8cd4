from random import Random

import pytest

from swing.rules.agents.agent import Agent
from swing.rules.agents.stunts import take_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.creation.eric import fill_blanks
from swing.rules.creation.review import review
from swing.rules.creation.second_thoughts import deal_again
from swing.rules.house.house_rules import BY_THE_BOOK


def photographer(**written):
    draft = take_stunt(Agent(concept="Photographer", **written), "personal-gadget", BY_THE_BOOK)
    return fill_blanks(draft, BY_THE_BOOK, Random(1))


def again(agent, line):
    return deal_again(agent, line, BY_THE_BOOK, Random(2))


def changed(before, after):
    return {field for field, value in before if getattr(after, field) != value}


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        *((n, {n}) for n in ("name", "concept", "appearance", "background", "skills", "kit")),
        *((f"aspects.{n}", {"aspects"}) for n in ("section", "past", "cover", "free-4")),
        ("section", {"section", "aspects"}),
        ("stunts.personal-gadget-1", {"stunts", "kit"}),
    ],
)
def test_one_line_changes_and_the_agent_stays_complete(line, fields):
    before = photographer(section=6)
    after = again(before, line)
    assert changed(before, after) == fields
    assert review(after, BY_THE_BOOK).problems == review(after, BY_THE_BOOK).notes == ()


def test_a_new_stunt_takes_the_old_ones_place():
    before = photographer()
    after = again(before, "stunts.personal-gadget-1")
    assert after.stunts[1:] == before.stunts[1:]


def test_a_mole_changes_only_the_cover_section():
    after = again(photographer(section=11, cover_section=6), "section")
    assert after.section == 11
    assert after.cover_section not in (6, 11)


def test_somebody_else_keeps_the_players_own_name_and_notes():
    before = photographer(player="Sam", notes="Bring crisps")
    after = again(before, "agent")
    assert {"name", "concept", "aspects", "skills", "stunts", "kit"} <= changed(before, after)
    assert (after.player, after.notes) == ("Sam", "Bring crisps")
    assert review(after, BY_THE_BOOK).legal


@pytest.mark.parametrize("line", ["notes", "aspects.free-99", "aspects.x", "stunts.gone", "a.b.c"])
def test_a_line_that_is_not_there_is_refused(line):
    with pytest.raises(Refusal):
        again(photographer(), line)


def test_a_commissioned_agent_is_not_dealt_again():
    with pytest.raises(Refusal, match="only for a draft"):
        again(photographer().but(commissioned=True), "name")
