"""Any opponent as Control needs it at the table. The page and the printed card both draw this."""

from dataclasses import dataclass, field

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import HeldStunt
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import TrackLine
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.opposition.opponent import Sheet


@dataclass(frozen=True)
class CardFigure:
    name: str
    value: str
    why: str = ""


@dataclass(frozen=True)
class CardLine:
    name: str
    text: str


@dataclass(frozen=True)
class OpponentCard:
    """`lines` hold skills, stunts, effects and equipment. `notes` may be too long for a card."""

    kind: str
    name: str
    concept: str = ""
    figures: list[CardFigure] = field(default_factory=list)
    tracks: list[TrackLine] = field(default_factory=list)
    aspects: list[str] = field(default_factory=list)
    lines: list[CardLine] = field(default_factory=list)
    notes: str = ""
    # A small JPEG, for print.
    photo: bytes = b""


def card_for(sheet: Agent | Sheet, rules: HouseRules) -> OpponentCard:
    if isinstance(sheet, Agent):
        return _villain(sheet, rules)
    if isinstance(sheet, Hazard):
        return _hazard(sheet, rules)
    return _minion(sheet, rules)


def aspects_of(sheet: Agent | Sheet) -> list[str]:
    return [] if isinstance(sheet, Hazard) else in_order(sheet.aspects)


def _written(*lines: CardLine) -> list[CardLine]:
    return [line for line in lines if line.text]


def _stunt_line(stunt: HeldStunt) -> CardLine:
    return CardLine(stunt.with_its_choice, stunt.rule)


def _skills_line(sheet: Sheet, rules: HouseRules) -> CardLine:
    return CardLine("Skills", ", ".join(map(rules.skill_name, sheet.skills)))


def _villain(villain: Agent, rules: HouseRules) -> OpponentCard:
    dossier = compile_dossier(villain, rules)
    skills = (
        f"{skill.name} {ladder.signed(rung.level)}"
        for rung in dossier.rungs
        for skill in rung.skills
    )
    return OpponentCard(
        kind="Villain",
        name=villain.known_as,
        concept=villain.concept,
        figures=[CardFigure("FATE", str(dossier.fate))],
        tracks=[
            TrackLine(line.track.capitalize(), line.circles, line.marked) for line in dossier.stress
        ],
        aspects=[line.text for line in dossier.aspects if line.text],
        lines=_written(
            CardLine("Skills", ", ".join(skills)),
            *map(_stunt_line, dossier.stunts),
            *(
                CardLine(f"{hurt.slot.name} consequence", hurt.text)
                for hurt in dossier.consequences
            ),
        ),
        notes=villain.notes,
    )


def _minion(minion: Henchman | Goons, rules: HouseRules) -> OpponentCard:
    if isinstance(minion, Henchman):
        figures = [
            CardFigure(each.capitalize(), ladder.signed(minion.arenas[each])) for each in Arena
        ]
        figures.append(CardFigure("FATE", str(minion.fate.value), minion.fate.reasons))
        track = TrackLine("Stress", minion.stress)
    else:
        figures = [
            CardFigure("Quality", ladder.signed(minion.quality)),
            CardFigure("Together", ladder.signed(minion.bonus.value), minion.bonus.reasons),
            CardFigure("Good at", minion.arena.capitalize()),
        ]
        track = TrackLine("One stress each", minion.count)
    stunts = (HeldStunt(taken, rules.stunts.get(taken.key or "")) for taken in minion.stunts)
    return OpponentCard(
        kind=minion.kind.capitalize(),
        name=minion.known_as,
        concept=minion.concept,
        figures=figures,
        tracks=[track],
        aspects=aspects_of(minion),
        lines=_written(
            _skills_line(minion, rules),
            *map(_stunt_line, stunts),
            CardLine("Equipment", minion.equipment),
        ),
        notes=minion.notes,
    )


def _hazard(hazard: Hazard, rules: HouseRules) -> OpponentCard:
    book = hazard.rules
    effects = (book.effects[key] for key in hazard.effects)
    return OpponentCard(
        kind=book.name,
        name=hazard.known_as,
        concept=hazard.detail,
        figures=[
            CardFigure(name.capitalize(), ladder.rung(hazard.rating(name))) for name in book.ratings
        ],
        lines=_written(
            _skills_line(hazard, rules),
            *(CardLine(effect.name, effect.rule) for effect in effects),
            CardLine("Catching it", book.rule),
        ),
        notes=hazard.notes,
    )
