"""An agent as plain text for a forum or chat, laid out so that it can be read back."""

from collections.abc import Iterator

from swing.formats.stat_blocks.layout import ends_sentence, one_line
from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.aspects import aspect_slots
from swing.rules.agents.held_stunts import HeldStunt
from swing.rules.agents.option_records import record_in_words
from swing.rules.catalogue.articles import Figure
from swing.rules.catalogue.sections import Section
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.rules.mechanics import ladder

_CIRCLE = "O"


def write_stat_block(agent: Agent, rules: HouseRules) -> str:
    """As in the book, the agent is unharmed and has all their FATE."""
    dossier = compile_dossier(agent, rules)
    kit = ", ".join(map(_item, kit_held(agent, rules)))
    stunts = [f"• {_stunt(stunt)}" for stunt in dossier.stunts]
    paragraphs = [
        [agent.known_as, *_identity(dossier), *_aspects(agent, rules)],
        list(_rungs(dossier)),
        # The book has no such label. With it, gadgets and quotes are not second-guessed.
        ["Stunts:", *stunts] if stunts else ["Stunts: None."],
        [f"Equipment: {kit}."] if kit else [],
        list(_figures(dossier)),
        # Last, where the reader cannot take it for aspects or stunts.
        [f"{label}: {text}" for label, text in record_in_words(agent, rules)],
    ]
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in paragraphs if lines) + "\n"


def _identity(dossier: Dossier) -> Iterator[str]:
    yield f"Concept: {dossier.agent.concept}"
    if not dossier.agent.villain:
        yield f"Section: {_section(dossier.section)}"
    if dossier.cover_section:
        yield f"Cover section: {_section(dossier.cover_section)}"


def _section(section: Section | None) -> str:
    return f"Section {section.number} ({section.name})" if section else ""


def _aspects(agent: Agent, rules: HouseRules) -> Iterator[str]:
    """The bullets tell them apart even if a forum runs the lines together."""
    for slot in aspect_slots(agent, rules):
        if text := agent.aspects.get(slot):
            yield f"{slot.capitalize()}: {text}" if slot in FIXED_SLOTS else f"• {text}"


def _rungs(dossier: Dossier) -> Iterator[str]:
    if not dossier.rungs:
        yield "Skills: None."
    for rung in dossier.rungs:
        names = ", ".join(skill.name for skill in rung.skills)
        yield f"{ladder.signed(rung.level)}: {ladder.word(rung.level)}: {names}"


def _stunt(stunt: HeldStunt) -> str:
    line = f"{stunt.with_its_choice} – {stunt.rule}" if stunt.rule else stunt.with_its_choice
    return line if ends_sentence(line) else f"{line}."


def _item(held: HeldItem) -> str:
    if held.name != held.article.name and held.item.key:
        return f"{held.name} ({held.article.name})"
    damage = held.figures.get(Figure.DAMAGE)
    return f"{held.name} ({ladder.signed(damage.value)} Stress)" if damage else held.name


def _figures(dossier: Dossier) -> Iterator[str]:
    for line in dossier.stress:
        yield f"{line.track.capitalize()} Stress: {_CIRCLE * line.circles}"
    refresh = max(dossier.refresh.value, 0)
    yield f"FATE: {_CIRCLE * refresh or 0} Refresh: {refresh}"
