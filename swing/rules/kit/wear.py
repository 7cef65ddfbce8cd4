"""Harm to kit. Companions recover as agents do, and machines and armour only when repaired."""

from dataclasses import dataclass

from swing.rules.agents.agent import Agent, Wear, with_slot_written
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure, Kind
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, held_item
from swing.rules.mechanics.harm import LONGEST_TRACK, Severity, TrackLine

# A companion has the one track, for every kind of harm.
LIVING_TRACK = "stress"


@dataclass(frozen=True)
class WearSlot:
    id: str
    severity: Severity
    text: str

    @property
    def name(self) -> str:
        return f"{self.severity.capitalize()} · {self.severity.absorbs}"


def wear_of(agent: Agent, item_id: str) -> Wear:
    return agent.condition.wear.get(item_id, Wear())


def with_wear(agent: Agent, item_id: str, wear: Wear) -> Agent:
    """Nothing is stored for an item that is unharmed."""
    marked = wear.but(stress={track: marks for track, marks in wear.stress.items() if marks})
    worn = agent.condition.wear | {item_id: marked}
    kept = {id_: each for id_, each in worn.items() if each != Wear()}
    return agent.with_condition(wear=kept)


def _track_lengths(held: HeldItem) -> dict[str, int]:
    if held.article.kind is Kind.COMPANION:
        # Minions fall one to a point.
        return {LIVING_TRACK: held.figure(Figure.NUMBER) or held.figure(Figure.QUALITY)}
    return {each.value: held.figure(each) for each in (Figure.PHYSICAL, Figure.SYSTEM)}


def tracks_of(held: HeldItem, wear: Wear) -> list[TrackLine]:
    """A track may have shrunk since it was marked."""
    lengths = {track: min(length, LONGEST_TRACK) for track, length in _track_lengths(held).items()}
    return [
        TrackLine(track, length, min(wear.stress.get(track, 0), length))
        for track, length in lengths.items()
        if length > 0
    ]


def severities_of(held: HeldItem, wear: Wear) -> dict[str, Severity]:
    """By slot. One that the rules have since taken away stays while something is written in it."""
    return held.slots | {
        slot: Severity.MINOR for slot in wear.consequences if slot not in held.slots
    }


def slots_of(held: HeldItem, wear: Wear) -> list[WearSlot]:
    texts = {slot: each.text for slot, each in wear.consequences.items()}
    slots = severities_of(held, wear).items()
    return [WearSlot(slot, severity, texts.get(slot, "")) for slot, severity in slots]


def is_in_working_order(agent: Agent, held: HeldItem) -> bool:
    """A device that has taken a consequence for its owner is destroyed."""
    is_destroyed = held.article.kind is Kind.DEVICE and wear_of(agent, held.id).consequences
    return not (is_destroyed or held.id in agent.condition.ruined)


def ruin(agent: Agent, held: HeldItem) -> Agent:
    """A signature item is always replaced."""
    ruined = {*agent.condition.ruined, held.id}
    return agent if held.is_signature else agent.with_condition(ruined=tuple(sorted(ruined)))


def _check_repairable(agent: Agent, item_id: str) -> None:
    if item_id in agent.condition.ruined:
        raise Refusal("That is beyond repair. Take it out of the kit, and draw another.")


def mark_stress(agent: Agent, item_id: str, track: str, marks: int, rules: HouseRules) -> Agent:
    held, wear = held_item(agent, item_id, rules), wear_of(agent, item_id)
    circles = {each.track: each.circles for each in tracks_of(held, wear)}
    if track not in circles:
        raise Refusal(f"{held.name} has no stress track called “{track}”.")
    if marks < wear.stress.get(track, 0):
        _check_repairable(agent, item_id)
    if not 0 <= marks <= circles[track]:
        raise Refusal(f"That track of {held.name} runs from 0 to {circles[track]}.")
    return with_wear(agent, item_id, wear.but(stress=wear.stress | {track: marks}))


def write_consequence(agent: Agent, item_id: str, slot: str, text: str, rules: HouseRules) -> Agent:
    """Blank text clears the slot."""
    held, wear = held_item(agent, item_id, rules), wear_of(agent, item_id)
    if slot not in severities_of(held, wear):
        raise Refusal(f"{held.name} has no consequence slot called “{slot}”.")
    written = with_slot_written(wear.consequences, slot, text)
    return with_wear(agent, item_id, wear.but(consequences=written))


def repair(agent: Agent, item_id: str) -> Agent:
    _check_repairable(agent, item_id)
    return with_wear(agent, item_id, Wear())


def forget(agent: Agent, item_id: str) -> Agent:
    """So that the next item with its id starts new."""
    ruined = tuple(each for each in agent.condition.ruined if each != item_id)
    return repair(agent.with_condition(ruined=ruined), item_id)


def clear_companions_stress(agent: Agent) -> Agent:
    for item_id, wear in agent.condition.wear.items():
        agent = with_wear(agent, item_id, wear.but(stress=wear.stress | {LIVING_TRACK: 0}))
    return agent


def without_lost_slots(agent: Agent, item_id: str, rules: HouseRules) -> Agent:
    """A machine's consequence goes with the slot that held it."""
    held, wear = held_item(agent, item_id, rules), wear_of(agent, item_id)
    slots = severities_of(held, wear) if held.article.kind is Kind.COMPANION else held.slots
    kept = {slot: each for slot, each in wear.consequences.items() if slot in slots}
    return with_wear(agent, item_id, wear.but(consequences=kept))
