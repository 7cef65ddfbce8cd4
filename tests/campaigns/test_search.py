import pytest
from django.utils.html import strip_tags

from campaigns.missions.models import Clue
from characters.models import Character
from swing.journal.reindexing import fill_missing_words
from swing.rules.plots import plot
from tests.forces import GULL, YARD, add, enlist
from tests.story import add_note, add_thread, hits, open_file, recap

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


@pytest.mark.parametrize("words", ["cafe", "CAFÉ", " cafe\u0301 ", "cafe\0"])
def test_case_and_accents_do_not_matter(table, words):
    table.add_mission(CAFE)
    assert sorted(hits(table.control, words)) == [
        ("Act of Last Orders", "Stakeout"),
        ("Clue in Last Orders", "A sugar wrapper"),
        ("Clue in Last Orders", "The café’s till roll"),
        ("Mission", "Last Orders"),
    ]


@pytest.mark.parametrize("words", ["paid_up", "100%"])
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
    assert hits(table.control, "lisbon lock master")[:1] == [("Retired agent", "Ines Calloway")]
    assert hits(table.teammate, "lisbon") == []


def test_an_agent_is_found_by_a_house_skill(table):
    table.control.do("add_skill", name="Falconry")
    key = table.control.viewer.rules.extra_skills[0].key
    order = {"receipt": "a1", "reason": "A gift", "part": "skill", "target": key, "value": 1}
    table.control.do("agents:amend", table.owner.agent_id, **order)
    assert hits(table.teammate, "falconry") == [("Agent", "Ines Calloway")]


def test_the_opposition_is_controls_until_revealed(table):
    enlist(table, GULL, add(table, YARD.but(concept="They keep a Luger")))
    assert hits(table.control, "luger") == [("Villain", "Mr Gull"), ("Organisation", "The Yard")]
    assert hits(table.owner, "luger") == []


def test_rows_are_indexed_again_after_a_migration(table):
    table.add_mission(CAFE)
    for model in (Clue, Character):
        model._base_manager.update(words=None)
    fill_missing_words()
    assert hits(table.control, "sugar") == [("Clue in Last Orders", "A sugar wrapper")]
    assert hits(table.control, "osei") == [("Agent", "Osei Boateng")]


@pytest.fixture
def lisbon(table):
    control = table.control
    open_file(control, "Lisbon", "place", known=True)
    open_file(control, "Casa Azul", "place", known=True, place="Lisbon")
    singer = {"summary": "Fado singer", "place": "Casa Azul", "text": "She was recruited young."}
    open_file(control, "Rosa Carvalho", known=True, aliases=["Nightingale"], **singer)
    open_file(control, "Rui Søren Łukasz", known=True, text="A singer, he says. He hates boats.")
    add_thread(table.teammate, "A passport for Rosa")
    return table


ROSA, RUI = ("Person", "Rosa Carvalho"), ("Person", "Rui Søren Łukasz")


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("singer Lisbon", ROSA),
        ("who was the singer in Lisbon?", ROSA),
        ("Carvalo", ROSA),
        ("arvalho", ROSA),
        ("carv", ROSA),
        ("soren", RUI),
        ("lukasz", RUI),
        ("hated", RUI),
        ("promise", ("Promise", "")),
        ("what we promised", ("Promise", "")),
        ("pasport", ("Promise", "")),
        ("lisbon", ("Place", "Lisbon")),
    ],
)
def test_the_likeliest_comes_first(lisbon, words, first):
    assert hits(lisbon.owner, words)[0] == first


def test_whoever_is_in_a_place_is_found_by_it(lisbon):
    assert ROSA in hits(lisbon.owner, "woman in Lisbon")


def test_only_the_starts_of_words_match(lisbon):
    assert hits(lisbon.owner, "Rui") == [RUI]


def test_a_secret_alias_is_controls_to_search_by(lisbon):
    assert hits(lisbon.control, "nightingale") == [ROSA]
    assert hits(lisbon.owner, "nightingale") == hits(lisbon.owner, "nightingal") == []


def test_the_matching_sentence_is_shown_with_its_links(lisbon):
    recap(lisbon, "It rained. We left by the <kitchen> with Rosa. Then we slept.")
    [hit] = lisbon.owner.get("glimpse", q="kitchen").context["results"].hits
    assert strip_tags(hit.quote.html) == "We left by the &lt;kitchen&gt; with Rosa."
    assert all(part in hit.quote.html for part in ("<mark>kitchen</mark>", ">Rosa</a>"))


def test_the_rules_are_searched_too(lisbon):
    assert lisbon.owner.get("glimpse", q="burglary").context["entries"][0][0].name == "Burglary"


def test_secrets_cannot_crowd_anything_out_of_a_players_results(lisbon):
    hidden = open_file(lisbon.control, "Nobody")
    add_note(lisbon.control, lisbon.owner.agent_id, "An old walrus")
    for number in range(8):
        open_file(lisbon.control, f"Extra {number}", known=True, text="%%walrus%% [[Walrus|him]]")
        add_note(lisbon.control, hidden, "A walrus")
    results = lisbon.owner.get("glimpse", q="walrus").context["results"]
    assert ([hit.passage.label for hit in results.hits], results.has_more) == (
        ["Control’s note"],
        False,
    )


def test_a_stand_in_is_not_found_through_a_secret(table):
    yard = add(table, YARD.but(concept="Smugglers", notes="They have a walrus"))
    table.control.do("reveal_organisation", yard, toggle="concept:1")
    assert hits(table.owner, "unidentified walrus") == []


def test_a_guess_from_the_rules_says_that_it_is_one(table):
    page = table.owner.client.get(table.url("search"), {"q": "Graple"}).text
    assert "Nothing on file." in page
    assert "In the rules, for “grapple”" in page


def test_control_is_quoted_a_secret_in_an_organisations_notes(table):
    add(table, YARD.but(notes="Dull. %%They have a walrus.%%"))
    [hit] = table.control.get("glimpse", q="walrus").context["results"].hits
    assert strip_tags(hit.quote.html) == "They have a walrus."
