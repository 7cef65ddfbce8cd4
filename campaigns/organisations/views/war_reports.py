"""Words for what happened in a week of war."""

from collections.abc import Mapping
from dataclasses import dataclass

from swing.rules.basics.text import counted
from swing.rules.mechanics import ladder
from swing.rules.wars.turns_taken import Mend, WarHit, WarMove, WarRoll, WarTurn
from swing.rules.wars.war_week import enemy_of


@dataclass(frozen=True)
class Report:
    headline: str
    outcome: str
    rolls: list[tuple[str, WarRoll]]
    difficulty: str


def report(move: WarMove, sides: tuple[str, str], names: Mapping[str, str]) -> Report:
    name, enemy = names[sides[move.side]], names[sides[enemy_of(move.side)]]
    headline, outcome = _told(move, name, enemy, names)
    rolls = [(who, roll) for who, roll in ((name, move.roll), (enemy, move.defence)) if roll]
    difficulty = ladder.rung(move.difficulty) if move.turn is WarTurn.REPAIR else ""
    return Report(headline, outcome, rolls, difficulty)


def _told(move: WarMove, name: str, enemy: str, names: Mapping[str, str]) -> tuple[str, str]:
    if move.mend:
        verb = "heals" if move.turn is WarTurn.HEAL else "tries a repair"
        return f"{name} {verb}", _mended(move.mend, names[move.mend.target])
    if move.turn is WarTurn.SECRECY:
        found = "It is found, and can be attacked from now on." if move.shifts >= 0 else ""
        return f"{name} hunts for {enemy}", found or "The trail goes cold."
    headline = f"{name} attacks"
    if move.mission:
        headline += f", played out as “{move.mission_name}”"
    if move.hit:
        return headline, _struck(move.hit, names[move.hit.target])
    cost = " That costs the alliance 1 Cohesion." if move.cost_cohesion else ""
    return headline, f"{enemy} beats it off.{cost}"


def _mended(mend: Mend, target: str) -> str:
    if not mend.amount:
        return f"It fails to mend {mend.skill_name or f'any {mend.track} stress'}."
    if mend.track:
        return f"{target} loses {mend.amount} {mend.track} stress."
    return f"{target} gains a level of {mend.skill_name}."


def _struck(hit: WarHit, target: str) -> str:
    harms = [f"takes {hit.stress} {hit.track} stress" if hit.stress else "takes no stress"]
    if hit.levels_lost:
        harms.append(f"loses {counted(hit.levels_lost, 'level')} of {hit.skill_name}")
    sentences = [f"{target} {' and '.join(harms)}."]
    if hit.absorbed:
        sentences.append(f"Consequences absorb {min(hit.absorbed, hit.stress)}.")
    if hit.takes_out:
        sentences.append("That takes it out.")
    return " ".join(sentences)
