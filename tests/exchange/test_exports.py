import json
import re

import pytest
from django.urls import reverse
from jsonschema import Draft202012Validator
from markdown_it import MarkdownIt

from campaigns.exchange.demo_story import FOLDER
from campaigns.exchange.importing.opening import SHAPES
from campaigns.missions.models import Handout
from campaigns.sessions.models import Session
from tests.exchange.registry import preview
from tests.exchange.test_fuzzing import KINDS, sample
from tests.routes.world import CONTROLS, OWNERS
from tests.samples import DATA, files_in, ines_file, json_in, pdf_text

MARKUP = "# *a* _b_ `c` [d](e) ![f](//g) <b>h</b> &amp; | ~~i~~ \\ 1. #let x = 1"


def download(person, route, **query):
    return person.get(f"exchange:{route}", person.table.campaign.id, **query)


def schema_of(client, name):
    schema = client.get(reverse("exchange:schema", args=[name])).json()
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_all_that_we_write_or_ship_fits_its_schema(world, client):
    schemas = {name: schema_of(client, name) for name in SHAPES}
    by_hand = [*FOLDER.glob("*/*.json"), DATA / "ines.json", DATA / "midnight-frequency.json"]
    files = [sample(world, kind) for kind in KINDS] + [json.loads(n.read_bytes()) for n in by_hand]
    assert {file["format"] for file in files} == SHAPES.keys()
    for file in files:
        schemas[file["format"]].validate(file)


@pytest.mark.parametrize(
    "fault", [{"format": "fari"}, {"version": 2}, {"stunts": [3]}, {"kit": {}}]
)
def test_a_schema_refuses_what_the_reader_does(client, fault):
    assert not schema_of(client, "swing-agent").is_valid(ines_file(**fault))


def test_a_casebook_has_what_the_player_knows(world):
    casebook = json_in(download(world.table.owner, "campaign_json"))
    [own] = casebook["own_agents"]
    assert (own["section"], own["notes"]) == (11, OWNERS)
    [found] = casebook["missions"][0]["acts"][0]["findings"]
    assert (found["name"], found["learned"]) == ("A found clue", "Ask Rosa Lind about the cellar.")
    assert [person["name"] for person in casebook["people"]] == ["Met once"]
    assert casebook["sessions"][0]["recap"] == found["learned"]
    assert "The team found “A found clue”" in [line["words"] for line in casebook["journal"]]


def test_a_casebook_shows_no_sign_of_a_teammates_secrets(world):
    theirs = json_in(download(world.table.teammate, "campaign_json"))["teammates"][0]
    assert theirs["section"] == 10
    assert not theirs.keys() & {"cover_section", "ledger", "history", "notes"}
    assert "secret" not in theirs["aspects"]


def test_viewing_as_a_player_gives_a_casebook(world):
    world.table.control.do("view_as_player", on=1)
    assert CONTROLS not in download(world.table.control, "campaign_json").getvalue().decode()


def test_controls_story_is_the_players_until_they_add_their_notes(world):
    control, teammate = world.table.control, world.table.teammate
    story = download(control, "story_markdown").text
    assert story == download(teammate, "story_markdown", notes=1).text
    assert "- **A found clue**: Ask Rosa Lind about the cellar." in story
    assert download(control, "story_markdown", notes=1).text.count(CONTROLS) == 1

    printed = pdf_text(download(control, "story_pdf", notes=1).content)
    assert all(words in printed for words in ("the cellar", "Met once", CONTROLS, "EYES ONLY"))


def test_typed_text_stays_text_in_the_story(world):
    control, ids = world.table.control, world.ids
    control.do("rename", name=MARKUP)
    Session.objects.filter(id=ids.session).update(recap="*One* <i>\nTwo\n```")
    Handout.objects.update(
        revealed=True, name="Note", text="**Bold** <script> \\\\<i> ![x](//y)\n```"
    )

    html = MarkdownIt("commonmark").render(download(control, "story_markdown").text)

    as_text = MarkdownIt().utils.escapeHtml
    assert f"<h1>{as_text(MARKUP)}</h1>" in html
    assert "<em>One</em> &lt;i&gt;<br />" in html
    assert "<h2>Missions</h2>" in html
    assert "<strong>Bold</strong>" in html
    assert not re.search("<script|<i>|<img", html)
    assert "<h2>Intelligence</h2>" in html
    printed = pdf_text(download(control, "story_pdf").content)
    assert MARKUP in printed
    assert "Bold <script>" in printed


def test_an_empty_campaign_has_a_story(table):
    assert "Cold Coffee" in pdf_text(download(table.owner, "story_pdf").content)
    assert "## Sessions" not in download(table.owner, "story_markdown").text


@pytest.mark.parametrize(
    ("role", "kind", "names"),
    [
        ("control", "swing-campaign", {"agents/kept.json", "agents/vera-spare.json"}),
        ("owner", "swing-casebook", {"agents/ines-calloway.json", "agents/zzowner.json"}),
    ],
)
def test_all_of_a_persons_data_is_in_files_that_import(world, role, kind, names):
    person = world.person(role)
    world.table.control.do("view_as_player", on=1)
    files = files_in(person.client.get(reverse("exchange:my_data")))

    assert files.keys() == {"account.json", "campaigns/cold-coffee.json", *names}
    assert json.loads(files["campaigns/cold-coffee.json"])["format"] == kind
    account = files.pop("account.json")
    assert json.loads(account)["username"] == person.user.username
    assert person.user.password not in account
    for content in files.values():
        assert preview(person.client, content).context["things"]


def test_agents_of_one_name_each_keep_their_file(table):
    table.owner.build(table.owner.agent)
    files = files_in(table.owner.client.get(reverse("exchange:my_data")))
    assert {"agents/ines-calloway.json", "agents/ines-calloway 2.json"} <= files.keys()


def test_only_control_is_told_which_mission_a_gadget_is_for(table):
    mission, agent = table.add_mission(start=False), table.owner.agent_id
    table.control.do("issue_gadget", mission, agent=agent, name="Pen")

    def pen_in(response):
        return json_in(response)["kit"][-1]["issued_for"]

    assert pen_in(table.control.get("agents:json", agent)) == str(mission)
    assert pen_in(table.control.get("agents:json", agent, public=1)) == "a mission"
    assert pen_in(table.owner.get("agents:json", agent)) == "a mission"
    for player in (table.owner, table.teammate):
        copies = [
            download(player, "campaign_json").getvalue().decode(),
            str(files_in(player.client.get(reverse("exchange:my_data")))),
            str(player.program.read("get_agent", agent)),
        ]
        assert all("Pen" in copy and str(mission) not in copy for copy in copies)
