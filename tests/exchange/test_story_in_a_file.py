"""Files, notes, threads and their pictures, on their way to another campaign or to a player."""

import json
from uuid import UUID, uuid4

import pytest
from django.urls import reverse

from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.core.actions.founding import found_campaign
from campaigns.core.models import Campaign
from campaigns.files.models import File, Note, Picture
from campaigns.missions.actions.scheming import set_appearance
from campaigns.organisations.models import Opponent
from swing.prose.links import pictures_in
from swing.rules.opposition.minions import Henchman
from tests.campaigns.test_missions import picture
from tests.exchange.kept_files import Site
from tests.exchange.registry import exported, preview, take_in, without_ids
from tests.factories import UserFactory
from tests.forces import GULL, MOB, add, enlist
from tests.routes.world import CONTROLS, OWNERS
from tests.samples import DATA, files_in, json_in
from tests.story import add_note, add_thread, hits, open_file
from tests.table import Person, Table


class Copy(Table):
    """A table's campaign, exported and then imported by somebody else."""

    def __init__(self, table):
        self.control = Person(self, UserFactory())
        file = exported(table.control.user, table.campaign.id)
        self.campaign = Campaign.objects.get(id=take_in(self.control.client, file)["campaign_id"])

    def newcomer(self, agents_name=None):
        person = self.seat(UserFactory())
        if agents_name:
            self.hand(agents_name, person)
        return person

    def hand(self, agents_name, person, player="same"):
        agent = self.campaign.postings.get(character__name=agents_name).character_id
        self.control.do("hand_over", agent, seat=person.seat_id, player=player)

    def file(self, name):
        return File.objects.get(campaign=self.campaign, name=name)


def casebook(person):
    return json_in(person.get("exchange:campaign_json", person.table.campaign.id))


def writings(person):
    """All that their casebook has of them, but for the ids."""
    book = casebook(person)
    return {
        key: [{n: v for n, v in each.items() if not n.endswith("id")} for each in book[key]]
        for key in ("files", "notes", "threads", "pictures")
    }


def pasted(person):
    return person.post("add_picture", picture=picture((8, 8))).json()["mark"]


def test_each_player_gets_back_with_their_agent_just_what_they_had(world):
    table, copy = world.table, Copy(world.table)
    stranger = copy.newcomer()
    assert OWNERS not in json.dumps(casebook(stranger))

    for person in (table.owner, table.teammate):
        assert writings(copy.newcomer(person.agent.name)) == writings(person)
    assert f"{OWNERS} doubts Rosa Lind" in str(writings(table.owner))
    assert writings(stranger) == writings(table.teammate)


def test_someone_new_gets_no_private_note_with_an_agent(table):
    add_note(table.owner, table.owner.agent_id, "My own affair", private="on")
    add_note(table.owner, table.owner.agent_id, "An open secret")
    copy = Copy(table)
    stranger = copy.newcomer()
    with pytest.raises(AssertionError, match="Say whether this player wrote them"):
        copy.hand("Ines Calloway", stranger, player="")

    copy.hand("Ines Calloway", stranger, player="new")
    for reader in (stranger, Copy(copy).newcomer("Ines Calloway")):
        assert not hits(reader, "affair")
        assert hits(reader, "open secret")
    assert hits(copy.control, "affair")


def test_a_player_can_go_on_with_what_they_wrote(world):
    copy = Copy(world.table)
    player = copy.newcomer("Ines Calloway")
    note = Note.objects.get(campaign=copy.campaign, text__startswith="She hums")

    player.do("edit_note", note.id, text="She whistles.")
    player.do("edit_file", copy.file("The blue car").id, summary="A Citroën")

    assert hits(player, "whistles") == [("Ines Calloway’s note", "Rosa Lind")]


def test_the_pictures_in_a_players_words_are_theirs_again(table):
    mark = pasted(table.owner)
    open_file(table.owner, "The blue car", "thing", text=mark)
    copy = Copy(table)
    copy.newcomer("Ines Calloway")
    assert copy.newcomer().get("picture", *pictures_in(mark)).status_code == 200


def test_a_players_link_tests_no_guess_at_a_secret_alias(table):
    open_file(table.control, "Sir Miles", known=True, aliases=["Mr Ripple"])
    guesses = "[[Sir Miles|Mr Ripple]] or [[Sir Miles|Mr Wafer]]"
    open_file(table.owner, "Guesses", "note", text=guesses)
    add_thread(table.owner, guesses)
    for reader in (table.teammate, Copy(table).newcomer()):
        book = casebook(reader)
        assert book["files"][0]["text"] == book["threads"][0]["line"] == guesses


def test_writings_wait_through_a_second_control_and_a_second_export(table):
    add_note(table.owner, table.owner.agent_id, "My own affair", private="on")
    first = Copy(table)
    deputy = first.newcomer()
    first.control.do("set_control", deputy.seat_id, on=1)
    first.hand("Ines Calloway", deputy)

    assert hits(Copy(first).newcomer("Ines Calloway"), "affair")


def test_what_control_wrote_as_a_player_goes_with_no_agent(table):
    add_note(table.owner, table.owner.agent_id, "My own affair", private="on")
    table.control.do("set_control", table.owner.seat_id, on=1)
    copy = Copy(table)
    assert not hits(copy.newcomer("Ines Calloway"), "affair")
    assert hits(copy.control, "affair")


def test_a_file_that_is_merged_while_it_waits_brings_its_player_no_secret(table):
    open_file(table.owner, "The singer", text="She hums. %%So do I.%%")
    open_file(table.control, "Rosa Lind", text=f"%%{CONTROLS}%%", known=True)
    copy = Copy(table)
    copy.control.do("merge_files", copy.file("The singer").id, other=copy.file("Rosa Lind").id)

    theirs = json.dumps(casebook(copy.newcomer("Ines Calloway")))
    assert "So do I." in theirs
    assert CONTROLS not in theirs


def test_what_has_gone_is_not_named(table):
    control, owner = table.control, table.owner
    lisbon = open_file(control, "Lisbon", "place", text=pasted(control))
    rosa = open_file(control, "Rosa Lind", place="Lisbon")
    control.do("reveal_file", rosa, agent=owner.agent_id, on=1)
    add_note(control, lisbon, "Seven hills")
    add_note(owner, rosa, "She hums.")
    control.do("delete_file", lisbon)
    owner.do("withdraw", owner.agent_id)

    copy = Copy(table)

    assert (copy.file("Rosa Lind").place, copy.file("Rosa Lind").known_to) == (None, {})
    [note] = copy.control.get("file", copy.file("Rosa Lind").id).context["notes"]
    assert (note["signature"], note["text"]) == ("A player", "She hums.")
    assert not Picture.objects.filter(log=copy.campaign.log_id).exists()


def test_a_players_own_name_is_not_written_beside_their_words(table):
    dave = table.seat(UserFactory(name="Dave Okafor"))
    add_thread(dave, "Find the tailor")
    copy = Copy(table)
    delete_account(dave.user, {})
    for each in (table, copy):
        assert "Okafor" not in json.dumps(exported(each.control.user, each.campaign.id))
        assert "Okafor" not in each.control.get("threads").text


def test_the_table_still_knows_whose_copy_a_minion_is(table):
    knuckles = enlist(table, Henchman(name="Knuckles"))
    table.control.do("bring_on", opponent=knuckles)
    copy = Copy(table)
    [member] = copy.stage.scene.cast
    assert member.dossier == str(copy.campaign.opponents.get().id) != str(knuckles)


def test_each_person_from_before_there_were_files_is_given_one(owner):
    opponents = Site(owner, DATA / "first-release").campaign.opponents.all()
    assert {row.is_person for row in opponents} == {True, False}
    for row in opponents:
        assert bool(row.file) == row.is_person
        if row.file:
            assert (row.file.name, row.file.kind) == (str(row), "person")
            assert row.file.is_known_to_the_team == ("name" in row.revealed)


@pytest.mark.slow
def test_a_campaign_with_as_many_files_as_it_holds_goes_out_and_comes_back(table):
    file = exported(table.control.user, table.campaign.id)
    ids = sorted(str(uuid4()) for _ in range(File.most_in_a_log))
    alike = {"kind": "place", "created_at": "1967-06-21T19:30:00Z", "text": "Seven hills." * 40}
    # Each is in the one that is stored last.
    file["files"] = [
        {"id": id_, "name": f"Room {number}", "place": ids[-1], **alike}
        for number, id_ in enumerate(ids)
    ]
    del file["files"][-1]["place"]

    copy = take_in(table.control.client, file)["campaign_id"]

    assert without_ids(exported(table.control.user, copy)["files"]) == without_ids(file["files"])
    file["files"].append({"id": str(uuid4()), "name": "One more", **alike})
    assert "more than 10000" in preview(table.control.client, file).context["refusal"]


def test_a_casebook_has_the_story_as_its_player_knows_it(world):
    book, ids = casebook(world.table.teammate), world.ids
    [rosa] = (each for each in book["files"] if each["name"] == "Rosa Lind")

    assert rosa["text"].startswith("She met a stranger. ![[")
    assert (rosa["summary"], rosa["aspects"]) == ("A singer", "Never forgets")
    assert (rosa["aliases"], rosa["tags"], rosa["place_id"]) == ([], [], None)
    assert [(note["signature"], note["text"]) for note in book["notes"]] == [
        ("Ines Calloway", "It rained."),
        ("Ines Calloway", "She hums."),
        ("Control", "Ask Rosa Lind about the cellar."),
    ]
    assert {"A passport for Rosa Lind", "Who pays?"} <= {each["line"] for each in book["threads"]}
    assert {each["key"] for each in book["pictures"]} == {ids.picture, ids.face, ids.map}


def test_no_export_shows_a_teammate_where_a_secret_or_a_dead_link_stood(world):
    teammate, ids = world.table.teammate, world.ids
    told = "Ask [[Nobody Known|the porter]]. %%Whisper%%"
    world.table.owner.do("agents:identity", ids.agent, appearance=told)
    world.table.control.do("edit_handout", ids.mission, ids.handout, name="Telegram", text=told)
    world.table.control.do("reveal_handout", ids.mission, ids.handout, on=1)
    routes = ("agents:json", "agents:fari", "agents:text")
    copies = [
        *files_in(teammate.client.get(reverse("exchange:my_data"))).values(),
        *(teammate.get(route, ids.agent).text for route in routes),
        teammate.program.get("get_mission", ids.campaign, ids.mission).text,
    ]
    whole = " ".join(copies).replace("![[", "")
    assert "Ask the porter." in whole
    for mark in ("[[", "%%", "<!--", "[!secret", "Nobody Known", "Whisper", CONTROLS, OWNERS):
        assert mark not in whole


class Plot:
    """A mission, its organisation and its villain, each with a picture in a text."""

    def __init__(self, table):
        self.table, control = table, table.control
        self.mob = add(table, MOB.but(notes=pasted(control)))
        self.gull = enlist(table, GULL, self.mob)
        file = Opponent.objects.get(id=self.gull).file_id
        control.do("edit_file", file, text=f"Moths. %%{pasted(control)}%%", tags="clergy")
        control.do("set_picture", file, picture=picture((8, 8)))
        control.do("add_alias", file, alias="The Vicar")
        control.do("unmask_alias", file, alias="The Vicar", on=1)
        control.do("reveal_file", file, on=1)
        self.original = File.objects.get(id=file)
        self.mission = table.add_mission(start=False)
        act = table.mission(self.mission).acts[0]
        control.do("edit_clue", self.mission, act.clues[0].id, learned=pasted(control))
        control.do("set_against", self.mission, organisation=self.mob)
        where = {"mission_id": self.mission, "act_id": UUID(act.id), "opponent_id": self.gull}
        set_appearance(control.viewer, **where, on=1)
        open_file(control, "Unconnected", text=pasted(control))
        self.there = found_campaign(control.user, "Another")

    def mission_file(self, **query):
        route = ("exchange:mission_json", self.table.campaign.id, self.mission)
        return json_in(self.table.control.get(*route, **query))

    def take_in(self, file):
        take_in(self.table.control.client, file, campaign=self.there.id)

    def by_mission_file(self):
        self.take_in(self.mission_file())

    def by_organisation_file(self):
        self.take_in(json_in(self.table.control.get("organisation_json", self.mob)))

    def by_copying_the_organisation(self):
        self.table.control.do("copy_organisation", self.mob, campaign=self.there.id)

    def by_copying_the_person(self):
        self.table.control.do("copy_opponent", self.gull, campaign=self.there.id)


@pytest.mark.parametrize(
    ("travel", "pictures"),
    [
        (Plot.by_mission_file, 4),
        (Plot.by_organisation_file, 3),
        (Plot.by_copying_the_organisation, 3),
        (Plot.by_copying_the_person, 2),
    ],
)
def test_a_person_brings_their_story_and_each_text_its_pictures(table, travel, pictures):
    travel(plot := Plot(table))

    file, was = File.objects.get(campaign=plot.there), plot.original
    assert (file.text, file.tags, file.picture) == (was.text, "clergy", was.picture)
    assert (file.known_to, file.aliases, file.secret_aliases) == ({}, "", "The Vicar")
    arrived = Picture.objects.filter(log=plot.there.log_id).values_list("key", "jpeg", "face")
    assert len(arrived) == pictures
    for key, jpeg, face in arrived:
        sent = Picture.objects.get(log=table.campaign.log_id, key=key)
        assert (bytes(jpeg), bytes(face)) == (bytes(sent.jpeg), bytes(sent.face))


def test_a_person_comes_twice_only_if_their_story_differs(table):
    plot = Plot(table)
    plot.by_mission_file()
    plot.by_mission_file()
    assert plot.there.opponents.count() == 1

    table.control.do("edit_file", plot.original.id, summary="Unfrocked")
    plot.by_mission_file()
    assert plot.there.opponents.count() == 2
    assert Picture.objects.filter(log=plot.there.log_id).count() == 4


def test_a_mission_can_go_without_pictures_but_not_without_one_that_it_names(table):
    plot = Plot(table)
    plot.take_in(plot.mission_file(**{"no-pictures": 1}))
    assert not Picture.objects.filter(log=plot.there.log_id).exists()

    shown = preview(table.control.client, plot.mission_file() | {"pictures": []})
    assert "“cast.1.file.picture” should be the key" in shown.context["refusal"]


def test_pictures_that_do_not_fit_store_nothing(table, monkeypatch):
    plot = Plot(table)
    monkeypatch.setattr("swing.journal.picture_allowance.ALLOWANCE", 100)
    refused = table.control.post("copy_organisation", plot.mob, campaign=plot.there.id)
    assert "25 MB of pictures" in refused.text
    assert not File.objects.filter(campaign=plot.there).exists()
