"""Deeds that patch up a person, or get more out of a machine."""

from collections.abc import Iterator
from functools import partial

from swing.rules.agents import figures
from swing.rules.basics.text import LONGEST_LINE, counted
from swing.rules.catalogue import deeds
from swing.rules.condition import healing
from swing.rules.kit.wear import ruin
from swing.rules.mechanics.harm import Track
from swing.rules.table.deeds.choices import Choice, Moment
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.aspects import Aspect, add_aspect_on, with_free_use
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import Vehicle, chase_of, vehicle_of, with_runner

MOST_TUNING = 3


def heal_stress(moment: Moment[deeds.HealsStress]) -> Iterator[Choice]:
    actor = moment.actor

    def play(track: Track, stage: Stage, _: str) -> Stage:
        return stage.with_stress(actor.id, track, max(actor.marked(track) - moment.deed.stress, 0))

    for track in [Track.PHYSICAL] if actor.minion else Track:
        if healed := min(actor.marked(track), moment.deed.stress):
            words = f"{healed} {track} stress"
            yield Choice(track, words, partial(play, track), f"Clears {words}.")


def treat(moment: Moment[deeds.Treats]) -> Iterator[Choice]:
    """The difficulty is the consequence's level."""
    actor, rules = moment.actor, moment.stage.rules

    def play(about: str, target: str, difficulty: int, stage: Stage, _: str) -> Stage:
        roll = new_roll(stage, actor, moment.deed.skill, difficulty, Aim.TREAT)
        begun = moment.begun(roll, takes_action=True)
        return put_on_table(stage, begun.but(about=f"To treat {about}", target=target))

    patients = (each for each in moment.stage.present if each.is_agent and each is not actor)
    for patient in patients if actor.is_team else ():
        borne = patient.sheet.condition.consequences
        for slot in figures.consequence_slots(patient.sheet, rules):
            if slot.id in borne and healing.days_left(patient.sheet, slot, rules):
                about = f"{patient.name}: “{borne[slot.id].text}”"
                target = f"{patient.id}/{slot.id}"
                yield Choice(target, about, partial(play, about, target, slot.severity.level))


def settle_treatment(stage: Stage, roll: Roll) -> Stage:
    """Only the best treatment counts."""
    patient, _, slot = roll.target.partition("/")
    sheet, shifts = stage.sheets.get(patient), roll.shifts or 0
    wound = sheet and sheet.condition.consequences.get(slot)
    if not wound or shifts <= wound.steps_treated:
        return stage.with_news(roll, "It heals no sooner.")
    steps = min(shifts, healing.MOST_STEPS_TREATED)
    treated = partial(healing.treat, slot_id=slot, steps=steps, rules=stage.rules)
    news = f"It heals {counted(steps, 'step')} sooner."
    return stage.with_sheet(patient, treated).with_news(roll, news)


def _own_sides_vehicles(moment: Moment[deeds.Deed]) -> Iterator[tuple[str, Vehicle]]:
    stage = moment.stage
    for key, runner in stage.scene.runners.items():
        is_ours = stage.actor(runner.actor).is_team == moment.actor.is_team
        if is_ours and not runner.outcome and (vehicle := vehicle_of(stage, key)):
            yield key, vehicle


def mend_machine(moment: Moment[deeds.MendsMachine]) -> Iterator[Choice]:
    """A wreck runs on in the chase. Any other machine's new life is an aspect, free to use."""
    actor, deed = moment.actor, moment.deed
    turns = max(actor.level(deed.skill), 1)
    spell = "one last time" if deed.ruins_it else f"for {counted(turns, 'turn')}"

    def keep_going(key: str, vehicle: Vehicle, stage: Stage, _: str) -> Stage:
        if deed.ruins_it:
            owner = chase_of(stage).runners[key].owner
            stage = stage.with_sheet(owner, partial(ruin, held=vehicle.held))
        return with_runner(stage, key, runs_for=turns, is_ruined=deed.ruins_it)

    def restart(stage: Stage, text: str) -> Stage:
        words = f"{text}, working {spell}"[-LONGEST_LINE:]
        return with_free_use(add_aspect_on(stage, "", words, hidden=False), Aspect(words), actor.id)

    for key, vehicle in _own_sides_vehicles(moment):
        runner = chase_of(moment.stage).runners[key]
        owner = moment.stage.sheets.get(runner.owner)
        is_ruined = runner.is_ruined or (owner and runner.item in owner.condition.ruined)
        if vehicle.is_wrecked and not is_ruined:
            name = vehicle.held.name
            yield Choice(key, name, partial(keep_going, key, vehicle), f"{name} runs {spell}.")
    news = f"{{}} works {spell}."
    yield Choice("other", "Some other machine", restart, news, asks="The machine")


def push_machine(moment: Moment[deeds.PushesMachine]) -> Iterator[Choice]:
    def play(key: str, tuned: int, stage: Stage, _: str) -> Stage:
        return with_runner(stage, key, tuned=tuned)

    trades = {1: "+1 speed, −1 manoeuvre", -1: "+1 manoeuvre, −1 speed"}
    for key, vehicle in _own_sides_vehicles(moment):
        for change, words in trades.items():
            tuned = chase_of(moment.stage).runners[key].tuned + change
            if abs(tuned) <= MOST_TUNING:
                label = f"{vehicle.held.name}: {words}"
                yield Choice(f"{key}/{change}", label, partial(play, key, tuned), f"{label}.")
