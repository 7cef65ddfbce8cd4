import pytest

from campaigns.missions.models import Clue
from characters.models import Character
from swing.rules.plots import plot
from tests.forces import GULL, YARD, add, enlist

CAFE = plot.Mission(
    id="",
    name="Last Orders",
    briefing="Meet at the Café Zürich.",
    acts=(
        plot.Act(
            id="",
            name="Stakeout",
            stress=3,
            notes="It rains on the CAFÉ.",
            clues=(
                plot.Clue(id="", name="A sugar wrapper", learned="From the café.", notes="Planted"),
                plot.Clue(id="", name="The café’s till roll", learned="100% paid_up"),
            ),
        ),
    ),
)


def hits(person, words):
    response = person.get("search", q=words)
    return [(hit.kind, hit.title) for hit in response.context["hits"]]


@pytest.mark.parametrize("words", ["cafe", "CAFÉ", " cafe\u0301 ", "cafe\0"])
def test_case_and_accents_do_not_matter(table, words):
    table.add_mission(CAFE)
    assert sorted(hits(table.control, words)) == [
        ("Act of Last Orders", "Stakeout"),
        ("Clue in Last Orders", "A sugar wrapper"),
        ("Clue in Last Orders", "The café’s till roll"),
        ("Mission", "Last Orders"),
    ]


@pytest.mark.parametrize("words", ["%", "_", "till 100%"])
def test_wildcards_are_only_text(table, words):
    table.add_mission(CAFE)
    assert hits(table.control, words) == [("Clue in Last Orders", "The café’s till roll")]


def test_players_find_only_what_they_have_learned(table):
    mission = table.add_mission(CAFE)
    assert hits(table.owner, "cafe") == [("Mission", "Last Orders")]
    table.find(mission, 0, 0)
    assert hits(table.owner, "cafe")[1:] == [("Clue in Last Orders", "A sugar wrapper")]
    assert hits(table.owner, "planted") == hits(table.owner, "rains") == []


def test_search_follows_an_edit_and_its_undo(table):
    mission = table.add_mission(CAFE)
    clue = table.mission(mission).acts[0].clues[0].id
    edit = table.control.do("edit_clue", mission, clue, name="A matchbook")
    assert (len(hits(table.control, "matchbook")), len(hits(table.control, "sugar"))) == (1, 0)
    table.control.do("undo", entry=edit)
    assert (len(hits(table.control, "matchbook")), len(hits(table.control, "sugar"))) == (0, 1)


def test_a_retired_agent_is_searched_in_full_but_keeps_its_secrets(table):
    table.owner.do("agents:notes", table.owner.agent_id, notes="Owes Lisbon money")
    table.control.do("retire", table.owner.agent_id, on=1)
    assert hits(table.control, "lisbon lock master") == [("Retired agent", "Ines Calloway")]
    assert hits(table.teammate, "lisbon") == []


def test_an_agent_is_found_by_a_house_skill(table):
    table.control.do("add_skill", name="Falconry")
    key = table.control.viewer.rules.extra_skills[0].key
    order = {"receipt": "a1", "reason": "A gift", "part": "skill", "target": key, "value": 1}
    table.control.do("agents:amend", table.owner.agent_id, **order)
    assert hits(table.teammate, "falconry") == [("Agent", "Ines Calloway")]


def test_the_opposition_is_controls_until_revealed(table):
    enlist(table, GULL, add(table, YARD.but(concept="They keep a Luger")))
    assert hits(table.control, "luger") == [("Organisation", "The Yard"), ("Villain", "Mr Gull")]
    assert hits(table.owner, "luger") == []


def test_rows_stored_without_words_are_still_found(table):
    table.add_mission(CAFE)
    for model in (Clue, Character):
        model._base_manager.update(words=None)
    assert hits(table.control, "sugar") == [("Clue in Last Orders", "A sugar wrapper")]
    assert hits(table.control, "osei") == [("Agent", "Osei Boateng")]
