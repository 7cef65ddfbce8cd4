import random

import pytest

from campaigns.missions.actions import handing_out
from campaigns.missions.models import Handout
from swing.printing import volumes
from swing.printing.passages import Prose
from swing.printing.volumes import divided
from tests.printing.reading import in_order, opened, words_in, words_on

OVER_HALF = "x" * 600


def story_with(table, *missions):
    """Each mission is given as the texts of its handouts."""
    for texts in missions:
        mission = table.add_mission()
        for text in texts:
            handing_out.add_handout(
                table.control.viewer, mission_id=mission, name="Cable", text=text
            )
    Handout.objects.update(revealed=True)
    response = table.owner.get("exchange:story_pdf", table.campaign.id)
    assert response.status_code == 200
    return opened(response.content)


def test_photographs_do_not_make_a_document_long():
    data = {"team": [{"photo": OVER_HALF}] * 3}
    assert divided(data, {"team"}, 1000) == [data]


def test_a_list_weighs_more_than_its_letters():
    def volumes_for(line):
        return len(divided({"all": [{"text": Prose(line * 5)}] * 2}, {"all"}, 1000))

    assert (volumes_for("A spy\n"), volumes_for("- spy\n")) == (1, 2)


def test_lists_run_on_in_order_at_any_depth_and_all_else_is_in_each_volume():
    first, second, third = ({"text": Prose(OVER_HALF), "number": n} for n in range(3))
    data = {
        "title": "Cold Coffee",
        "cases": [{"name": "Moon", "exhibits": [first, second]}, {"name": "Sun", "exhibits": []}],
        "people": [third],
    }

    assert divided(data, {"cases", "exhibits", "people"}, 1000) == [
        data | {"cases": [{"name": "Moon", "exhibits": [first]}], "people": []},
        data | {"cases": [{"name": "Moon", "exhibits": [second]}, data["cases"][1]], "people": []},
        data | {"cases": []},
    ]


def test_a_long_story_is_bound_as_one_pdf_with_nothing_left_out(table, monkeypatch):
    monkeypatch.setattr(volumes, "HEAVIEST_VOLUME", 2000)

    story = story_with(table, [f"{city} " + "calling " * 200 for city in ("Vienna", "Tangier")])

    in_order(words_in(story), "Ines Calloway", "Vienna", "Volume 1", "Tangier", "Volume 2")
    assert words_in(story).count("calling") == 400
    assert story.metadata.title == "Cold Coffee · The story so far"


@pytest.mark.slow
def test_three_missions_of_two_megabytes_print(table):
    sentence = "the courier left Vienna by night train with microfilm in her hatbox"
    choose = random.Random(1).choices

    def cable():
        return "\n\n".join(" ".join(choose(sentence.split(), k=80)) for _ in range(100))

    missions = [[cable() for _ in range(42)] for _ in range(3)]
    missions[-1].append("Message ends.")
    story = story_with(table, *missions)

    assert len(story.pages) > 1000
    assert "Message ends." in words_on(*story.pages[-2:])
