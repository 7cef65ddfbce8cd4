"""What the players know of the opposition, and that nothing hints at the rest."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.organisations.selectors.knowledge import known_organisations, known_people
from swing.rules.opposition.minions import Henchman
from swing.rules.organisations.intelligence import aspect_piece, holding_piece, link_piece
from swing.rules.organisations.sheet import skill_id
from tests.desk import refusal
from tests.forces import CABAL, GULL, MOB, Fight, add, ally, enlist, sheet_of
from tests.printing.opposition import UNDERTOW
from tests.samples import pdf_text

SEXTON = Henchman(name="The Sexton", aspects={"aspect-1": "Hands like shovels", "aspect-2": "Shy"})


@pytest.fixture
def undertow(table):
    return add(table, UNDERTOW)


def reveal(table, id_, piece, on=1):
    return table.control.do("reveal_organisation", id_, toggle=f"{piece}:{on}")


def known(table, id_):
    return known_organisations(table.owner.viewer).get(str(id_))


def test_an_unknown_organisation_has_no_address(table, undertow):
    assert table.owner.get("organisation", undertow).status_code == 404
    told = reveal(table, undertow, "name")
    assert "UNDERTOW" in table.owner.get("organisation", undertow).text

    table.control.do("undo", entry=told)
    assert table.owner.get("organisation", undertow).status_code == 404


def test_a_piece_can_be_known_before_the_name(table, undertow):
    reveal(table, undertow, aspect_piece("Nobody resigns"))
    reveal(table, undertow, "holding-light")

    page = table.owner.get("organisation", undertow).text
    paper = pdf_text(table.owner.get("organisation_pdf", undertow).content)
    for words in (page, paper):
        assert "Nobody resigns" in words
        assert "Skerry Light" in words
        assert not any(secret in words for secret in ("UNDERTOW", "Sundays", "Widow", "stairs"))


def test_new_words_in_a_revealed_slot_start_hidden(table, undertow):
    reveal(table, undertow, "name")
    reveal(table, undertow, aspect_piece("Nobody resigns"))
    table.control.do("edit_organisation", undertow, **{"aspect-4": "The chief is a double"})
    assert known(table, undertow).aspects == []


@pytest.mark.parametrize(
    "words", ["Nobody resings", "Nobody ever resigns", "Nobody retires", "Nobody resigns alive"]
)
def test_a_reworded_aspect_stays_revealed_and_undo_brings_the_old_back(table, undertow, words):
    reveal(table, undertow, aspect_piece("Nobody resigns"))
    entry = table.control.do("edit_organisation", undertow, **{"aspect-4": words})
    assert known(table, undertow).aspects == [words]

    table.control.do("undo", entry=entry)
    assert known(table, undertow).aspects == ["Nobody resigns"]


def test_control_is_warned_that_the_players_see_a_reworded_aspect(table, undertow):
    sexton = enlist(table, SEXTON)
    pages = [("organisation", undertow), ("organisation_identity", undertow), ("opponent", sexton)]
    for route, id_ in pages:
        assert "they see the new words" in table.control.get(route, id_).text


def test_rewording_reveals_nothing_that_was_hidden(table, undertow):
    reveal(table, undertow, "name")
    table.control.do("edit_organisation", undertow, **{"aspect-4": "Nobody ever resigns"})
    assert known(table, undertow).aspects == []


def test_a_persons_reworded_aspect_stays_known_on_file_and_at_the_table(table):
    control, sexton, gull = table.control, enlist(table, SEXTON), enlist(table, GULL)
    for person, aspect in ((sexton, "Hands like shovels"), (gull, "A dog collar and a Luger")):
        control.do("reveal_opponent", person, toggle=f"{aspect_piece(aspect)}:1")
    control.do("bring_on", opponent=gull)
    sheet = table.stage.scene.cast[0].id

    control.do("edit_opponent", sexton, **{"aspect-1": "Hands like spades"})
    entry = control.do("agents:aspects", sheet, **{"free-1": "A dog collar and a Mauser"})

    on_file = [person.aspects for person in known_people(table.owner.viewer)]
    assert on_file == [["A dog collar and a Mauser"], ["Hands like spades"]]
    assert "A dog collar and a Mauser" in table.owner.get("table").text
    control.do("agents:undo", sheet, entry=entry)
    assert "A dog collar and a Luger" in table.owner.get("table").text


def test_erics_next_holding_starts_hidden(table):
    mob = add(table, MOB.but(scale=3, skills=()))
    table.control.do("organisation_eric", mob)
    (sold,) = sheet_of(table, mob).holdings
    reveal(table, mob, holding_piece(sold))
    table.control.do("cash_in", mob, sold.id)

    table.control.do("organisation_eric", mob)

    assert sheet_of(table, mob).holdings
    assert known(table, mob) is None


def test_the_stored_keys_never_change():
    assert aspect_piece("Nobody résigns, +1!") == "aspect-93eb237"
    assert skill_id("arms", "Sea") == "arms-8bc9c137"


def test_a_stale_reveal_is_refused(table, undertow):
    stale = table.control.post("reveal_organisation", undertow, toggle=f"{aspect_piece('Gone')}:1")
    assert "changed or removed" in refusal(stale)


def test_a_member_is_known_by_name_and_keeps_their_aspects_hidden(table, undertow):
    sexton = enlist(table, SEXTON, undertow)
    assert "This also names The Sexton" in table.control.get("opponent", sexton).text
    reveal(table, undertow, link_piece(sexton))
    assert "Revealed The Sexton, by name" in table.control.get("journal").text
    (member,) = known(table, undertow).members
    assert (member.name, member.aspects) == ("The Sexton", [])

    table.control.do("reveal_opponent", sexton, toggle=f"{aspect_piece('Shy')}:1")
    assert known(table, undertow).members[0].aspects == ["Shy"]


def test_knowing_a_person_and_an_organisation_does_not_link_them(table, undertow):
    table.control.do("reveal_opponent", enlist(table, SEXTON, undertow), toggle="name:1")
    reveal(table, undertow, "name")
    assert known(table, undertow).members == []


def test_no_page_of_a_players_changes_when_only_secrets_do(table, undertow):
    mission = table.add_mission()
    reveal(table, undertow, "name")
    reveal(table, undertow, aspect_piece("Nobody resigns"))

    def pages():
        routes = [("front",), ("opposition",), ("map",), ("missions",), ("journal",)]
        routes += [("organisation", undertow), ("board", mission)]
        seen = [table.owner.get(*route) for route in routes] + [table.owner.get("search", q="e")]
        new_each_time = r'[a-zA-Z0-9]{64}|data-revision=".+?"|name="receipt" value="\w+"'
        texts = [re.sub(new_each_time, "", page.text) for page in seen]
        return texts, pdf_text(table.owner.get("organisation_pdf", undertow).content)

    before = pages()
    control, mob, planned = table.control, add(table, MOB), table.add_mission(start=False)
    ally(table, undertow, add(table, CABAL))
    sexton = enlist(table, SEXTON, f"{undertow}/light")
    control.do("edit_organisation", undertow, **{"aspect-1": "", "aspect-5": "A new secret"})
    for scheme in (mission, planned):
        control.do("set_against", scheme, organisation=undertow)
    control.do("set_lead", mission, mission=planned, on=1)
    control.do("set_cast", mission, act=table.mission(mission).acts[0].id, opponent=sexton, on=1)
    fight = Fight(table, undertow, mob)
    fight.attack(0, ("influence", 6, 1), ("arms", 2, 2))
    fight.end_week()

    assert pages() == before


def test_the_players_map_puts_a_mission_under_its_schemer_once_told(table, undertow):
    mission = table.add_mission()
    table.control.do("set_against", mission, organisation=undertow)

    def headings():
        return [band["head"].name for band in table.owner.get("map").context["bands"]]

    assert headings() == ["Missions"]
    table.control.do("attribute", mission, on=1)
    assert headings() == ["UNDERTOW"]


def test_the_players_see_a_lead_only_once_it_has_been_followed(table):
    first, second = table.add_mission(), table.add_mission()
    table.control.do("set_lead", first, mission=second, on=1)
    assert table.owner.get("map").context["bands"][0]["arrows"] == []

    table.control.do("end_mission", first, outcome="lost")
    assert len(table.owner.get("map").context["bands"][0]["arrows"]) == 1


def test_a_player_reads_many_known_organisations_in_as_few_queries_as_one(table):
    def queries_after_revealing(count):
        for _ in range(count):
            reveal(table, add(table, MOB), "name")
        with CaptureQueriesContext(connection) as queries:
            table.owner.get("opposition")
        return len(queries)

    assert queries_after_revealing(1) == queries_after_revealing(5)
