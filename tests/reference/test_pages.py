import re

import pytest

from swing.reference.contents import CHAPTERS
from swing.rules.house.house_rules import HouseSkill, HouseStunt
from tests.samples import pdf_text

SCRIPT = "<script>alert(1)</script>"

SAILING, NINE_LIVES = HouseSkill(name="Sailing"), HouseStunt(name="Nine Lives", rule=SCRIPT)


@pytest.fixture
def house(table):
    table.set_rules(skill_points=25)
    table.control.do("add_skill", name=SAILING.name, summary="Dinghies and yachts")
    table.control.do("add_stunt", name=NINE_LIVES.name, rule=NINE_LIVES.rule)
    table.control.do("ban_stunt", stunt="luck:1")
    return table


def test_a_stranger_can_browse_every_chapter(client):
    front = client.get("/rules/").text
    for chapter in CHAPTERS.keys() - {"house"}:
        assert f'href="/rules/{chapter}/"' in front
        assert f'href="/rules/{chapter}/' in client.get(f"/rules/{chapter}/").text


def test_the_stunts_volumes_hold_them_all(client):
    parts = re.findall(r'href="(\?part=\w+)"', client.get("/rules/stunts/").text)
    pages = "".join(client.get(f"/rules/stunts/{part}").text for part in parts)
    assert len(set(re.findall(r'href="/rules/stunts/([\w-]+)/"', pages))) == 189


@pytest.mark.parametrize("path", ["house/", "nothing/", "stunts/nothing/", "nothing/acrobat/"])
def test_what_is_not_there_is_not_found(client, path):
    assert client.get(f"/rules/{path}").status_code == 404


def test_a_search_shows_its_results_and_its_words(client):
    page = client.get("/rules/", {"q": "falling"}).text
    assert "100 ft" in page
    assert 'value="falling"' in page


def test_what_was_typed_stays_text(client):
    page = client.get("/rules/", {"q": SCRIPT + "x" * 5000}).text
    assert "for part of “&lt;script" in page
    assert SCRIPT not in page


def test_a_campaigns_reference_has_its_house_rules_and_the_public_one_does_not(house, client):
    player = house.owner
    chapter = player.get("rules_chapter", "house").text
    assert all(words in chapter for words in ("Skill points", "Sailing", "Nine Lives", "Luck"))
    assert "Dinghies and yachts" in player.get("rules", q="sail").text
    assert "Banned" in player.get("rules_entry", "stunts", "luck").text
    assert "&lt;script&gt;" in player.get("rules_entry", "stunts", NINE_LIVES.key).text

    assert "Sailing" not in client.get("/rules/", {"q": "sail"}).text
    assert "Banned" not in client.get("/rules/stunts/luck/").text


def test_a_sheet_opens_house_entries_and_a_shared_one_leads_into_no_campaign(house, client):
    player = house.owner
    amendment = {"reason": "Why", "part": "skill", "target": SAILING.key, "value": 2}
    house.control.do("agents:amend", player.agent_id, **amendment)
    player.do("agents:share", player.agent_id)
    sailing = {"about": f"skills-{SAILING.key}"}
    own = player.get("agents:sheet", player.agent_id, **sailing)
    link = own.context["share_link"]
    shared = client.get(link, sailing).text

    assert f'name="about" value="{sailing["about"]}"' in client.get(link).text
    assert "Dinghies and yachts" not in client.get(link).text
    for sheet in (own.text, shared):
        assert "Dinghies and yachts" in sheet
    assert house.url("rules_entry", "skills", SAILING.key) in own.text
    assert 'href="/rules/skills/burglary/"' in client.get(link, {"about": "skills-burglary"}).text
    assert f"/skills/{SAILING.key}/" not in shared
    assert str(house.campaign.id) not in shared


def test_a_campaigns_aids_follow_its_rules_and_only_control_is_offered_the_screen(house):
    assert "Skill points: 25" in pdf_text(house.owner.get("aid").content)
    screen = pdf_text(house.control.get("screen").content)
    assert "Skill points: 25" in screen
    assert "Osei Boateng" in screen
    assert "screen.pdf" in house.control.get("rules").text
    assert "screen.pdf" not in house.owner.get("rules").text
