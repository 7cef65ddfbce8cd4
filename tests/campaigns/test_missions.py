import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.missions.models import Handout, Mission
from tests.desk import refusal


@pytest.fixture
def mission(table):
    return table.add_mission()


def current(table, mission):
    act = table.mission(mission).current_act
    return act.name, act.filled


def act_id(table, mission, number):
    return table.mission(mission).acts[number].id


def test_the_books_example_plays_through(table, mission):
    for clue, expected in [(0, 2), (1, 4), (4, 5)]:
        table.find(mission, 0, clue)
        assert current(table, mission) == ("Investigation", expected)
    table.find(mission, 0, 2)
    assert current(table, mission) == ("Downbeat", 0)

    table.control.do("skip_ahead", mission, act_id(table, mission, 1))
    table.find(mission, 0, 3)
    assert current(table, mission) == ("Resurgence", 0), "Surplus does not carry over."
    for nth in (1, 2, 3):
        table.find(mission, 2, 3, nth)
    assert current(table, mission) == ("Climax", 0)


def test_undo_locks_the_act_again(table, mission):
    entry = [table.find(mission, 0, clue) for clue in range(3)][-1]
    table.control.do("undo", entry=entry)
    assert current(table, mission) == ("Investigation", 4)
    assert "Downbeat" not in table.owner.get("board", mission).text


def test_a_clue_counts_once_however_it_is_repeated(table, mission):
    entry = table.find(mission, 0, 0)
    table.find(mission, 0, 0)
    assert current(table, mission)[1] == 2
    table.control.do("undo", entry=entry)
    table.find(mission, 0, 0)
    assert "as often as it can be" in refusal(table.control.post("redo", entry=entry))


def test_a_locked_acts_clue_cannot_be_found(table, mission):
    clue = table.mission(mission).acts[2].clues[0].id
    assert "still locked" in refusal(table.control.post("find_clue", mission, clue, nth=1))


def test_fate_fills_a_circle_from_the_agent_who_pays(table, mission):
    act, payer = act_id(table, mission, 0), table.owner
    for _ in range(2):
        table.control.do("fill_with_fate", mission, act, receipt="once", payer=payer.agent_id)
    assert (payer.agent.condition.fate, current(table, mission)[1]) == (5, 1)

    table.control.do("take_back", mission, act, mark=table.mission(mission).acts[0].marks[0].id)
    assert (payer.agent.condition.fate, current(table, mission)[1]) == (6, 0)

    payer.do("agents:fate", payer.agent_id, fate=0)
    broke = table.control.post("fill_with_fate", mission, act, payer=payer.agent_id)
    assert refusal(broke) == "Ines Calloway has no FATE to spend."


def test_improvised_stress_and_skipping_ahead(table, mission):
    act = act_id(table, mission, 0)
    for key in ("a", "a", "b"):
        table.control.do("improvise", mission, act, receipt=key)
    assert current(table, mission)[1] == 2
    table.control.do("skip_ahead", mission, act)
    assert table.mission(mission).acts[0].filled == 6


def test_a_mission_starts_from_the_beats_from_blank_or_from_a_copy(table, mission):
    table.find(mission, 0, 0)
    made = {}
    for source in ("beats", "blank", str(mission)):
        table.control.do("create_mission", name=source, source=source)
        made[source] = table.mission(Mission.objects.get(name=source).id)

    assert [act.name for act in made["beats"].acts] == [
        *("Opening", "Briefing", "Investigation", "Downbeat", "Resurgence", "Climax", "Aftermath")
    ]
    assert len(made["blank"].acts) == 1
    copy = made[str(mission)]
    assert ([act.available for act in copy.acts], copy.acts[0].marks) == ([10, 0, 7, 0], ())


def test_acts_and_clues_are_added_renamed_and_reordered(table, mission):
    control, act = table.control, act_id(table, mission, 1)
    for _ in range(2):
        control.do("add_clues", mission, act, lines="The safe: OO Burglary +3\r\nA tail: O/O/O")
    safe, tail = table.mission(mission).acts[1].clues
    assert (safe.stress, safe.skill, safe.difficulty, tail.times) == (2, "burglary", 3, 3)

    control.do("edit_clue", mission, tail.id, name="The tail", learned="Pier nine.")
    control.do("move_clue", mission, move=f"{tail.id}:0")
    control.do("edit_act", mission, act, name="Setback", stress=2)
    control.do("move_act", mission, move=f"{act}:0")
    control.do("add_act", mission, name="Epilogue")

    acts = table.mission(mission).acts
    assert (acts[0].name, acts[0].stress, acts[-1].name) == ("Setback", 2, "Epilogue")
    assert [clue.name for clue in acts[0].clues] == ["The tail", "The safe"]


def test_refused_clue_lines_are_kept_as_typed(table, mission):
    url = table.url("add_clues", mission, act := act_id(table, mission, 0))
    typed = {"lines": "Fine: O\nToo rich: OOOO", "within": act}
    response = table.control.client.post(
        url, typed, headers={"Referer": table.url("plan", mission)}
    )
    assert "Line 2" in refusal(response)
    assert "Too rich: OOOO" in response.text
    assert len(table.mission(mission).acts[0].clues) == 6


def test_a_deleted_clue_comes_back_by_undo_and_a_found_one_is_not_deleted(table, mission):
    first, second = table.mission(mission).acts[0].clues[:2]
    table.control.do("undo", entry=table.control.do("delete_clue", mission, first.id))
    assert table.mission(mission).acts[0].clues[0] == first
    table.find(mission, 0, 1)
    assert "has been found" in refusal(table.control.post("delete_clue", mission, second.id))


def test_fate_refreshes_when_the_last_mission_ends_or_when_control_says(table, mission):
    player, others = table.owner, [table.add_mission(), table.add_mission()]
    for ending, data, fate in [
        (mission, {}, 1),
        (others[0], {"refresh": "on"}, 6),
        (others[1], {}, 6),
    ]:
        player.do("agents:fate", player.agent_id, fate=1)
        table.control.do("end_mission", ending, outcome="won", **data)
        assert player.agent.condition.fate == fate


def test_the_plan_gives_the_exact_chance_and_its_assumptions(table):
    mission = table.add_mission()
    act = act_id(table, mission, 1)
    table.control.do("edit_act", mission, act, stress=2)
    table.control.do("add_clues", mission, act, lines="The safe: OO Burglary +6")
    check = table.control.get("plan", mission).context["check"]
    assert ("Downbeat", "42%") in check["chances"]
    assert "FATE" in check["assumptions"]


def test_the_case_file_shows_the_track_only_when_control_does(table, mission):
    table.find(mission, 0, 0, finder=table.owner.agent_id)
    hidden = table.teammate.get("board", mission)
    assert "Found by Ines Calloway" in hidden.text
    assert "marked" not in hidden.text

    table.control.do("show_track", mission, act_id(table, mission, 0), on=1)
    assert "2 of 6 marked" in table.teammate.get("board", mission).text


def picture(size=(3200, 100), **options):
    file = io.BytesIO()
    Image.new("RGB", size, "red").save(file, "JPEG", **options)
    return SimpleUploadedFile("photo.jpg", file.getvalue())


def test_a_handout_is_markdown_and_an_upright_picture_once_revealed(table, mission):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    text = "**Burn** <script>x</script> ![a](http://example.com/a.png) [b](javascript:x)"
    table.control.do(
        "add_handout", mission, name="Cable", text=text, picture=picture(exif=sideways)
    )
    handout = Handout.objects.get().id
    assert table.owner.get("handout_picture", mission, handout).status_code == 404

    table.control.do("reveal_handout", mission, handout, on=1)

    html = (
        table.owner.get("board", mission).text.split('<div class="markdown">')[2].split("</div>")[0]
    )
    assert "<strong>Burn</strong> &lt;script&gt;" in html
    assert "<img" not in html
    assert 'href="javascript' not in html
    stored = Image.open(io.BytesIO(table.owner.get("handout_picture", mission, handout).content))
    assert (stored.size, dict(stored.getexif())) == ((50, 1600), {})


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"<svg/>", "not a whole JPEG"), (b"x" * 42_000_000, "limit of 40 MB")],
    ids=["no picture", "too large"],
)
def test_a_bad_picture_is_refused_with_the_reason(table, mission, content, reason):
    upload = SimpleUploadedFile("photo.jpg", content)
    assert reason in refusal(table.control.post("add_handout", mission, name="A", picture=upload))


def test_the_clue_that_fills_a_track_stays_in_view(table, mission):
    for clue in range(3):
        table.find(mission, 0, clue)
    filled = table.control.get("board", mission).context["just_filled"]
    assert (filled["act"].name, filled["clue"].name, filled["left"]) == (
        "Investigation",
        "Lead C6",
        3,
    )


def test_moving_a_locked_act_earlier_does_not_show_it_to_the_players(table, mission):
    table.find(mission, 0, 0)
    table.control.do("move_act", mission, move=f"{act_id(table, mission, 2)}:0")
    case = table.owner.get("board", mission).context["mission"]
    assert [act.name for act in case.acts] == ["Investigation"]


def test_a_mission_that_is_over_has_no_act_in_play(table, mission):
    for clue in range(3):
        table.find(mission, 0, clue)
    table.control.do("end_mission", mission, outcome="lost")
    board = table.control.get("board", mission)

    states = [state for _, state in board.context["tabs"]]
    assert states == ["Played", "Ended here", "Not reached", "Not reached"]
    assert "Move on" not in board.text
    assert "is unlocked" not in board.text
