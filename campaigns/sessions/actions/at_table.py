"""Moves at the table, and the few actions that join it to the rest of the campaign."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.tabletop import table_in
from campaigns.missions.actions.running import note_finding
from campaigns.missions.plots import as_played, plot_of, whole_clue
from campaigns.organisations.loading import opponent_of
from campaigns.sessions.table.staging import last_step, sheets_in, stage_of
from characters.dice.moves import Intent, key_for
from characters.dice.tables import WatchedDice, store, who_makes
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.opposition.hazards import Hazard
from swing.rules.organisations import intelligence
from swing.rules.table import perils, rolling, scenes
from swing.rules.table.events import ClueSought, Roll
from swing.rules.table.making_moves import make_move
from swing.rules.table.stage import Stage


def make(access: Access, record: Recorder, stage: Stage, move: Callable[[Stage], Stage]) -> Stage:
    """Makes a move and stores what comes of it. The caller writes the entry."""
    after = make_move(stage, move)
    if after is not stage:
        store(record, table_in(access), sheets_in(access), after)
    if after.pool != stage.pool:
        record.update(access.campaign, control_fate=after.pool)
    return after


def staged(access: Access, *request: object) -> Stage:
    return replace(stage_of(access), key=key_for(*request))


def play(access: Access, intent: Intent) -> Entry | None:
    with acting(access, players_too=not intent.move.for_control) as record:
        dice = WatchedDice()
        stage = replace(stage_of(access), key=intent.key, random=dice)
        make(access, record, stage, intent.apply)
        entry = access.memory[last_step] = record.write(
            f"table.{intent.name}",
            table_in(access),
            who=who_makes(intent, stage),
            players_may_undo=not (dice.is_thrown or intent.move.reveals or access.is_control),
        )
    return entry


def bring_on(access: Access, key: str, opponent_id: UUID) -> Entry | None:
    """The table learns only as much of them as has been revealed."""
    with acting(access) as record:
        row = opponent_of(access, opponent_id)
        figure = row.figure
        if isinstance(figure, Hazard):
            raise Refusal(f"{row} is a hazard. Spring it on someone instead.")
        name = str(row) if intelligence.NAME in row.revealed else ""
        known = tuple(intelligence.uncovered(figure.aspects.values(), row.revealed))
        if isinstance(figure, Agent):
            move = partial(scenes.bring_on_villain, sheet_id=str(row.character_id))
        else:
            move = partial(scenes.bring_on_minion, minion=figure)
        stage = staged(access, key, opponent_id)
        make(access, record, stage, partial(move, known_as=name, known=known))
        return record.write("table.brought_on", table_in(access), opponent=str(opponent_id))


def spring_hazard(access: Access, key: str, opponent_id: UUID, target: str) -> Entry | None:
    with acting(access) as record:
        hazard = opponent_of(access, opponent_id).figure
        if not isinstance(hazard, Hazard):
            raise Refusal(f"{hazard.known_as} is not a hazard.")
        stage = staged(access, key, opponent_id, target)
        make(access, record, stage, partial(perils.spring, target=target, hazard=hazard))
        return record.write("table.sprung", table_in(access), opponent=str(opponent_id))


def call_for_clue(
    access: Access, mission_id: UUID, clue_id: UUID, key: str, actors: list[str]
) -> Entry | None:
    with acting(access) as record:
        found = plot_of(access, mission_id)
        row = found.clue(clue_id)
        if not row.skill:
            raise Refusal(f"“{row}” needs no roll. Mark it on the board.")
        act_id = str(found.act(row.act_id).id)
        act = next(each for each in as_played(access, found).acts if each.id == act_id)
        clue = next(each for each in act.clues if each.id == str(clue_id))
        findings = act.findings(clue)
        sought = ClueSought(
            mission=str(mission_id), clue=str(clue_id), name=row.name, nth=len(findings) + 1
        )
        call = partial(
            rolling.call_for_clue,
            actors=actors,
            skill=row.skill,
            against=clue.difficulty,
            clue=sought,
        )
        make(access, record, staged(access, key, clue_id, actors), call)
        return record.write("table.call_for_roll", table_in(access))


def mark_found(access: Access, event_id: str) -> Entry | None:
    """The clue that a roll was called for, unless the board has credited its maker since."""
    with acting(access) as record:
        stage = staged(access, "found", event_id)
        rolls = (each for each in stage.top.events if isinstance(each, Roll))
        roll = next((each for each in rolls if each.id == event_id), None)
        if roll is None or roll.clue is None:
            return None
        sought, finder = roll.clue, UUID(roll.acting.id) if roll.acting.is_team else None
        mission_id, clue_id = UUID(sought.mission), UUID(sought.clue)
        plot = plot_of(access, mission_id)
        row = plot.clue(clue_id)
        findings = plot.whole_act(plot.act(row.act_id)).findings(whole_clue(row))
        is_on_the_board = any(mark.agent == roll.acting.id for mark in findings[sought.nth - 1 :])
        is_new = len(findings) < row.times and not is_on_the_board
        times_found = len(findings) + is_new
        next_finding = times_found + 1 if times_found < row.times else None
        close = partial(rolling.close_clue, marked=roll, next_finding=next_finding)
        make(access, record, stage, close)
        found = note_finding(access, record, mission_id, clue_id, finder, None) if is_new else None
        return found or record.write("table.clue_closed", table_in(access))
