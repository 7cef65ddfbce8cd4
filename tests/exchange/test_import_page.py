import json
from functools import partial

import pytest

from campaigns.core.models import Posting
from campaigns.core.selectors.awaiting_control import out_of_line, requests
from campaigns.missions.models import Handout
from campaigns.organisations.models import Opponent, Organisation
from characters.models import Character
from swing.formats.stat_blocks.writing import write_stat_block
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.desk import client_of
from tests.exchange.registry import confirmation, preview, take_in
from tests.pictures.samples import encoded, grainy, snapshot, upload
from tests.samples import DATA, codes, ines, ines_file, json_in
from tests.stored import everything
from tests.table import PLAIN_STUNTS

URL = "/import/"
STRONG = ines_file(skills={"Burglary": 8, "Stealth": 8, "Deceit": 8}, stunts=PLAIN_STUNTS)


def rows_stored():
    return sum(map(len, everything().values()))


def agent_at(ids):
    return Character.objects.get(id=ids["agent_id"]).agent


def first(shown):
    return shown.context["things"][0].preview


def test_a_preview_stores_nothing_not_even_a_guest(db, client):
    before = rows_stored()
    shown = preview(client, ines_file(shoe_size=5, skills={"Gnus": 21}))
    assert "Ines Calloway" in shown.text
    assert "Guns" in shown.text
    assert "“shoe_size” is not part of the format" in shown.text
    assert rows_stored() == before


def test_a_block_that_may_be_misread_is_not_stamped_in_order(db, client):
    text = (DATA / "ines.txt").read_text(encoding="utf-8")
    assert "In order" in client.post(URL, {"text": text}).text
    shown = client.post(URL, {"text": text.replace("Acrobatic", "Acrobbat")}).text
    assert "In order" not in shown
    assert (
        shown.index("To check")
        < shown.index("is taken to be Acrobat")
        < shown.index("Worth knowing")
    )


def test_a_stranger_imports_an_agent_and_becomes_a_guest(db, client):
    agent = agent_at(take_in(client, ines_file()))
    assert agent == ines().but(commissioned=True)
    assert Character.objects.get().owner.is_guest


def test_agreeing_twice_makes_one_copy_and_importing_again_overwrites_nothing(owner):
    client = client_of(owner)
    agreed = confirmation(preview(client, ines_file()), ines_file()) | {"receipt": "same"}
    assert client.post(URL, agreed).url == client.post(URL, agreed).url
    take_in(client, ines_file(concept="Changed"))
    concepts = sorted(each.agent.concept for each in Character.objects.all())
    assert concepts == ["Changed", ines().concept]


def test_what_was_not_previewed_is_not_imported(owner):
    client = client_of(owner)
    agreed = confirmation(preview(client, ines_file()), ines_file())
    again = client.post(URL, agreed | {"text": json.dumps(ines_file(name="Someone Else"))})
    assert "changed since the last preview" in again.text
    assert first(again).name == "Someone Else"
    assert not Character.objects.exists()


def test_an_agent_comes_back_with_portrait_history_and_house_stunts(table):
    owner = table.owner
    table.control.do("add_skill", name="Tango", summary="")
    table.control.do("add_stunt", name="Dip", rule="Drop someone gracefully.")
    [skill], [stunt] = (
        table.control.viewer.rules.extra_skills,
        table.control.viewer.rules.extra_stunts,
    )
    amend = partial(table.control.do, "agents:amend", owner.agent_id, reason="Why")
    amend(part="skill", target=skill.key, value=2)
    amend(part="add_stunt", target=stunt.key)
    owner.do("agents:set_portrait", owner.agent_id, portrait=upload(encoded(grainy((600, 600)))))
    file = owner.get("agents:json", owner.agent_id).json()
    assert (file["skills"]["Tango"], file["stunts"][-1]) == (2, "Dip")
    assert file["history"][-1]["words"] == "Added a portrait"

    ids = take_in(owner.client, file, campaign=table.campaign.id)

    assert agent_at(ids) == owner.agent
    again = owner.get("agents:json", ids["agent_id"]).json()
    assert again | {"history": again["history"][: len(file["history"])]} == file
    assert "Added a portrait" in owner.get("agents:history", ids["agent_id"]).text


def test_an_illegal_agent_arrives_as_a_draft_with_its_problems_listed(table):
    shown = preview(table.owner.client, STRONG, campaign=table.campaign.id)
    assert codes(first(shown).review.problems) == ["too_many_skill_points"]
    ids = take_in(table.owner.client, STRONG, campaign=table.campaign.id)
    assert not agent_at(ids).commissioned
    assert "24 points of 20" in table.owner.get("agents:skills", ids["agent_id"]).text
    assert requests(table.control.viewer) == []


def test_a_files_own_house_rules_do_not_bind_the_table(table):
    file = STRONG | {"house_rules": {"skill_points": 24}}
    assert agent_at(take_in(table.owner.client, file)).commissioned
    assert not agent_at(take_in(table.owner.client, file, campaign=table.campaign.id)).commissioned


@pytest.mark.parametrize("allowed", [1, 0])
def test_a_veteran_waits_for_controls_one_tap(table, allowed):
    file = STRONG | {"concept": ""}
    ids = take_in(table.owner.client, file, campaign=table.campaign.id, as_veteran="on")
    assert not agent_at(ids).commissioned
    [decision] = requests(table.control.viewer)
    assert "24 points of 20" in decision.detail
    assert out_of_line(table.control.viewer) == []
    assert table.owner.post("veteran", ids["agent_id"], on=1).status_code == 403

    entry = table.control.do("veteran", ids["agent_id"], on=allowed)

    assert agent_at(ids).commissioned == bool(allowed)
    assert agent_at(ids).skill_points == 24
    assert requests(table.control.viewer) == []
    assert bool(out_of_line(table.control.viewer)) != bool(allowed)
    table.control.do("undo", entry=entry)
    assert not agent_at(ids).commissioned


def test_control_accepts_a_veteran_at_once_who_is_then_legal_anywhere(table):
    ids = take_in(table.control.client, STRONG, campaign=table.campaign.id, as_veteran="on")
    assert agent_at(ids).commissioned
    assert review(agent_at(ids), BY_THE_BOOK).legal


def with_ledger(file, **points):
    lines = [{"kind": kind, "points": each, "on": "1967-01-01"} for kind, each in points.items()]
    return file | {"ledger": lines}


def asks_as_veteran(table):
    return "asks to serve as a veteran" in [n.question for n in requests(table.control.viewer)]


@pytest.mark.parametrize(
    ("file", "asks"),
    [
        (with_ledger(STRONG, award=4, skill=-4), False),
        (with_ledger(STRONG, award=4, skill=-3), True),
        (with_ledger(ines_file(), award=1, skill=999), True),
        (with_ledger(ines_file(), award=1, refresh=0), True),
        (with_ledger(ines_file(), award=1, amendment=0), False),
    ],
)
def test_control_is_asked_about_more_than_the_points_could_buy(table, file, asks):
    take_in(table.owner.client, file, campaign=table.campaign.id)
    assert asks_as_veteran(table) == asks


def test_a_made_up_ledger_does_not_get_past_control(table):
    file = with_ledger(STRONG, amendment=0)
    ids = take_in(table.owner.client, file, campaign=table.campaign.id)
    assert asks_as_veteran(table)
    table.control.do("veteran", ids["agent_id"], on=0)
    assert codes(review(agent_at(ids), BY_THE_BOOK).problems) == ["too_many_skill_points"]


def test_nobody_imports_into_a_campaign_without_a_seat_or_its_secrets_without_control(table):
    before = rows_stored()
    shown = preview(table.outsider.client, ines_file(), campaign=table.campaign.id)
    assert "no seat" in shown.context["refusal"]
    for name in ("lamplighters.json", "midnight-frequency.json"):
        content = (DATA / name).read_bytes()
        shown = preview(table.owner.client, content, campaign=table.campaign.id)
        tried = table.owner.client.post(URL, confirmation(shown, content))
        assert "a campaign that you run" in tried.text
    assert rows_stored() == before


def test_an_organisation_goes_to_the_campaign_that_one_runs_and_comes_back_the_same(table):
    content = (DATA / "lamplighters.json").read_bytes()
    ids = take_in(table.control.client, content)
    file = table.control.get("organisation_json", ids["organisation_id"]).json()
    again = take_in(table.control.client, file)
    assert table.control.get("organisation_json", again["organisation_id"]).json() == file
    assert [row.revealed for row in Organisation.objects.all()] == [{}, {}]


def played_mission(table):
    mission = table.add_mission()
    table.find(mission, 0, 1, finder=table.owner.agent_id)
    table.control.do("add_handout", mission, name="Map", text="*X*", picture=snapshot())
    table.control.do("reveal_handout", mission, Handout.objects.get().id, on=1)
    return mission


def mission_file(table, mission_id, **query):
    return table.control.get("exchange:mission_json", table.campaign.id, mission_id, **query)


def test_a_mission_comes_back_with_its_progress_and_handouts(table):
    file = mission_file(table, played_mission(table)).json()
    assert file["acts"][0]["marks"][0]["by"] == "Ines Calloway"
    assert file["handouts"][0]["picture"]
    assert mission_file(table, take_in(table.control.client, file)["mission_id"]).json() == file


def test_a_mission_can_start_afresh(table):
    file = mission_file(table, played_mission(table)).json()
    ids = take_in(table.control.client, file, afresh="on")
    mission = table.mission(ids["mission_id"])
    assert (mission.status, mission.acts[0].marks) == ("planned", ())
    assert not Handout.objects.get(mission=ids["mission_id"]).revealed


def test_a_mission_that_breaks_rules_is_mended_as_the_preview_says(table):
    acts = [
        {"name": "Only", "stress": 9, "clues": [{"name": "Rich", "stress": 4, "skill": "Tango"}]}
    ]
    file = {"format": "swing-mission", "version": 1, "acts": acts}
    assert "brought within 1 to 3" in first(preview(table.control.client, file)).outcome
    ids = take_in(table.control.client, file)
    assert table.mission(ids["mission_id"]).acts[0].clues[0].stress == 3
    for route in ("plan", "board"):
        assert "Rich" in table.control.get(route, ids["mission_id"]).text


def test_a_mission_can_leave_its_pictures_out(table):
    [handout] = mission_file(table, played_mission(table), **{"no-pictures": 1}).json()["handouts"]
    assert handout == {"name": "Map", "text": "*X*", "revealed": True}


def test_several_blocks_arrive_together_or_not_at_all(table, monkeypatch):
    blocks = [write_stat_block(ines(name=name), BY_THE_BOOK) for name in ("Ann Other", "Bea Line")]
    paste, client = "\n\n".join(blocks), table.control.client
    monkeypatch.setattr("campaigns.core.actions.posting.MOST_AGENTS", 3)
    shown = preview(client, paste, campaign=table.campaign.id)
    assert "holds 3 agents" in client.post(URL, confirmation(shown, paste)).text
    assert Character.objects.count() == 2

    monkeypatch.undo()
    take_in(client, paste, campaign=table.campaign.id)
    assert Posting.objects.count() == 4


def test_a_villain_joins_the_opposition(table):
    file = {
        "format": "swing-agent",
        "version": 1,
        "villain": True,
        "name": "Gull",
        "skills": {"Guns": 7},
    }
    take_in(table.control.client, file)
    assert Opponent.objects.get().figure.level("guns") == 7


def test_a_player_brings_their_own_agents_out_of_a_casebook(table):
    casebook = json_in(table.owner.get("exchange:campaign_json", table.campaign.id))
    assert [each["name"] for each in casebook["teammates"]] == ["Osei Boateng"]
    assert agent_at(take_in(table.outsider.client, casebook)) == table.owner.agent


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "empty"),
        (b"Dear diary", "No stat block was found"),
        (b"\xff\xd8\xff\xe0JFIF", "not UTF-8"),
        (b'{"format": "fari"}', "“format” is “fari”"),
        (b'{"format": "swing-agent", "version": 9}', "newer SWING HQ"),
        (b'{"a":' * 50_000, "nested too deeply"),
        (b"Concept: spy " * 200_000, "limit of 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cause(db, client, content, complaint):
    shown = preview(client, content)
    assert shown.status_code == 422
    assert complaint in shown.context["refusal"]


def test_a_refusal_keeps_the_paste_as_text(db, client):
    shown = client.post(URL, {"text": '{"name": "</textarea><b>Vera"'})
    assert "line 1" in shown.context["refusal"]
    assert "&lt;/textarea&gt;&lt;b&gt;Vera" in shown.text


def test_a_file_and_a_paste_together_are_ambiguous(db, client):
    shown = preview(client, ines_file(), text="Keep me")
    assert "not both" in shown.context["refusal"]
    assert "Keep me" in shown.text
