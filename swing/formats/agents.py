"""Reading and writing `swing-agent` files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from swing.formats.agent_shape import FORMAT, VERSION, AgentFile, ConditionPart, PrintedPart
from swing.formats.common_shape import HistoryPart, filled, keys_by_spelling, write_consequence
from swing.formats.kit import read_kit, write_kit
from swing.formats.options import read_records
from swing.formats.reading import Unreadable, ignored_keys, read_file, without_repeats
from swing.formats.writing import write_picture
from swing.rules.agents import figures
from swing.rules.agents.agent import FIXED_SLOTS, Agent, Ailment, Condition, Consequence, LedgerLine
from swing.rules.agents.aspects import aspect_slots, free_slot
from swing.rules.agents.held_stunts import HeldStunt, stunts_held
from swing.rules.agents.skills import best_skills
from swing.rules.agents.stunts import own_stunt, take_stunt
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import alike, fold
from swing.rules.condition.play import add_temporary_aspect
from swing.rules.creation.review import review
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track

_WORDS = ("name", "player", "concept", "languages", "appearance", "background", "notes")


@dataclass(frozen=True)
class ReadAgent:
    agent: Agent
    rules: HouseRules
    review: Review
    portrait: bytes = b""
    history: Sequence[HistoryPart] = ()


def read_agent(content: bytes) -> ReadAgent:
    """Raises Unreadable for a broken file. Broken rules are in the review."""
    return agent_in(read_file(content, AgentFile))


def agent_in(file: AgentFile) -> ReadAgent:
    rules = file.house_rules
    aspects = _read_aspects(file)
    agent = Agent(
        **{field: getattr(file, field) for field in _WORDS},
        villain=file.villain,
        section=file.section,
        cover_section=file.cover_section,
        sessions_played=file.sessions_played,
        aspects=aspects,
        secret_aspects=tuple(
            sorted(slot for slot, text in aspects.items() if text in file.aspects.secret)
        ),
        skills=_read_skills(file),
        ledger=_read_ledger(file),
        session_points=file.session_points,
        redraft_totals=file.redraft_totals,
        options=read_records("options", file.options),
    )
    agent = _read_condition(_read_stunts(agent, file), file.condition, rules)
    agent = read_kit(agent, file.kit, rules)

    found = review(agent.but(commissioned=bool(file.commissioned)), rules)
    # A file that does not say it is a draft is taken to be finished, if it is legal.
    is_finished = found.legal and file.commissioned is not False
    agent = agent.but(commissioned=is_finished and not agent.villain)
    notes = (*found.notes, *_misprints(agent, file.printed, rules), *ignored_keys(file))
    return ReadAgent(agent, rules, Review(found.problems, notes), file.portrait, file.history)


def _read_aspects(file: AgentFile) -> dict[str, str]:
    fixed = {slot: getattr(file.aspects, slot) for slot in FIXED_SLOTS}
    written = [text for text in file.aspects.free if text]
    free = {free_slot(number): text for number, text in enumerate(written, start=1)}
    return {slot: text for slot, text in fixed.items() if text} | free


def _read_skills(file: AgentFile) -> dict[str, int]:
    """An unknown skill is kept as it was written, for the review to point out."""
    keys = keys_by_spelling(file.house_rules.skills.values())
    levels = [(keys.get(fold(name), name), level) for name, level in file.skills.items()]
    return {skill: level for skill, level in without_repeats(levels).items() if level}


def _read_ledger(file: AgentFile) -> tuple[LedgerLine, ...]:
    lines = [
        part.as_stored(LedgerLine, id=part.id or f"line-{number}")
        for number, part in enumerate(file.ledger, start=1)
    ]
    return tuple(without_repeats([(line.id, line) for line in lines]).values())


def _read_stunts(agent: Agent, file: AgentFile) -> Agent:
    rules = file.house_rules
    keys = keys_by_spelling(rules.stunts.values())
    for stunt in file.stunts:
        if not stunt.rule and (key := keys.get(fold(stunt.name))):
            agent = take_stunt(agent, key, rules, choice=stunt.choice)
        else:
            own = own_stunt(agent, stunt.name, stunt.rule).but(choice=stunt.choice)
            agent = agent.but(stunts=(*agent.stunts, own))
    return agent


def _slot_names(agent: Agent, rules: HouseRules) -> dict[str, str]:
    """Each consequence slot's id, by its name in a file: "minor", or "minor physical 2"."""
    ids: dict[str, str] = {}
    for slot in figures.consequence_slots(agent, rules):
        name = slot.name.lower()
        earlier = sum(taken.startswith(name) for taken in ids) if slot.track else 0
        ids[f"{name} {earlier + 1}" if earlier else name] = slot.id
    return ids


def _read_consequences(
    agent: Agent, part: ConditionPart, rules: HouseRules
) -> dict[str, Consequence]:
    slots = _slot_names(agent, rules)
    written = without_repeats([(name.lower(), each) for name, each in part.consequences.items()])
    if unknown := written.keys() - slots.keys():
        raise Unreadable(
            f"“condition.consequences.{min(unknown)}” is none of the slots: {', '.join(slots)}."
        )
    return {slots[name]: each.as_stored(Consequence) for name, each in written.items() if each.text}


def _read_condition(agent: Agent, part: ConditionPart, rules: HouseRules) -> Agent:
    used = [
        stunt.taken.id
        for stunt in stunts_held(agent, rules)
        if any(alike(stunt.name, name) for name in part.used_stunts)
    ]
    condition = Condition(
        fate=part.fate,
        swing_dice=part.swing_dice,
        stress={track: getattr(part.stress, track) for track in Track},
        consequences=_read_consequences(agent, part, rules),
        used_stunts=tuple(sorted(used)),
        ailments=tuple(each.as_stored(Ailment) for each in part.ailments),
    )
    agent = agent.but(condition=condition)
    for text in filter(None, part.temporary_aspects):
        agent = add_temporary_aspect(agent, text)
    return agent


def _misprints(agent: Agent, printed: PrintedPart, rules: HouseRules) -> Iterator[Problem]:
    totals = {track.value: figures.stress_track(agent, track, rules) for track in Track}
    return printed.misprints(totals | {"refresh": figures.refresh(agent)})


def agent_file_data(agent: Agent, rules: HouseRules, portrait: bytes = b"") -> dict[str, Any]:
    """Optional keys with nothing to say are left out."""
    free = [slot for slot in aspect_slots(agent, rules) if slot not in FIXED_SLOTS]
    required = {
        "format": FORMAT,
        "version": VERSION,
        "name": agent.name,
        "concept": agent.concept,
        "section": agent.section,
        "aspects": {slot: agent.aspects.get(slot, "") for slot in FIXED_SLOTS}
        | {"free": [agent.aspects[slot] for slot in free if slot in agent.aspects]}
        | filled(
            {"secret": [agent.aspects[s] for s in agent.secret_aspects if s in agent.aspects]}
        ),
        "skills": {rules.skill_name(skill): agent.level(skill) for skill in best_skills(agent)},
        "stunts": [_write_stunt(stunt) for stunt in stunts_held(agent, rules)],
        "commissioned": agent.commissioned,
    }
    if agent.villain:
        required = _as_a_villains(required)
    optional = {
        "cover_section": agent.cover_section,
        **{field: getattr(agent, field) for field in _WORDS},
        "kit": write_kit(agent, rules),
        "sessions_played": agent.sessions_played,
        "session_points": {key: on.isoformat() for key, on in sorted(agent.session_points.items())},
        "ledger": [line.model_dump(mode="json", exclude_defaults=True) for line in agent.ledger],
        "condition": _write_condition(agent, rules),
        "redraft_totals": agent.redraft_totals and dict(agent.redraft_totals),
        "options": agent.options,
        "house_rules": rules.model_dump(mode="json", exclude_defaults=True),
        "portrait": write_picture(portrait),
    }
    return required | filled(optional)


def _as_a_villains(required: dict[str, Any]) -> dict[str, Any]:
    heading = {"format": FORMAT, "version": VERSION, "villain": True}
    kept = {key: each for key, each in required.items() if key not in ("section", "commissioned")}
    return heading | kept | {"aspects": {"free": required["aspects"]["free"]}}


def _write_stunt(stunt: HeldStunt) -> str | dict[str, str]:
    details = filled({"choice": stunt.taken.choice, "rule": stunt.taken.rule})
    return {"name": stunt.name, **details} if details else stunt.name


def _write_condition(agent: Agent, rules: HouseRules) -> dict[str, Any]:
    condition = agent.condition
    marks = {
        "swing_dice": condition.swing_dice,
        "stress": filled(
            {track.value: figures.marked_stress(agent, track, rules) for track in Track}
        ),
        "consequences": {
            name: write_consequence(condition.consequences[slot])
            for name, slot in _slot_names(agent, rules).items()
            if slot in condition.consequences
        },
        "temporary_aspects": [aspect.text for aspect in condition.temporary_aspects],
        "ailments": [n.model_dump(mode="json", exclude_defaults=True) for n in condition.ailments],
        "used_stunts": [
            stunt.name
            for stunt in stunts_held(agent, rules)
            if stunt.taken.id in condition.used_stunts
        ],
    }
    fate = {} if condition.fate is None else {"fate": condition.fate}
    return fate | filled(marks)
