"""The odd orders of events in which a file could give away a secret, or lose someone's words."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.files.models import File, Picture
from campaigns.hq.purging import purge_pictures
from campaigns.organisations.models import Opponent
from swing.journal.models import Entry
from swing.prose.links import pictures_in
from swing.rules.opposition.minions import Henchman
from tests.desk import refusal
from tests.forces import enlist
from tests.routes.test_rings import mark_of
from tests.routes.world import picture
from tests.story import add_note, add_thread, mentions, open_file, recap

LONG_AGO = timezone.now() - timedelta(days=60)


def stored(file):
    return File.with_deleted.get(id=file)


class TestMerging:
    @pytest.mark.parametrize(
        ("kept", "absorbed"),
        [
            ({"text": "Tall."}, {"text": "---\nloyalty: Walrus\n---\nWet."}),
            ({"summary": "Tall"}, {"summary": "Wet %%and", "text": "%%Walrus%%"}),
            ({"aspects": "Tall %%and"}, {"aspects": "%%Walrus%%"}),
            ({"text": "Tall %%and"}, {"text": "%%Walrus%%"}),
        ],
    )
    def test_no_secret_is_undone_by_what_comes_before_it(self, table, kept, absorbed):
        miles = open_file(table.control, "Sir Miles", known=True, **kept)
        ripple = open_file(table.control, "Mr Ripple", known=True, **absorbed)
        assert "%% marks" in refusal(table.control.post("merge_files", miles, other=ripple))

    def test_who_is_in_a_secret_place_stays_secret(self, table):
        casa = open_file(table.control, "Casa Azul", "place", known=True)
        den = open_file(table.control, "The den", "place", place="Sintra")
        rosa = open_file(table.control, "Rosa", known=True, place="The den")
        otto = open_file(table.control, "Otto", place="The den")
        table.control.do("merge_files", casa, other=den)

        assert table.owner.get("file", rosa).context["whereabouts"] == []
        assert stored(otto).place_id == casa
        assert stored(casa).text == "> [!secret]\n> Where: [[Sintra]]\n>\n> Here: [[Rosa]]"

    def test_no_place_ends_up_inside_itself(self, table):
        city = open_file(table.control, "Lisboa", "place")
        quarter = open_file(table.control, "Alfama", "place", place="Lisboa")
        twin = open_file(table.control, "Lisbon", "place", place="Alfama")
        table.control.do("merge_files", twin, other=city)
        assert (stored(quarter).place_id, stored(twin).place_id) == (twin, None)

    def test_a_players_text_is_signed_by_their_agent(self, table):
        waiter = open_file(table.owner, "The waiter", text="Limps.")
        table.control.do("merge_files", waiter, other=open_file(table.control, "Otto"))
        [note] = table.teammate.get("file", waiter).context["notes"]
        assert note["signature"] == "Ines Calloway"


def test_a_part_of_a_secret_old_name_is_as_secret(table):
    file = open_file(table.control, "Miles Ripple", aliases=["Ripple", "Miles"])
    table.control.do("edit_file", file, name="Sir Miles")
    table.control.do("reveal_file", file, on=1)
    assert table.owner.get("file", file).context["aliases"] == ["Miles"]


def test_a_thread_does_not_name_a_confided_file_to_the_team(table):
    walrus = open_file(table.control, "Walrus")
    table.control.do("reveal_file", walrus, agent=table.owner.agent_id, on=1)
    add_thread(table.owner, "A passport", about=walrus)

    assert [n["line"] for n in table.teammate.get("threads").context["threads"]] == ["A passport"]
    assert len(table.owner.get("file", walrus).context["threads"]) == 1


def test_the_api_does_not_give_the_heading_behind_a_label(table):
    open_file(table.control, "Rosa", known=True, summary="[[Rosa#Her treason|She]] sings")
    [file] = table.owner.program.get("list_files", table.campaign.id).json()["files"]
    assert file["summary"] == "[[Rosa|She]] sings"


def test_what_the_players_cannot_see_rings_nobody(table):
    rosa, mark = open_file(table.control, "Rosa", known=True), mark_of(table.owner)
    mission = table.add_mission()
    table.control.do("add_handout", mission, name="A map", text="X")
    handout = table.campaign.missions.get(id=mission).handouts.get(name="A map")
    before = mark()

    table.control.do("edit_file", rosa, place="The den")
    add_note(table.control, handout.id, "Forged")
    assert mark() == before

    table.control.do("reveal_file", stored(rosa).place_id, on=1)
    before = mark()
    table.control.do("edit_file", rosa, place="")
    assert mark() != before


class TestAPlayersFile:
    @pytest.mark.parametrize("addition", ["add_note", "add_alias"])
    def test_deleting_it_leaves_control_what_others_added(self, table, addition):
        waiter = open_file(table.owner, "The waiter")
        words = {"text": "A spy", "private": "on"} if addition == "add_note" else {"alias": "A spy"}
        table.control.do(addition, waiter, **words)
        deleting = table.owner.do("delete_file", waiter)

        assert table.owner.get("file", waiter).status_code == 404
        assert "A spy" in table.control.get("file", waiter).text
        table.owner.do("undo", entry=deleting)
        assert table.teammate.get("file", waiter).status_code == 200

    def test_undoing_its_opening_cannot_show_whether_control_has_added_to_it(self, table):
        answers = set()
        for name, aliases in (("The waiter", []), ("The cook", ["Walrus"])):
            file = open_file(table.owner, name)
            opening = table.owner.latest_entry
            for alias in aliases:
                table.control.do("add_alias", file, alias=alias)
            answers.add(refusal(table.owner.post("undo", entry=opening)).replace(str(opening), ""))
        assert len(answers) == 1
        assert "Opened a file on The cook" in table.owner.get("journal").text

    def test_undoing_a_new_place_cannot_show_whether_control_has_added_to_it(self, table):
        waiter, answers = open_file(table.owner, "The waiter"), set()
        for name, aliases in (("The pier", []), ("The cellar", ["Walrus"])):
            table.owner.do("edit_file", waiter, place=name)
            placing = table.owner.latest_entry
            for alias in aliases:
                table.control.do("add_alias", File.objects.get(name=name).id, alias=alias)
            answers.add(refusal(table.owner.post("undo", entry=placing)).replace(str(placing), ""))
        assert len(answers) == 1
        assert File.objects.get(id=waiter).place.name == "The cellar"
        table.owner.do("edit_file", waiter, place="")
        assert File.objects.get(id=waiter).place is None


class TestFigures:
    def test_undo_cannot_take_a_file_from_under_them(self, table):
        rosa = open_file(table.control, "Rosa")
        opening = table.control.latest_entry
        table.control.do("give_figures", rosa, kind="henchman")
        assert "Delete the file" in refusal(table.control.post("undo", entry=opening))

    def test_deleting_secret_ones_leaves_the_team_its_file(self, table):
        rosa = open_file(table.control, "Rosa", known=True)
        table.control.do("give_figures", rosa, kind="henchman")
        table.control.do("delete_opponent", Opponent.objects.get().id)
        assert table.owner.get("file", rosa).status_code == 200

    def test_restored_ones_catch_up_with_their_file(self, table):
        row = Opponent.objects.get(id=enlist(table, Henchman(name="Knuckles")))
        table.control.do("edit_file", row.file_id, text="Sings")
        table.control.do("reveal_opponent", row.id, toggle="name:1")
        table.control.do("delete_opponent", row.id)
        table.control.do("reveal_file", row.file_id, on=0)
        table.control.do("edit_file", row.file_id, name="Fingers")
        table.control.do("restore_opponent", row.id)

        row.refresh_from_db()
        assert (str(row), row.revealed) == ("Fingers", {})


def test_an_old_picture_is_kept_while_its_removal_can_be_undone(table):
    mark = table.control.post("add_picture", picture=picture((8, 8))).json()["mark"]
    rosa = open_file(table.control, "Rosa", text=mark)
    Picture.objects.update(created_at=LONG_AGO)
    Entry.objects.update(at=LONG_AGO)
    table.control.do("edit_file", rosa, text="")

    assert purge_pictures() == 0
    assert table.control.get("picture", *pictures_in(mark)).status_code == 200
    Entry.objects.update(at=LONG_AGO)
    assert purge_pictures() == 1


def test_an_alias_with_no_words_is_as_secret_as_any(table):
    miles = open_file(table.control, "Sir Miles", known=True, aliases=["???"])
    session = recap(table, "[[Sir Miles|???]] ran.")
    assert table.owner.get("file", miles).context["aliases"] == []
    assert str(miles) not in table.owner.get("session", session).text


@pytest.mark.parametrize("name", ["???", "🏚️", "Pier [9] | East", "#", "بيت الورد", "東京タワー"])
def test_an_odd_name_is_one_place_that_every_page_can_show(table, name):
    place = open_file(table.control, name, "place", known=True)
    rosa = open_file(table.control, "Rosa", known=True, place=name)
    add_thread(table.owner, "Go back", about=place)
    assert stored(rosa).place_id == place

    answers = [table.owner.get(route, q=name) for route in ("search", "names", "files", "threads")]
    answers += [table.owner.get("file", place), table.control.get("merging", place)]
    answers.append(table.owner.get("exchange:vault", table.campaign.id))
    assert {answer.status_code for answer in answers} == {200}


def test_a_short_names_mentions_are_not_crowded_out_by_words_that_end_in_it(table, monkeypatch):
    monkeypatch.setattr("campaigns.files.views.story.MENTIONS_AT_FIRST", 2)
    ted, rosa = (open_file(table.control, name, known=True) for name in ("Ted", "Rosa"))
    for text in ("Ted rang.", "[[Ted|He]] left.", *["We waited."] * 4):
        add_note(table.control, rosa, text)
    assert mentions(table.owner, ted) == ["He left.", "Ted rang."]
