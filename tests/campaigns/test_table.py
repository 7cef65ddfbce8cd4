"""The table through its routes: who may do what, secrets, and undo."""

import re
from inspect import signature

import pytest

from campaigns.core.actions.fate_pool import pool_of
from campaigns.options.screens import screens_of
from campaigns.organisations.models import Opponent
from campaigns.sessions.table.table_moves import MOVES
from characters.dice.tables import table_of
from swing.rules.agents import figures
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Henchman
from swing.rules.options import OPTIONS
from swing.rules.plots import plot
from swing.rules.table.making_moves import SETTLED_EVENTS_KEPT
from swing.rules.table.state.aspects import aspects_for
from tests.desk import refusal
from tests.forces import GULL, enlist

SECRET = "ZZSECRET"


def fate(person):
    return figures.fate(person.agent)


def roll(person, **more):
    person.play("roll", actor=person.agent_id, **{"skill": "stealth", "against": 2} | more)
    return {"event": person.table.event, "actor": person.agent_id}


def aspect(table, actor_id, text):
    stage = table.stage
    return next(n.id for n in aspects_for(stage, stage.actor(str(actor_id))) if n.text == text)


def seen_by(person):
    """All that is sent for the table, without what is random in each drawing."""
    page = person.get("table")
    text = re.sub(r'name="(csrfmiddlewaretoken|key|receipt)" value="[\w-]+"', "", page.text)
    return text, sorted(page.headers)


def test_a_double_tap_rolls_and_spends_once(table):
    owner, before = table.owner, fate(table.owner)
    for _ in range(2):
        whose = roll(owner, receipt="page")
    for _ in range(2):
        owner.play("spend_fate", receipt="page", **whose)
    assert (len(table.stage.top.events), fate(owner)) == (1, before - 1)


def test_nobody_acts_for_an_agent_that_is_not_theirs(table):
    whose = roll(table.owner)
    table.control.play("start_conflict", arena="physical")
    filler = {"skill": "guns", "number": 1, "text": "A", "quality": 1, "arena": "social"}
    filler |= {"target": table.teammate.agent_id, "on": 1, "white": 1, "red": 1}
    before = table.stage
    for name, move in MOVES.items():
        response = table.teammate.move(name, **whose, **filler)
        assert response.status_code == (403 if move.for_control else 422), name
    assert table.stage == before

    table.control.play("spend_fate", **whose)
    assert table.stage != before


def test_each_move_takes_what_its_rule_does():
    moves = MOVES | {n: m for key in OPTIONS for n, m in screens_of(key).moves.items()}
    for name, move in moves.items():
        assert move.takes.split() == list(signature(move.rule).parameters)[1:], name


@pytest.mark.slow
def test_no_field_of_any_move_causes_a_server_error(table):
    whose = roll(table.owner)
    for name, move in MOVES.items():
        nonsense = dict.fromkeys(move.takes.split(), "7")
        assert table.control.move(name, **nonsense | whose).status_code in (200, 422), name


def test_a_player_can_undo_a_spend_but_not_a_throw(table):
    owner, before = table.owner, fate(table.owner)
    whose = roll(owner)
    assert "cannot be undone" in refusal(owner.post("undo", entry=owner.latest_entry))
    owner.do("undo", entry=owner.play("spend_fate", **whose))
    assert fate(owner) == before


def test_a_spend_cannot_be_undone_from_under_a_settled_roll(table):
    whose = roll(table.owner)
    spent = table.owner.play("spend_fate", **whose)
    accepted = table.owner.play("accept", **whose)
    assert "Undo that first" in refusal(table.control.post("undo", entry=spent))
    for entry in (accepted, spent):
        table.control.do("undo", entry=entry)
    assert table.stage.top.events[-1].acting.bonus == 4


def test_undoing_the_end_of_a_scene_brings_it_all_back(table):
    control = table.control
    control.play("improvise_foe", text="Thugs", quality=1, number=3)
    control.play("set_stress", actor=table.owner.agent_id, track="physical", number=2)
    before = table.stage
    control.do("undo", entry=control.play("end_scene"))
    assert table.stage == before


def test_secrets_reach_neither_a_teammate_nor_the_display(table):
    control, owner = table.control, table.owner
    owner.do("agents:return_to_draft", owner.agent_id)
    owner.do("agents:aspects", owner.agent_id, **{"free-2": SECRET})
    owner.do("agents:keep_secret", owner.agent_id, secret="free-2:1")
    owner.do("agents:commission", owner.agent_id)
    own = aspect(table, owner.agent_id, SECRET)
    owner.play("boost", aspect=own, **roll(owner))
    control.play("offer_compel", actor=owner.agent_id, aspect=own, text=SECRET)

    control.play("add_aspect", text=SECRET, hidden=1)
    henchman = Henchman(name=SECRET, notes=SECRET, aspects={"aspect-1": f"{SECRET}!"})
    for foe in (henchman, GULL.but(name=SECRET)):
        control.do("bring_on", opponent=enlist(table, foe))
    control.do(
        "spring", opponent=enlist(table, Hazard(kind="trap", name=SECRET)), target=owner.agent_id
    )
    control.play("start_conflict", arena="physical")
    foe = table.stage.scene.cast[0].id
    control.play("attack", actor=foe, target=table.teammate.agent_id, means="bare")
    control.play("hinder", event=table.event, actor=foe, aspect=aspect(table, foe, f"{SECRET}!"))
    control.play("roll", actor=foe, skill="mysteries", secret=1)

    assert SECRET in control.get("table").text
    for page in (table.teammate.get("table", panel="cast"), control.get("display")):
        assert SECRET not in page.text
        assert "· Mysteries" not in page.text
    assert SECRET not in table.teammate.get("journal").text


def test_nothing_that_a_player_is_sent_counts_controls_secret_actions(table):
    before = seen_by(table.teammate)
    table.control.play("roll", actor=table.owner.agent_id, skill="alertness", secret=1)
    table.control.play("add_aspect", text="Fog", hidden=1)
    assert seen_by(table.teammate) == before

    roll(table.owner)
    assert seen_by(table.teammate) != before


def test_a_called_roll_that_succeeds_offers_its_clue(table):
    control, owner = table.control, table.owner
    clue = plot.Clue(id="", name=SECRET, skill="burglary", difficulty=0)
    act = plot.Act(id="", name="One", stress=3, clues=(clue,))
    mission = table.add_mission(plot.Mission(id="", name="M", acts=(act,)))
    clue_id = table.mission(mission).acts[0].clues[0].id
    control.do("call_for_clue", mission, clue_id, actors=owner.agent_id)
    whose = {"event": table.event, "actor": owner.agent_id}
    owner.play("throw", **whose)
    owner.play("accept", **whose)

    assert SECRET not in owner.get("table").text
    assert "Not this time" in control.get("table").text
    control.do("mark_found", event=table.event)
    assert [mark.agent for mark in table.mission(mission).acts[0].marks] == [str(owner.agent_id)]
    assert "Not this time" not in control.get("table").text


def succeed_at_a_clue(table, times, *finders):
    """Gives the mission, and each finder's roll."""
    clue = plot.Clue(id="", name="A tail", times=times, skill="stealth", difficulty=-3)
    act = plot.Act(id="", name="One", stress=6, clues=(clue,))
    mission = table.add_mission(plot.Mission(id="", name="M", acts=(act,)))
    clue_id, rolls = table.mission(mission).acts[0].clues[0].id, []
    for finder in finders:
        table.control.do("call_for_clue", mission, clue_id, actors=finder.agent_id)
        rolls.append(table.event)
        table.control.play("type_dice", event=rolls[-1], actor=finder.agent_id, white=6, red=1)
        table.control.play("settle_now", event=rolls[-1])
    return mission, rolls


def test_each_success_earns_a_clue_that_can_be_earned_again(table):
    finders = (table.owner, table.teammate, table.owner, table.teammate)
    mission, rolls = succeed_at_a_clue(table, 3, *finders)

    for each, still_offered in zip(rolls, (3, 2, 0), strict=False):
        table.control.do("mark_found", event=each)
        assert table.control.get("table").text.count("Not this time") == still_offered

    marks = table.mission(mission).acts[0].marks
    assert [mark.agent for mark in marks] == [str(each.agent_id) for each in finders[:3]]


def test_a_success_already_marked_on_the_board_counts_once(table):
    mission, rolls = succeed_at_a_clue(table, 3, table.owner, table.teammate)
    table.find(mission, 0, 0, finder=table.owner.agent_id)
    for each in rolls:
        table.control.do("mark_found", event=each)

    marks = table.mission(mission).acts[0].marks
    assert [mark.agent for mark in marks] == [
        str(table.owner.agent_id),
        str(table.teammate.agent_id),
    ]


def test_a_villains_harm_is_on_their_own_sheet_and_a_henchman_is_armed_from_his_file(table):
    control, villain = table.control, enlist(table, GULL)
    for foe in (villain, enlist(table, Henchman(equipment="A heavy hand gun; light armour"))):
        control.do("bring_on", opponent=foe)
    first, second = table.stage.scene.cast
    control.play("deal_stress", target=first.id, track="composure", number=4)
    control.play("choose_consequence", event=table.event, room="minor", on=1)
    control.play("take_hit", event=table.event)

    assert Opponent.objects.get(id=villain).figure.condition.stress["composure"] == 2
    assert "Rattled" in table.owner.get("table").context["roster"][2]["aspects"]
    assert (second.weapon, second.armour) == ("heavy-hand-gun", "light-armour")


def test_an_agent_who_retires_calls_off_their_open_rolls(table):
    rival = table.teammate
    roll(table.owner, against=rival.agent_id)
    rival.play("spend_fate", event=table.event, actor=rival.agent_id)
    table.owner.do("retire", table.owner.agent_id, on=1)

    assert rival.get("table").context["open_cards"] == []
    assert "Called off: someone in it has left" in rival.get("table").text
    for name in ("The quay", "The hold"):
        table.control.play("name_scene", text=name)
        assert rival.agent.condition.fate == 6


def test_the_pool_is_the_teams_mean_whenever_fate_refreshes(table):
    control = table.control
    assert pool_of(control.viewer) == 6
    control.play("set_pool", number=0)
    control.play("set_fate", actor=table.owner.agent_id, number=9)
    control.do("end_mission", table.add_mission(), outcome="won")
    assert pool_of(control.viewer) == (9 + 6) // 2


@pytest.mark.parametrize("through", ["post", "submit"])
def test_an_agent_outside_a_campaign_rolls_too(serving, through):
    send, actor = getattr(serving, through), serving.character.id
    send("dice", do="move=roll&skill=burglary", actor=actor, against=-3)
    event = table_of(serving.character.log_id).top.events[0].id
    send("dice", do=f"move=accept&actor={actor}", event=event)

    assert serving.agent.condition.swing_dice == 1
    assert "Ines Calloway earns a SWING die" in serving.get("dice").text
    serving.change("fate", fate=1)
    serving.post("undo", entry=3, page="dice")
    assert serving.agent.condition.swing_dice == 0


def test_a_swing_die_cannot_be_taken_back_once_it_is_thrown(table):
    control, owner = table.control, table.owner
    owner.play("accept", **roll(owner, against=-9))
    control.play("call_for_roll", actors=owner.agent_id, skill="guns", against=2)
    whose = {"event": table.event, "actor": owner.agent_id}
    spent = owner.play("spend_swing_die", **whose)
    owner.play("throw", **whose)
    assert "Undo that first" in refusal(owner.post("undo", entry=spent))


def test_a_spend_cannot_be_redone_behind_an_opponent_who_has_accepted(table):
    owner, teammate = table.owner, table.teammate
    whose = roll(owner, against=teammate.agent_id)
    theirs = whose | {"actor": teammate.agent_id}
    teammate.play("throw", **theirs)
    spent = owner.play("spend_fate", **whose)
    owner.do("undo", entry=spent)
    teammate.play("accept", **theirs)
    assert "Undo that first" in refusal(owner.post("redo", entry=spent))


def chase_on_foot(table):
    runners = {"quarry": table.owner.agent_id, "pursuer": table.teammate.agent_id}
    table.control.play("start_chase", number=3, **runners)


def test_a_hazard_cannot_be_undone_from_under_the_step_that_faces_it(table):
    control = table.control
    chase_on_foot(table)
    laid = control.play("lay_hazard", difficulty=2, track="physical")
    for _ in range(3):
        control.play("pass_step")
    assert "Undo that first" in refusal(control.post("undo", entry=laid))


def test_a_step_cannot_be_undone_from_under_the_next_ones_roll(table):
    control = table.control
    chase_on_foot(table)
    passed = control.play("pass_step")
    rolled = control.play("roll_step")
    assert "Undo that first" in refusal(control.post("undo", entry=passed))
    for entry in (rolled, passed):
        control.do("undo", entry=entry)
    assert table.stage.scene.chase.step == "flee"


def test_a_secret_roll_pushes_nothing_off_a_players_page(table):
    control, owner = table.control, table.owner
    for _ in range(SETTLED_EVENTS_KEPT):
        owner.play("withdraw", **roll(owner))
    before = seen_by(owner)
    control.play("roll", actor=owner.agent_id, skill="alertness", secret=1)
    control.play("settle_now", event=table.event)
    assert seen_by(owner) == before
