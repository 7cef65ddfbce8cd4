import re

from campaigns.missions.models import Handout
from tests.printing.reading import opened, words_in

SECRETS = ("ZZfront", "ZZcomment", "ZZhtml", "ZZcallout", "ZZunclosed")
TEXT = """---
tags: ZZfront
---
Meet me at %%ZZcomment%% midnight. <!-- ZZhtml -->

> [!secret]
> ZZcallout

Come alone. %% ZZunclosed"""


def words_of(response):
    assert response.status_code == 200
    if response["Content-Type"] == "application/pdf":
        return words_in(opened(response.content))
    return response.getvalue().decode()


def revealed(table):
    mission = table.add_mission()
    table.control.do("add_handout", mission, name="Cable", text=TEXT)
    handout = Handout.objects.get().id
    table.control.do("reveal_handout", mission, handout, on=1)
    return mission, handout


def test_no_road_takes_a_secret_to_a_player(table):
    mission, handout = revealed(table)
    campaign, control = table.campaign.id, table.control

    def for_handing_round(person):
        yield person.get("handout_pdf", mission, handout)
        yield person.get("exchange:story_pdf", campaign, notes=1)
        yield person.get("exchange:story_markdown", campaign, notes=1)
        yield person.program.get("get_mission", campaign, mission)

    def as_a_player(person):
        yield person.get("board", mission)
        yield person.get("exchange:campaign_json", campaign)

    answers = [*for_handing_round(control), *for_handing_round(table.owner)]
    control.do("view_as_player", on=1)
    answers += [*as_a_player(control), *as_a_player(table.owner)]

    for words in map(words_of, answers):
        assert "Meet me at midnight." in words
        assert "Come alone." in words
        assert not any(secret in words for secret in SECRETS)
    assert not any(secret in words_of(table.owner.get("journal")) for secret in SECRETS)


def test_only_control_finds_a_handout_by_its_secrets(table):
    revealed(table)

    for secret in SECRETS:
        assert "Cable" in table.control.get("search", q=secret).text
        assert "Cable" not in table.owner.get("search", q=secret).text


def test_control_sees_each_secret_marked_and_exports_it_whole(table):
    mission, _ = revealed(table)
    page = table.control.get("handouts", mission).text
    exported = table.control.get("exchange:mission_json", table.campaign.id, mission).json()

    for secret in SECRETS:
        assert re.search(rf"eyes only</b> <\w+>(<p[^>]*>)?(tags: )?{secret}<", page)
    assert exported["handouts"][0]["text"] == TEXT
