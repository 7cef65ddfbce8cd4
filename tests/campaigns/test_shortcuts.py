"""The links and defaults that save taps in the common jobs."""

import pytest

from tests.table import recruit


def links_to(page, url):
    return f'href="{url}"' in page.text


def from_tab(table, tab, move, **data):
    headers = {"HX-Request": "true", "HX-Current-URL": f"{table.url('table')}?panel={tab}"}
    return table.control.client.post(
        table.url("make_move"), {"move": move, **data}, headers=headers
    )


def test_home_opens_with_the_ways_back_into_play(table):
    owner = table.owner
    table.play_sessions(1)
    home = owner.client.get("/")

    assert home.text.index("Carry on") < home.text.index("<h1>")
    for route in ("table", "current_mission"):
        assert links_to(home, table.url(route))
    for route in ("agents:sheet", "agents:dice", "agents:advancement"):
        assert links_to(home, table.url(route, owner.agent_id))
    assert "Spend 2 points" in home.text


def test_the_current_mission_is_the_only_one_running(table):
    table.add_mission(start=False)
    assert table.control.get("current_mission").url == table.url("missions")

    running = table.add_mission()
    for person in (table.control, table.owner):
        assert person.get("current_mission").url == table.url("board", running)

    table.add_mission()
    assert table.owner.get("current_mission").url == table.url("missions")


def test_hq_offers_control_the_planned_missions_while_none_runs(table):
    planned = table.add_mission(start=False)
    start = table.url("start_mission", planned)
    assert start in table.control.get("front").text
    assert "Paper Moon" not in table.owner.get("front").text

    table.add_mission()
    assert start not in table.control.get("front").text


def test_a_session_in_play_leads_everyone_to_the_table(table):
    assert "Go to the table" not in table.owner.get("front").text
    table.start_session(table.owner)
    for person in (table.control, table.owner):
        assert "Go to the table" in person.get("front").text


def test_the_table_leads_to_the_mission_and_to_the_sheet_in_hand(table):
    page = table.owner.get("table")
    assert links_to(page, table.url("current_mission"))
    assert links_to(page, table.url("agents:sheet", table.owner.agent_id))

    table.control.play("improvise_foe", text="Thugs", quality=1, number=3)
    assert "to-sheet" not in table.control.get("table").text


def test_a_conflict_starts_and_ends_on_play(table):
    control = table.control
    assert "move=start_conflict" not in control.get("table").text
    control.play("improvise_foe", text="Thugs", quality=1, number=3)
    assert "move=start_conflict" in control.get("table").text

    started = from_tab(table, "cast", "start_conflict", arena="physical")
    assert started["HX-Redirect"] == table.url("table")
    assert "move=end_conflict" in control.get("table").text
    assert "move=end_conflict" not in table.owner.get("table").text


def test_a_call_that_names_nobody_is_for_the_agents_who_are_there(table):
    control, absent = table.control, table.control.build(recruit("Elsewhere"))
    control.play("set_away", actor=absent, on=1)
    control.play("improvise_foe", text="Thugs", quality=1, number=3)
    control.play("call_for_roll", skill="alertness", against=2)
    assert [roll.acting.name for roll in table.stage.top.events] == [
        "Ines Calloway",
        "Osei Boateng",
    ]


def test_a_new_chase_starts_with_two_who_can_run(table):
    def pursuer():
        return table.control.get("table", panel="chase").context["tools"]["pursuer"]

    assert pursuer() == str(table.teammate.agent_id)
    for name in ("Felled", "Fresh"):
        table.control.play("improvise_foe", text=name, quality=1, number=1)
    felled, fresh = table.stage.scene.cast
    table.control.play("set_stress", actor=felled.id, track="physical", number=1)
    assert pursuer() == fresh.id


@pytest.mark.parametrize(
    ("arena", "means"), [("physical", "bare"), ("social", "rapport"), ("mental", "academics")]
)
def test_a_first_attack_starts_at_the_best_means_for_the_conflict(table, arena, means):
    skills = {"fists": 4, "weaponry": 1, "rapport": 3, "deceit": 2, "academics": 2}
    bruiser = table.control.build(recruit("Bruiser").but(skills=skills))
    table.control.do("agents:kit", bruiser, item="knife:1", stunt="")
    table.control.play("start_conflict", arena=arena)
    attack = table.control.get("table", **{"as": bruiser}).context["actor"]["attack"]
    assert attack["means"][0][1].startswith("Knife")
    assert attack["favourite"] == means
