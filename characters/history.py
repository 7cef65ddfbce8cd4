"""An agent's journal entries, and the words for them."""

from typing import Any

from django.db.models import QuerySet

from characters.models import Character
from swing.journal.models import Entry
from swing.rules import ladder
from swing.rules.aspects import slot_name
from swing.rules.house_rules import HouseRules

# The list of agents reverses these. A sheet's Undo button passes over them.
ROSTER_KINDS = ("agent.deleted", "agent.restored")

_WORDING = {
    "agent.started": "Opened the file",
    "agent.copied": "Copied from another agent",
    "agent.described": "Changed the {field}",
    "agent.commissioned": "Commissioned the agent",
    "agent.redrafted": "Went back to draft",
    "agent.deleted": "Deleted the agent",
    "agent.restored": "Restored the agent",
    "eric.recruited": "ERIC recruited the agent",
    "eric.chose": "ERIC filled in the {step}",
    "section.joined": "Joined {section}",
    "section.covered": "Took {section} as cover",
    "aspect.written": "{wrote} {slot}",
    "skill.set": "Set {skill} to {level}",
    "stunt.taken": "Took {key}",
    "stunt.invented": "Invented a stunt",
    "stunt.reworded": "Wrote the details of {key}",
    "stunt.dropped": "Dropped {key}",
    "stress.marked": "Set {track} stress to {marks}",
    "stress.cleared": "Cleared all stress",
    "fate.set": "Set FATE to {points}",
    "fate.refreshed": "Refreshed FATE",
    "swing_dice.set": "Set SWING dice to {dice}",
    "consequence.written": "{wrote} a consequence",
    "temporary_aspect.added": "Added a temporary aspect",
    "temporary_aspect.removed": "Removed a temporary aspect",
    "link.shared": "Made a read-only link",
    "link.revoked": "Revoked the read-only link",
}


def entries_about(character: Character) -> QuerySet[Entry]:
    """Newest first."""
    return Entry.objects.filter(subject=character.id, log=character.log_id).order_by("-number")


def next_to_undo(character: Character) -> Entry | None:
    standing = entries_about(character).filter(undoable=True, undone=False)
    return standing.exclude(kind__in=ROSTER_KINDS).first()


def wording(entry: Entry, rules: HouseRules) -> str:
    if entry.reverses:
        verb = "Undone" if entry.kind == "undo" else "Redone"
        return f"{verb}: {wording(entry.reverses, rules)}"
    words = {name: _word(name, value, rules) for name, value in entry.details.items()}
    wrote = "Cleared" if entry.details.get("blank") else "Wrote"
    return _WORDING[entry.kind].format(wrote=wrote, **words)


def _word(detail: str, value: Any, rules: HouseRules) -> str:
    match detail:
        case "section":
            return f"Section {value}" if value else "no section"
        case "slot":
            return slot_name(value).lower()
        case "skill":
            return rules.skill_name(value)
        case "level":
            return ladder.rung(value)
        case "key":
            return rules.stunts[value].name if value in rules.stunts else "an invented stunt"
        case "step":
            return value or "blanks"
    return str(value)
