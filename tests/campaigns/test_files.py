import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.files.models import File, Note
from campaigns.organisations.models import Opponent
from swing.prose.links import pictures_in
from swing.prose.secrets import key_of_secret
from swing.rules.opposition.minions import Henchman
from swing.rules.organisations.intelligence import aspect_piece
from swing.rules.plots import plot
from tests.desk import refusal
from tests.forces import GULL, enlist
from tests.routes.world import picture
from tests.story import add_note, add_thread, hits, mentions, open_file, recap


def listed(person, **query):
    return [shown["card"].name for shown in person.get("files", **query).context["cards"]]


def knows(person, file):
    return person.get("file", file).status_code == 200


def stored(file):
    return File.with_deleted.get(id=file)


def test_a_file_is_revealed_to_one_agent_and_then_to_the_team(table):
    rosa = open_file(table.control, "Rosa")
    assert not knows(table.owner, rosa)

    table.control.do("reveal_file", rosa, agent=table.owner.agent_id, on=1)
    assert (knows(table.owner, rosa), knows(table.teammate, rosa)) == (True, False)

    table.play_sessions(1)
    revealing = table.control.do("reveal_file", rosa, on=1)
    assert "Known to the team since session 1" in table.teammate.get("file", rosa).text
    assert "Revealed the file on Rosa" in table.teammate.get("journal").text

    table.control.do("undo", entry=revealing)
    assert listed(table.teammate) == []
    assert "Rosa" not in table.teammate.get("journal").text


def test_a_new_file_gathers_old_mentions_as_each_reader_may_see_them(table):
    clue = plot.Clue(id="", name="A ticket", learned="Rosa has sailed.", notes="Rosa forged it.")
    act = plot.Act(id="", name="One", stress=3, clues=(clue,))
    mission = table.add_mission(plot.Mission(id="", name="Tide", acts=(act,)))
    table.owner.do("agents:consequences", table.owner.agent_id, minor="Slapped by Rosa Lind")
    recap(table, "It rained. We met Rosa Lind. %%Rosa lied.%%")
    rosa = open_file(table.control, "Rosa Lind", known=True)

    assert mentions(table.teammate, rosa) == ["We met Rosa Lind.", "Slapped by Rosa Lind"]
    assert {"Rosa lied.", "Rosa has sailed.", "Rosa forged it."} < set(
        mentions(table.control, rosa)
    )
    table.find(mission, 0, 0)
    assert mentions(table.teammate, rosa)[1] == "Rosa has sailed."


def test_an_alias_leads_nowhere_until_it_is_unmasked(table):
    miles = open_file(table.control, "Sir Miles", known=True, aliases=["Mr Ripple"])
    session = recap(table, "Mr Ripple ran. [[Sir Miles|Mr Ripple]] hid.")
    assert mentions(table.owner, miles) == []
    assert str(miles) not in table.owner.get("session", session).text

    table.control.do("unmask_alias", miles, alias="Mr Ripple", on=1)
    assert mentions(table.owner, miles) == ["Mr Ripple ran.", "Mr Ripple hid."]


@pytest.mark.parametrize("was_known", [True, False])
def test_a_rename_keeps_the_old_name_as_secret_as_it_was(table, was_known):
    file = open_file(table.control, "The Mole", known=was_known)
    session = recap(table, "The Mole dug.")
    table.control.do("edit_file", file, name="Rosa Lind")
    table.control.do("reveal_file", file, on=1)

    assert mentions(table.control, file) == ["The Mole dug."]
    assert mentions(table.owner, file) == ["The Mole dug."] * was_known
    assert table.campaign.sessions.get(id=session).recap == "The Mole dug."


def test_one_tap_reveals_one_secret(table):
    rosa = open_file(table.control, "Rosa", known=True, text="%%She sings.%% %%She spies.%%")
    key = key_of_secret("%%She sings.%%")
    assert f'name="text-reveal" value="{key}"' in table.control.get("file", rosa).text

    table.control.do("edit_file", rosa, **{"text-reveal": key})
    assert table.owner.get("file", rosa).context["text"] == "She sings."
    assert table.owner.post("edit_file", rosa, **{"text-reveal": key}).status_code == 403


def test_a_found_clue_offers_the_files_that_it_names_openly(table):
    learned = "Rosa met Mr Ripple at the Pier. %%Otto watched.%%"
    clues = (plot.Clue(id="", name="A ticket", learned=learned),)
    act = plot.Act(id="", name="One", stress=3, clues=clues)
    mission = table.add_mission(plot.Mission(id="", name="Tide", acts=(act,)))
    rosa = open_file(table.control, "Rosa Lind")
    open_file(table.control, "Otto")
    open_file(table.control, "The Pier", known=True)
    open_file(table.control, "Sir Miles", aliases=["Mr Ripple"])

    def offered():
        [line] = table.control.get("board", mission).context["lines"]
        assert table.control.get("table").context["to_reveal"] == line.to_reveal
        return [each.name for each in line.to_reveal]

    assert offered() == []
    table.find(mission, 0, 0)
    assert offered() == ["Rosa Lind"]
    table.control.do("reveal_file", rosa, on=1)
    assert offered() == []


def test_a_place_is_made_from_its_name_and_cannot_be_inside_itself(table):
    cellar = open_file(table.control, "The cellar", "place", known=True, place="Casa Azul")
    casa = stored(cellar).place
    assert (casa.kind, casa.known_to) == ("place", {})
    assert "Casa Azul" not in table.owner.get("file", cellar).text
    assert "inside it" in refusal(table.control.post("edit_file", casa.id, place="the cellar"))


def test_a_name_alone_is_a_person(table):
    table.control.do("open_file", name="Rosa")
    assert File.objects.get().kind == "person"


def test_files_are_filtered_and_sorted(table):
    open_file(table.control, "The Zoo", "place", tags="#outdoors #Lisbon")
    open_file(table.control, "Émile", known=True, summary="Zoo keeper")
    enlist(table, Henchman(name="Knuckles"))

    assert listed(table.control) == ["Émile", "Knuckles", "The Zoo"]
    assert listed(table.control, order="newest") == ["Knuckles", "Émile", "The Zoo"]
    assert listed(table.control, kind="place") == listed(table.control, tag="Lisbon") == ["The Zoo"]
    assert listed(table.control, q="zoo", known="1") == ["Émile"]
    assert listed(table.control, q="hench") == ["Knuckles"]


class TestPlayersWrite:
    def test_their_file_is_the_teams_and_their_secret_their_own(self, table):
        car = open_file(table.owner, "The blue car", "thing", text="Dented. %%I did it.%%")
        assert all("I did it" in n.get("file", car).text for n in (table.owner, table.control))
        assert "I did it" not in table.teammate.get("file", car).text
        assert (hits(table.teammate, "dented"), hits(table.teammate, "did")) == (
            [("Thing", "The blue car")],
            [],
        )

    def test_a_name_that_control_holds_in_secret_is_free_to_them(self, table):
        open_file(table.control, "Mr Ripple")
        open_file(table.owner, "Mr Ripple")
        assert "already" in refusal(table.teammate.post("open_file", name="mr ripple", kind="note"))

    def test_they_undo_their_own_and_nobody_elses(self, table):
        add_note(table.owner, table.teammate.agent_id, "Snores")
        entry = table.owner.latest_entry
        assert "cannot be undone" in refusal(table.teammate.post("undo", entry=entry))
        table.owner.do("undo", entry=entry)
        assert not Note.objects.exists()

    def test_their_account_stands_on_the_session_under_their_agents_name(self, table):
        session = recap(table, "It rained.")
        add_note(table.owner, session, "I was splendid.")
        add_note(table.owner, session, "I was afraid.", private="on")
        seen = table.teammate.get("session", session).context["notes"]
        assert [(n["signature"], n["text"]) for n in seen] == [("Ines Calloway", "I was splendid.")]

    def test_a_file_with_their_note_cannot_be_unmade_from_under_it(self, table):
        car = open_file(table.owner, "The blue car")
        made = table.owner.latest_entry
        add_note(table.teammate, car, "Mine")
        assert "has written on" in refusal(table.control.post("undo", entry=made))


class TestThreads:
    def test_one_heads_hq_and_its_file_until_anyone_settles_it(self, table):
        rosa = open_file(table.control, "Rosa Lind", known=True)
        thread = add_thread(table.owner, "A passport", about=rosa)

        def standing():
            pages = (table.teammate.get("front"), table.teammate.get("file", rosa))
            return [[each["line"] for each in page.context["threads"]] for page in pages]

        assert standing() == [["A passport ([[Rosa Lind]])"]] * 2
        table.teammate.do("settle_thread", thread, outcome="She has it")
        assert standing() == [[], []]
        assert "She has it" in table.owner.get("threads", settled=1).text
        assert "just settled" in refusal(table.owner.post("settle_thread", thread, outcome="No"))

    def test_controls_last_note_is_on_hq_for_control_alone(self, table):
        table.control.do("write_up", recap(table, "Rain"), notes="The bomb ticks")
        table.play_sessions(1)
        assert "The bomb ticks" in table.control.get("front").text
        assert "The bomb ticks" not in table.owner.get("front").text


class TestFigures:
    def test_a_person_gains_them_unseen_and_stays_one_person(self, table):
        rosa = open_file(table.control, "Rosa", known=True)
        table.control.do("give_figures", rosa, kind="villain")
        assert "Gave figures to Rosa" in table.control.get("journal").text
        table.control.do("edit_file", rosa, name="Rosa Lind")

        assert str(Opponent.objects.get(file=rosa)) == "Rosa Lind"
        assert listed(table.control) == ["Rosa Lind"]
        assert [name for _, name in hits(table.control, "rosa")] == ["Rosa Lind"]
        assert "Rosa" not in table.owner.get("opposition").text
        assert "already" in refusal(table.control.post("give_figures", rosa, kind="henchman"))

    @pytest.mark.parametrize("figure", [Henchman(name="Knuckles"), GULL])
    def test_an_opponents_file_follows_its_name_and_its_revealing(self, table, figure):
        row = Opponent.objects.get(id=enlist(table, figure))
        route = (
            ("agents:identity", row.character_id) if row.character else ("edit_opponent", row.id)
        )
        table.control.do(*route, name="Fingers")
        table.control.do("reveal_opponent", row.id, toggle="name:1")
        assert listed(table.owner) == ["Fingers"]

        table.control.do("reveal_file", row.file_id, on=0)
        assert "Fingers" not in table.owner.get("opposition").text

    def test_deleting_figures_keeps_a_file_that_has_a_story(self, table):
        bare, storied = (enlist(table, Henchman(name=name)) for name in ("Bare", "Storied"))
        table.control.do("edit_file", Opponent.objects.get(id=storied).file_id, text="Sings")
        for each in (bare, storied):
            table.control.do("delete_opponent", each)
        assert listed(table.control) == ["Storied"]
        table.control.do("restore_opponent", bare)
        assert listed(table.control) == ["Bare", "Storied"]

    def test_a_player_cannot_delete_controls_figures(self, table):
        waiter = open_file(table.owner, "The waiter")
        table.control.do("give_figures", waiter, kind="henchman")
        table.owner.do("delete_file", waiter)
        assert (listed(table.owner), listed(table.control)) == ([], ["The waiter"])

    def test_what_is_uncovered_at_the_table_reaches_the_dossier(self, table):
        henchman = enlist(table, Henchman(name="Knuckles", aspects={"aspect-1": "Glass jaw"}))
        table.control.do("reveal_opponent", henchman, toggle="name:1")
        table.control.do("bring_on", opponent=henchman)
        actor = table.stage.scene.cast[0].id
        uncovering = table.control.play("reveal_trait", actor=actor, text="Glass jaw", on=1)

        row = Opponent.objects.get(id=henchman)
        assert table.owner.get("file", row.file_id).context["uncovered"] == ["Glass jaw"]
        table.control.do("undo", entry=uncovering)
        assert aspect_piece("Glass jaw") not in Opponent.objects.get(id=henchman).revealed


class TestMerging:
    def test_two_known_files_become_one_and_undo_parts_them(self, table):
        miles = open_file(table.control, "Sir Miles", known=True, text="Tall.")
        ripple = open_file(table.control, "Mr Ripple", known=True, text="Wet.", summary="A spy")
        add_note(table.owner, ripple, "Drips")
        recap(table, "Mr Ripple ran.")
        merger = table.control.do("merge_files", miles, other=ripple)

        page = table.owner.get("file", miles).context
        assert (page["text"], page["summary"], page["aliases"]) == (
            "Tall.\n\nWet.",
            "A spy",
            ["Mr Ripple"],
        )
        assert (len(page["notes"]), mentions(table.owner, miles)) == (1, ["Mr Ripple ran."])
        table.control.do("undo", entry=merger)
        assert listed(table.owner) == ["Mr Ripple", "Sir Miles"]
        assert len(table.owner.get("file", ripple).context["notes"]) == 1

    def test_what_was_unknown_stays_secret_and_a_players_words_stay_theirs(self, table):
        texts = {
            "text": "Walrus\n\nWalrus",
            "summary": "Walrus",
            "aspects": "Walrus",
            "aliases": ["Walrus too"],
        }
        hidden = open_file(table.control, "Walrus", **texts)
        add_note(table.control, hidden, "Walrus")
        table.control.do("give_figures", hidden, kind="henchman")
        waiter = open_file(table.owner, "The waiter", text="Limps. %%I tripped him.%%")
        table.control.do("merge_files", hidden, other=waiter)

        page = table.owner.get("file", waiter).text
        assert ("Walrus" in page, "I tripped him" in page) == (False, True)
        assert "tripped" not in table.teammate.get("file", waiter).text
        assert stored(waiter).text.count("Walrus") == 4
        assert str(Opponent.objects.get(file=waiter)) == "The waiter"

    def test_two_people_with_figures_are_refused(self, table):
        first, second = (Opponent.objects.get(id=enlist(table, Henchman(name=n))) for n in "AB")
        answer = table.control.post("merge_files", first.file_id, other=second.file_id)
        assert "both have figures" in refusal(answer)
        assert listed(table.control) == ["A", "B"]


class TestPictures:
    @staticmethod
    def send(person):
        mark = person.post("add_picture", picture=picture((8, 8))).json()["mark"]
        return mark, pictures_in(mark)[0]

    def test_one_is_served_only_to_those_who_may_read_where_it_stands(self, table):
        mark, key = self.send(table.control)
        rosa = open_file(table.control, "Rosa", known=True, text=f"%%{mark}%%")
        add_note(table.owner, rosa, mark)
        assert table.owner.get("picture", key).status_code == 404

        table.control.do("edit_file", rosa, text=mark)
        assert table.owner.get("picture", key)["Content-Type"] == "image/jpeg"

    def test_the_team_sees_a_players_and_one_that_control_adds_to_their_file(self, table):
        (own, own_key), (added, added_key) = self.send(table.owner), self.send(table.control)
        assert table.teammate.get("picture", own_key).status_code == 404
        car = open_file(table.owner, "The car", text=own)
        table.control.do("edit_file", car, text=own + added)
        assert {table.teammate.get("picture", n).status_code for n in (own_key, added_key)} == {200}

    def test_what_is_not_a_picture_is_refused_in_words(self, table):
        answer = table.owner.post("add_picture", picture=SimpleUploadedFile("a.jpg", b"words"))
        assert (answer.status_code, answer.json()["mark"]) == (422, "")
        assert "not a whole JPEG" in answer.json()["refusal"]
