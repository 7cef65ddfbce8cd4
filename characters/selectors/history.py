"""An agent's journal entries, and the words for them."""

from typing import Any

from django.db.models import Q, QuerySet

from characters.dice.moves import DICE_MOVES, wording_of
from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.rules.agents.aspects import slot_name
from swing.rules.catalogue.articles import Origin
from swing.rules.catalogue.equipment import book_advances
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

WORDING = {
    "agent.started": "Started a new agent",
    "agent.imported": "Imported the agent",
    "agent.copied": "Copied from another agent",
    "agent.described": "Changed the {field}",
    "agent.commissioned": "Commissioned the agent",
    "agent.redrafted": "Went back to draft",
    "agent.deleted": "Deleted the agent",
    "agent.restored": "Restored the agent",
    "eric.recruited": "ERIC recruited the agent",
    "eric.dealt": "ERIC dealt {line}",
    "eric.chose": "ERIC filled in the {step}",
    "section.joined": "Joined {section}",
    "section.covered": "Took {section} as cover",
    "aspect.written": "{wrote} {slot}",
    "villain.aspect_written": "{wrote} {villains_slot}",
    "skill.set": "Set {skill} to {level}",
    "stunt.taken": "Took {key}",
    "stunt.invented": "Invented a stunt",
    "stunt.reworded": "Wrote the details of {key}",
    "stunt.dropped": "Dropped {key}",
    "kit.claimed": "Claimed the standard issue",
    "item.drawn": "Added {item} to the kit",
    "item.designed": "Designed an item",
    "item.redesigned": "Changed the design of an item",
    "item.removed": "Removed {item} from the kit",
    "item.described": "Changed the {field} of {item}",
    "item.origin_set": "Made {item} a work of {origin}",
    "item.decided": "Made a choice for {item}",
    "item.advanced": "Fitted {advance} to {item}",
    "item.stripped": "Took {advance} off {item}",
    "item.paid_for": "Put the {key} stunt to {item}",
    "item.freed": "Took the {key} stunt off {item}",
    "item.stressed": "Set the stress of {item} to {marks}",
    "item.harmed": "{wrote} a consequence of {item}",
    "item.repaired": "Cleared the harm to {item}",
    "gadget.issued": "Was issued a gadget for a mission",
    "gadget.recalled": "Handed back a mission’s gadget",
    "stunt.dropped_kit_kept": "Dropped {key}. What it paid for is still in the kit",
    "stress.marked": "Set {track} stress to {marks}",
    "stress.cleared": "Cleared all stress",
    "fate.set": "Set FATE to {points}",
    "fate.refreshed": "Refreshed FATE",
    "swing_dice.set": "Set SWING dice to {dice}",
    "consequence.written": "{wrote} a consequence",
    "ailment.cured": "Cured a disease or a poison",
    "temporary_aspect.added": "Added a temporary aspect",
    "temporary_aspect.removed": "Removed a temporary aspect",
    "aspect.hidden": "Made {slot} secret",
    "aspect.revealed": "Made {slot} public",
    "stunt.used": "Used a once-a-session stunt",
    "stunt.readied": "Readied a once-a-session stunt",
    "agent.asked_for_draft": "Asked Control for a return to draft",
    "session.recorded": "Recorded a session played",
    "points.awarded": "Changed the banked points by {points}",
    "advance.skill": "Bought {skill} at {level}",
    "advance.aspect_change": "Paid to change an aspect",
    "advance.aspect": "Bought a new aspect",
    "advance.stunt": "Bought {key}",
    "advance.refresh": "Bought a point of refresh",
    "advance.transfer": "Moved levels into {skill}",
    "advance.amendment": "Amended the agent",
    "agent.joined": "Joined a campaign",
    "agent.left": "Moved out of a campaign, or into one",
    "agent.handed_over": "Was handed to a player",
    "redraft.declined": "Control declined a return to draft",
    "catch_up.given": "Got catch-up points",
    "consequence.treated": "Had a consequence treated",
    "consequence.lessened": "Had a consequence lessened",
    "consequence.removed": "Had a consequence removed",
    "portrait.added": "Added a portrait",
    "portrait.replaced": "Replaced the portrait",
    "portrait.removed": "Removed the portrait",
    "link.shared": "Made a read-only link",
    "link.revoked": "Revoked the read-only link",
    **wording_of(DICE_MOVES),
}


def entries_about(character: Character) -> QuerySet[Entry]:
    """Newest first, from every Log that the agent has been in."""
    return Entry.objects.filter(subject=character.id).order_by("-id")


def is_undone_from_sheet(character: Character, entry: Entry) -> bool:
    """The campaign makes, deletes and reveals a villain, so those are undone from its journal."""
    return entry.kind in WORDING or not character.is_villain


def own_entries(character: Character, user: User | None) -> QuerySet[Entry]:
    """Those that the bar at the foot of the page may offer to reverse."""
    own = entries_about(character).filter(actor=user, log=character.log_id)
    if character.is_villain:
        return own.filter(Q(kind__in=WORDING) | Q(reverses__kind__in=WORDING))
    return own


def next_to_undo(character: Character, user: User | None) -> Entry | None:
    return own_entries(character, user).filter(undoable=True, undone=False).first()


def wording(entry: Entry, rules: HouseRules) -> str:
    if entry.imported_words is not None:
        return entry.imported_words
    if entry.reverses:
        verb = "Undone" if entry.kind == "undo" else "Redone"
        return f"{verb}: {wording(entry.reverses, rules)}"
    words = {name: _word(name, value, rules) for name, value in entry.details.items()}
    wrote = "Cleared" if entry.details.get("blank") else "Wrote"
    # A campaign's own entries can touch an agent too, and only the campaign can word them.
    return WORDING.get(entry.kind, "A change in the campaign").format(wrote=wrote, **words)


def _word(detail: str, value: Any, rules: HouseRules) -> str:
    match detail:
        case "section":
            return f"Section {value}" if value else "no section"
        case "slot":
            return slot_name(value).lower()
        case "villains_slot":
            return slot_name(value, villain=True).lower()
        case "skill":
            return rules.skill_name(value)
        case "level":
            return ladder.rung(value)
        case "key":
            return rules.stunts[value].name if value in rules.stunts else "an invented stunt"
        case "item":
            return rules.articles[value].name if value in rules.articles else "an item"
        case "advance":
            return book_advances()[value].name if value in book_advances() else "an advance"
        case "origin":
            return "the supernatural" if value == Origin.SUPERNATURAL else value
        case "line":
            return _dealt(value)
        case "step":
            return value or "blanks"
    return str(value)


def _dealt(line: str) -> str:
    match line.split("."):
        case ["agent"]:
            return "somebody else"
        case ["aspects", slot]:
            return f"{slot_name(slot).lower()} again"
        case ["stunts", _]:
            return "another stunt"
    return f"the {line} again"
