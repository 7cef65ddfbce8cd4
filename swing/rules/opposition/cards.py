"""Any opponent as Control needs it at the table. The page and the printed card both draw this."""

from dataclasses import dataclass, field

from swing.rules import ladder
from swing.rules.agent import Agent
from swing.rules.aspect_lists import in_order
from swing.rules.dossier import compile_dossier
from swing.rules.harm import TrackLine
from swing.rules.held_stunts import HeldStunt
from swing.rules.house_rules import HouseRules
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Arena, Goons, Henchman
from swing.rules.opposition.opponent import Sheet


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    why: str = ""


@dataclass(frozen=True)
class Line:
    name: str
    text: str


@dataclass(frozen=True)
class Card:
    """`lines` hold skills, stunts, effects and equipment. `notes` may be too long for a card."""

    kind: str
    name: str
    concept: str = ""
    figures: list[Figure] = field(default_factory=list)
    tracks: list[TrackLine] = field(default_factory=list)
    aspects: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    notes: str = ""


def card_for(sheet: Agent | Sheet, rules: HouseRules) -> Card:
    if isinstance(sheet, Agent):
        return _villain(sheet, rules)
    if isinstance(sheet, Hazard):
        return _hazard(sheet, rules)
    return _minion(sheet, rules)


def aspects_of(sheet: Agent | Sheet) -> list[str]:
    return [] if isinstance(sheet, Hazard) else in_order(sheet.aspects)


def _written(*lines: Line) -> list[Line]:
    return [line for line in lines if line.text]


def _stunt_line(stunt: HeldStunt) -> Line:
    choice = stunt.choice
    return Line(f"{stunt.name} ({choice})" if choice else stunt.name, stunt.rule)


def _skills_line(sheet: Sheet, rules: HouseRules) -> Line:
    return Line("Skills", ", ".join(map(rules.skill_name, sheet.skills)))


def _villain(villain: Agent, rules: HouseRules) -> Card:
    dossier = compile_dossier(villain, rules)
    skills = (
        f"{skill.name} {ladder.signed(rung.level)}"
        for rung in dossier.rungs
        for skill in rung.skills
    )
    return Card(
        kind="Villain",
        name=villain.known_as,
        concept=villain.concept,
        figures=[Figure("FATE", str(dossier.fate))],
        tracks=[
            TrackLine(line.track.capitalize(), line.circles, line.marked) for line in dossier.stress
        ],
        aspects=[line.text for line in dossier.aspects if line.text],
        lines=_written(
            Line("Skills", ", ".join(skills)),
            *map(_stunt_line, dossier.stunts),
            *(Line(f"{hurt.slot.name} consequence", hurt.text) for hurt in dossier.consequences),
        ),
        notes=villain.notes,
    )


def _minion(minion: Henchman | Goons, rules: HouseRules) -> Card:
    if isinstance(minion, Henchman):
        figures = [Figure(each.capitalize(), ladder.signed(minion.arenas[each])) for each in Arena]
        figures.append(Figure("FATE", str(minion.fate.value), minion.fate.reasons))
        track = TrackLine("Stress", minion.stress)
    else:
        figures = [
            Figure("Quality", ladder.signed(minion.quality)),
            Figure("Together", ladder.signed(minion.bonus.value), minion.bonus.reasons),
            Figure("Good at", minion.arena.capitalize()),
        ]
        track = TrackLine("One stress each", minion.count)
    stunts = (HeldStunt(taken, rules.stunts.get(taken.key or "")) for taken in minion.stunts)
    return Card(
        kind=minion.kind.capitalize(),
        name=minion.known_as,
        concept=minion.concept,
        figures=figures,
        tracks=[track],
        aspects=aspects_of(minion),
        lines=_written(
            _skills_line(minion, rules),
            *map(_stunt_line, stunts),
            Line("Equipment", minion.equipment),
        ),
        notes=minion.notes,
    )


def _hazard(hazard: Hazard, rules: HouseRules) -> Card:
    book = hazard.rules
    effects = (book.effects[key] for key in hazard.effects)
    return Card(
        kind=book.name,
        name=hazard.known_as,
        concept=hazard.detail,
        figures=[
            Figure(name.capitalize(), ladder.rung(hazard.rating(name))) for name in book.ratings
        ],
        lines=_written(
            _skills_line(hazard, rules),
            *(Line(effect.name, effect.rule) for effect in effects),
            Line("Catching it", book.rule),
        ),
        notes=hazard.notes,
    )
