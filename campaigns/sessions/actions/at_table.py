"""Moves at the table, and the few actions that join it to the rest of the campaign."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from uuid import UUID

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.missions.actions.running import note_finding
from campaigns.missions.selectors.plots import as_played, plot_of, whole_clue
from campaigns.organisations.actions.revealing import note_uncovered
from campaigns.organisations.models import Opponent
from campaigns.organisations.selectors.opposition import opponent_of
from campaigns.sessions.table.staging import stage_of, villains_on_stage
from characters.actions.changing import save_sheet
from characters.dice.moves import Intent
from characters.dice.tables import WatchedDice, save_table, who_makes
from characters.selectors.standing import Role, Standing
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.opposition.hazards import Hazard
from swing.rules.organisations import intelligence
from swing.rules.plots.plot import Act, Clue
from swing.rules.table.conflicts import hazards
from swing.rules.table.framing import scenes
from swing.rules.table.making_moves import make_move
from swing.rules.table.rolls import earned_clues, rolling
from swing.rules.table.state.events import ClueSought
from swing.rules.table.state.stage import Stage, leader_of
from swing.web.tokens import new_id
from swing.web.viewer import changing


def make_and_store(
    viewer: Viewer, record: Recorder, stage: Stage, move: Callable[[Stage], Stage]
) -> Stage:
    """Makes a move and stores what comes of it. The caller writes the entry."""
    after = make_move(stage, move)
    if after is stage:
        return stage
    for member in serving(viewer):
        save_sheet(record, member.character, after.sheets[str(member.id)], member.standing)
    for villain in villains_on_stage(viewer):
        if sheet := after.sheets.get(str(villain.id)):
            save_sheet(record, villain, sheet, Standing(viewer.user, Role.CONTROL, viewer.rules))
    save_table(record, viewer.table, after.top)
    note_uncovered(record, stage.scene, after.scene)
    if after.pool != stage.pool:
        record.update(viewer.campaign, control_fate=after.pool)
    return after


def stage_for_a_move(viewer: Viewer) -> Stage:
    """Ready for a new move."""
    return replace(stage_of(viewer), key=new_id())


def play(viewer: Viewer, *, intent: Intent) -> Entry | None:
    with changing(viewer, players_too=not intent.move.for_control) as record:
        dice = WatchedDice()
        stage = replace(stage_of(viewer), key=intent.key, random=dice)
        make_and_store(viewer, record, stage, intent.apply)
        return record.write(
            f"table.{intent.name}",
            viewer.table,
            who=who_makes(intent, stage),
            players_may_undo=not (dice.is_thrown or intent.move.reveals or viewer.is_control),
        )


def with_opponent(stage: Stage, row: Opponent) -> Stage:
    """The table learns only as much of them as has been revealed."""
    figure = row.figure
    if isinstance(figure, Hazard):
        raise Refusal(f"{row} is a hazard. Spring it on someone instead.")
    name = str(row) if intelligence.NAME in row.revealed else ""
    known = tuple(intelligence.uncovered(figure.aspects.values(), row.revealed))
    if isinstance(figure, Agent):
        return scenes.bring_on_villain(stage, str(row.character_id), name, known)
    return scenes.bring_on_minion(stage, figure, name, known, dossier=str(row.id))


def bring_on(viewer: Viewer, *, opponent_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        row = opponent_of(viewer, opponent_id)
        make_and_store(viewer, record, stage_for_a_move(viewer), partial(with_opponent, row=row))
        return record.write("table.brought_on", viewer.table, opponent=str(opponent_id))


def spring_hazard(viewer: Viewer, *, opponent_id: UUID, target: str) -> Entry | None:
    with changing(viewer) as record:
        hazard = opponent_of(viewer, opponent_id).figure
        if not isinstance(hazard, Hazard):
            raise Refusal(f"{hazard.known_as} is not a hazard.")
        stage = stage_for_a_move(viewer)
        make_and_store(viewer, record, stage, partial(hazards.spring, target=target, hazard=hazard))
        return record.write("table.sprung", viewer.table, opponent=str(opponent_id))


def clue_as_played(viewer: Viewer, mission_id: UUID, clue_id: UUID) -> tuple[Act, Clue]:
    """With its act. An optional rule may supply its difficulty."""
    found = plot_of(viewer, mission_id)
    act_id = str(found.clue(clue_id).act_id)
    act = next(each for each in as_played(viewer, found).acts if each.id == act_id)
    return act, next(each for each in act.clues if each.id == str(clue_id))


def call_for_clue(
    viewer: Viewer, *, mission_id: UUID, clue_id: UUID, actors: list[str]
) -> Entry | None:
    with changing(viewer) as record:
        act, clue = clue_as_played(viewer, mission_id, clue_id)
        if not clue.skill:
            raise Refusal(f"“{clue.name}” needs no roll. Mark it on the board.")
        nth = len(act.findings(clue)) + 1
        sought = ClueSought(mission=str(mission_id), clue=clue.id, name=clue.name, nth=nth)
        call = partial(
            rolling.call_for_clue,
            actors=actors,
            skill=clue.skill,
            against=clue.difficulty,
            clue=sought,
        )
        make_and_store(viewer, record, stage_for_a_move(viewer), call)
        return record.write("table.call_for_roll", viewer.table)


def mark_found(viewer: Viewer, *, event: str) -> Entry | None:
    """The clue that a roll was called for, unless the board has credited its maker since."""
    with changing(viewer) as record:
        stage = stage_for_a_move(viewer)
        rolls = earned_clues.rolls_for_clues(stage)
        roll = next((each for each in rolls if each.id == event), None)
        if roll is None or roll.clue is None:
            return None
        sought, finder = roll.clue, UUID(leader_of(roll.acting.id)) if roll.acting.is_team else None
        mission_id, clue_id = UUID(sought.mission), UUID(sought.clue)
        plot = plot_of(viewer, mission_id)
        row = plot.clue(clue_id)
        findings = plot.whole_act(plot.act(row.act_id)).findings(whole_clue(row))
        is_on_the_board = any(mark.agent == roll.acting.id for mark in findings[sought.nth - 1 :])
        is_new = len(findings) < row.times and not is_on_the_board
        times_found = len(findings) + is_new
        next_finding = times_found + 1 if times_found < row.times else None
        close = partial(earned_clues.close_clue, marked=roll, next_finding=next_finding)
        make_and_store(viewer, record, stage, close)
        found = note_finding(viewer, record, mission_id, clue_id, finder, None) if is_new else None
        return found or record.write("table.clue_closed", viewer.table)
