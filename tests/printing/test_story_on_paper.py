"""Markdown, secrets, pictures, files and threads on paper, through the real routes."""

import pytest

from campaigns.files.models import File
from campaigns.files.selectors import paper
from campaigns.hq import pack_files
from campaigns.missions.models import Handout
from campaigns.organisations.models import Opponent
from swing.rules.opposition.minions import Henchman
from swing.rules.plots.plot import Act, Clue, Mission
from tests.campaigns.test_missions import picture
from tests.forces import GULL, MOB, add, enlist
from tests.printing.reading import in_order, opened, sides_of, words_in, words_on
from tests.story import add_note, add_thread, open_file, recap

STAMP = "EYES ONLY"
TEXT = "**Ask** [[ZZtarget|the stranger]] %%ZZsecret%% today."
FOR_PLAYERS = "Ask the stranger today."
FOR_CONTROL = "Ask the stranger SECRET ZZsecret today."


def said(response):
    return words_in(opened(response.content))


def times(phrase, words):
    """A label is parted from its secret by a gap, which a PDF reader may not take for a space."""
    return words.replace(" ", "").count(phrase.replace(" ", ""))


def widths_on(pages):
    """Of the pictures, each of which a test gives a width of its own."""
    return {each.image.width for page in pages for each in page.images}


def widths_in(response):
    return widths_on(opened(response.content).pages)


def embed(person, width):
    return person.post("add_picture", picture=picture((width, 8))).json()["mark"]


def mission_saying(table, text):
    clue = Clue(id="", name="A bill", learned=text, notes=text)
    act = Act(id="", name="One", stress=5, notes=text, clues=(clue,))
    mission = table.add_mission(Mission(id="", name="Tin", briefing=text, notes=text, acts=(act,)))
    table.find(mission, 0, 0)
    return mission


def players_pages(table, **query):
    pages = opened(table.control.get("pack", **query).content).pages
    return [page for page in pages if STAMP not in words_on(page)]


def whos_who(table):
    [side] = (each for each in sides_of(table.control.get("pack").content) if "WHO’S WHO" in each)
    return side


def stories(person, **query):
    campaign = person.table.campaign.id
    markdown = person.get("exchange:story_markdown", campaign, **query).getvalue().decode()
    return markdown, said(person.get("exchange:story_pdf", campaign, **query))


def test_controls_papers_mark_each_secret_and_the_players_have_no_sign_of_one(table):
    control, mission = table.control, mission_saying(table, TEXT)
    control.do("add_handout", mission, name="Cable", text=TEXT)
    mob = add(table, MOB.but(notes=TEXT))
    enlist(table, Henchman(name="Knuckles", notes=TEXT), mob)
    recap(table, TEXT)
    for_players = [
        said(control.get("briefing_pdf", mission)),
        said(control.get("handout_pdf", mission, Handout.objects.get().id)),
        words_on(*players_pages(table)),
        stories(control)[1],
    ]

    assert times(FOR_CONTROL, said(control.get("mission_pdf", mission))) == 5
    assert times(FOR_CONTROL, said(control.get("organisation_pdf", mob))) == 2
    assert [words.count(FOR_PLAYERS) for words in for_players] == [2, 1, 1, 3]
    assert not any("ZZ" in words or "SECRET" in words for words in for_players[1:])
    assert "ZZ" not in for_players[0]


def test_a_sheet_has_its_secrets_only_for_its_owner_and_never_a_picture(table):
    owner, agent = table.owner, table.owner.agent_id
    owner.do("agents:identity", agent, appearance=TEXT, background=f"{TEXT} {embed(owner, 11)}")
    own = owner.get("agents:pdf", agent)

    assert times(FOR_CONTROL, said(own)) == 2
    assert times(FOR_CONTROL, words_on(*players_pages(table, secrets=1))) == 2
    assert not widths_in(own)
    for words in (
        said(owner.get("agents:pdf", agent, public=1)),
        said(table.teammate.get("agents:pdf", agent)),
        words_on(*players_pages(table)),
    ):
        assert words.count(FOR_PLAYERS) == 2
        assert "ZZ" not in words


def test_the_players_paper_has_only_the_pictures_of_its_open_text(table):
    control = table.control
    shown, hidden = embed(control, 11), embed(control, 12)
    mission = mission_saying(table, f"{shown} %%{hidden}%%\n\na|b\n-|-\n{shown}|c")
    session = recap(table, f"{shown} %%{hidden}%%")
    add_note(table.owner, session, f"{hidden} {embed(table.owner, 13)}")
    add_thread(table.owner, hidden)

    assert widths_in(control.get("mission_pdf", mission)) == {11, 12}
    assert widths_in(control.get("briefing_pdf", mission)) == {11}
    assert widths_on(players_pages(table)) == {11}
    assert widths_in(control.get("exchange:story_pdf", table.campaign.id)) == {11, 13}


def test_a_drafted_recap_shows_no_picture_that_a_player_only_named(table):
    hidden = embed(table.control, 12)
    mission_saying(table, f"%%{hidden}%%")
    session = table.start_session(table.owner)
    table.owner.do("agents:consequences", table.owner.agent_id, major=f"A limp {hidden}")
    table.control.do("end_session", session)
    cover = players_pages(table)[0]

    assert "A limp" in words_on(cover)
    assert not widths_on([cover])


def test_pictures_past_the_limit_are_their_captions(table, monkeypatch):
    monkeypatch.setattr(paper, "MOST_PICTURE_BYTES", 1000)
    first, second = embed(table.control, 11), embed(table.control, 12).replace("]]", "|A map]]")
    briefing = table.owner.get("briefing_pdf", mission_saying(table, f"{first} {second}"))

    assert widths_in(briefing) == {11}
    assert "[A map]" in said(briefing)


@pytest.fixture
def rosa(table):
    """She is known to the team, and all that is marked ZZ is not."""
    control, owner = table.control, table.owner
    open_file(control, "Lisbon", "place", known=True)
    open_file(control, "ZZlair", "place")
    rosa = open_file(
        control,
        "Rosa Lind",
        known=True,
        aliases=["Rosa", "ZZalias"],
        summary="A *singer* %%ZZline%%",
        text=TEXT,
        aspects="Never forgets\n%%ZZaspect%%",
        tags="ZZtag",
        place="Lisbon",
    )
    control.do("set_picture", rosa, picture=picture((8, 8)))
    open_file(control, "Otto Kern", known=True, place="ZZlair")
    control.do("reveal_file", open_file(control, "ZZconfided"), agent=owner.agent_id, on=1)
    add_thread(owner, "A passport for [[ZZconfided|a friend]] %%ZZthread%%")
    add_thread(owner, "ZZprivate", private="on")
    settled = add_thread(control, "Who pays?", kind="lead")
    owner.do("settle_thread", settled, outcome="The tailor %%ZZoutcome%%")
    return rosa


def test_the_whos_who_has_what_the_whole_team_knows_on_a_leaf_of_its_own(table, rosa):
    pdf = table.control.get("pack", secrets=1).content
    _, back, page, its_back, *_ = sides_of(pdf)

    in_order(page, "Otto Kern", "Rosa Lind A singer Also Rosa Place Lisbon", "for a friend")
    assert not any(words in page for words in ("ZZ", "SECRET", "Who pays?", STAMP))
    assert back == its_back == ""
    assert len(opened(pdf).pages[2].images) == 1


def test_the_whos_who_takes_those_named_openly_and_then_the_latest(table, monkeypatch):
    monkeypatch.setattr(pack_files, "MOST_PEOPLE", 4)
    names = ["Ann Recap", "Bob Brief", "Cy Thread", "Di Hidden", "Ed Older", "Flo Latest"]
    for name in names:
        open_file(table.control, name, known=True)
    mission_saying(table, "Find Bob Brief. %%Di Hidden%%")
    recap(table, "Ann Recap left. %%Di Hidden%%")
    add_thread(table.owner, "Pay Cy Thread %%Di Hidden%%")
    add_thread(table.control, "Di Hidden", private="on")
    people = whos_who(table).partition("OPEN THREADS")[0]

    assert [name for name in names if name in people] == [*names[:3], names[-1]]
    assert "4 of the 6" in people


def test_controls_side_has_the_files_that_the_missions_name(table, rosa):
    mission_saying(table, "Rosa hides. %%She is in ZZlair.%%")
    sides = sides_of(table.control.get("pack").content)
    [page] = (side for side in sides if "TONIGHT’S FILES" in side)

    in_order(page, STAMP, "Rosa Lind", "ZZline", "ZZalias", "ZZaspect", "ZZlair", "Not known")
    assert times(FOR_CONTROL, page) == 1
    assert "Otto Kern" not in page
    assert sides.index(page) % 2 == 0


def test_controls_side_says_what_it_has_no_room_for(table, monkeypatch):
    monkeypatch.setattr(pack_files, "MOST_NAMED_FILES", 2)
    monkeypatch.setattr(pack_files, "MOST_LETTERS", 20)
    for name in ("Ann", "Bob", "Cyril"):
        open_file(table.control, name, text=f"{name} is a chemist.")
    mission_saying(table, "Ann, Bob and Cyril")

    in_order(said(table.control.get("pack")), "first 2 of 3", "Ann is a chemist.", "too long")


@pytest.mark.parametrize("role", ["control", "owner"])
def test_the_story_is_what_the_whole_team_knows(table, rosa, role):
    session = recap(table, "It rained.")
    add_note(table.owner, session, "I got wet. %%ZZaccount%%")
    add_note(table.owner, session, "ZZprivate", private="on")
    add_note(table.teammate, session, "%%ZZwholly%%")

    for story in stories(getattr(table, role)):
        in_order(story, "It rained.", "Ines Calloway’s account", "I got wet.", "Otto Kern")
        in_order(story, "Rosa Lind", "Lisbon", "Never forgets", "the stranger today.")
        in_order(story.lower(), "open threads", "a friend", "settled threads", "the tailor")
        assert "ZZ" not in story
        assert story.count("’s account") == 1


def test_controls_notes_in_the_story_keep_their_secrets_marked(table):
    table.control.do("write_up", recap(table, "It rained."), notes=TEXT)
    markdown, printed = stories(table.control, notes=1)

    assert "**Ask** the stranger **Secret:** ⟦ZZsecret⟧ today." in markdown
    assert times(FOR_CONTROL, printed) == 1


@pytest.mark.parametrize("figure", [Henchman(name="Knuckles"), GULL], ids=["henchman", "villain"])
def test_a_card_shows_the_picture_in_its_file(table, figure):
    control, opponent = table.control, enlist(table, figure)
    file = Opponent.objects.get().file_id
    control.do("set_picture", file, picture=picture((8, 8)))
    face = table.url("face", file, File.objects.get().picture)

    assert face in control.get("opponents").text
    assert face in control.get("opponent", opponent).text
    assert len(widths_in(control.get("card_pdf", opponent))) == 1


def test_a_villains_portrait_comes_before_the_picture_in_their_file(table):
    control, opponent = table.control, enlist(table, GULL)
    row = Opponent.objects.get()
    control.do("set_picture", row.file_id, picture=picture((8, 8)))
    control.do("agents:set_portrait", row.character_id, portrait=picture((800, 1000)))

    assert File.objects.get().picture not in control.get("opponents").text
    assert widths_in(control.get("card_pdf", opponent)) == {360}
