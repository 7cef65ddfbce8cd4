"""Words for a campaign's entries. Each app's own are in the modules that settings name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from django.apps import apps
from django.conf import settings

from campaigns.core.viewer import Viewer
from characters.selectors import history
from swing.journal.models import Entry

WORDING = {
    "campaign.founded": "Founded the campaign",
    "campaign.imported": "Imported the campaign",
    "campaign.renamed": "Renamed the campaign",
    "campaign.pitched": "Changed the invitation’s pitch",
    "days.passed": "Let days pass: {days}",
    "date.set": "Set the story’s date",
    "date.dropped": "Took the date off the story",
    "agent.offered": "Put {agent} on offer",
    "agent.withheld": "Took {agent} off offer",
    "agent.taken": "Took on {agent}",
    "campaign.deleted": "Deleted the campaign",
    "campaign.restored": "Restored the campaign",
    "rules.changed": "Changed the house rules",
    "rules.set": "Set the house rule “{rule}” to “{to}”",
    "rules.skill_added": "Wrote the house skill {name}",
    "rules.skill_withdrawn": "Withdrew the house skill {name}",
    "rules.skill_restored": "Restored the house skill {name}",
    "rules.stunt_added": "Wrote the house stunt {name}",
    "rules.stunt_banned": "Banned the stunt {name}",
    "rules.stunt_allowed": "Lifted the ban on {name}",
    "rules.kit_added": "Put {name} in the stores",
    "rules.kit_removed": "Took {name} out of the stores",
    "rules.option_on": "Switched on {name}",
    "rules.option_off": "Switched off {name}",
    "rules.option_tuned": "Changed a figure of {name}",
    "invitation.made": "Made a new invitation link",
    "invitation.revoked": "Revoked the invitation link",
    "seat.taken": "Joined the campaign",
    "seat.left": "Left the campaign",
    "seat.removed": "Removed {user}",
    "seat.promoted": "Made {user} Control",
    "seat.demoted": "Made {user} a player",
    "seat.link_made": "Made a return link for {user}",
    "seat.returned": "Came back by a return link",
    "seat.joined_up": "Joined {user}’s two seats",
    "agent.joined": "Brought in {agent}",
    "agent.left": "Took {agent} out of the campaign",
    "agent.handed_over": "Handed {agent} to {user}",
    "agent.retired": "Retired {agent}",
    "agent.recalled": "Brought {agent} out of retirement",
    "agent.unmasked": "Unmasked {agent} as Section 11",
    "agent.masked": "Put {agent} back under cover",
    "consent.given": "Allowed {agent}’s request",
    "consent.declined": "Declined {agent}’s request",
    "redraft.declined": "Kept {agent} in service",
    "veteran.accepted": "Accepted {agent} as a veteran",
    "veteran.declined": "Held {agent} to the rules for new agents",
    "problem.waived": "Waived a problem for {agent}",
    "points.accepted": "Accepted the points that {agent} brought",
    "catch_up.given": "Gave {agent} catch-up points",
    "catch_up.declined": "Gave {agent} no catch-up points",
    "team.stress_cleared": "Cleared the team’s stress",
    "team.fate_refreshed": "Refreshed the team’s FATE",
    "consequence.treated": "Treated {agent}’s consequence",
    "consequence.lessened": "Lessened {agent}’s consequence",
    "consequence.removed": "Removed {agent}’s consequence",
}
# The kinds of entry whose `days` have moved the clock. A night's are on its session.
PASSING_DAYS = ("days.passed", "war.week_ended")
# The details that are ids, and the model that each names.
NAMES = {"agent": "characters.Character", "user": "accounts.User"}
# In place of a name that has been erased.
NOBODY = "someone"


@cache
def _vocabulary() -> tuple[dict[str, str], dict[str, str]]:
    modules = [import_module(name) for name in settings.SWING_JOURNAL_WORDS]
    wording = {kind: words for module in modules for kind, words in module.WORDING.items()}
    return wording, {detail: model for module in modules for detail, model in module.NAMES.items()}


def word_all(viewer: Viewer, entries: Iterable[Entry]) -> list[str]:
    """The caller has already left out what this reader may not see."""
    entries = list(entries)
    names = _names([entry.reverses or entry for entry in entries])
    return [_word(viewer, entry, names) for entry in entries]


def _ids(entry: Entry) -> dict[str, str]:
    wording, models = _vocabulary()
    if entry.imported_words is not None:
        return {}
    if entry.kind not in wording:
        return {"agent": str(entry.subject)}
    return {detail: id_ for detail, id_ in entry.details.items() if detail in models and id_}


def _names(entries: list[Entry]) -> dict[str, str]:
    wanted = defaultdict(set)
    for entry in entries:
        for detail, id_ in _ids(entry).items():
            wanted[apps.get_model(_vocabulary()[1][detail])].add(id_)
    names: dict[str, str] = {}
    in_sql = []
    for model, ids in wanted.items():
        rows = model._base_manager.filter(pk__in=ids)
        if name := getattr(model, "name_in_sql", None):
            in_sql.append(rows.values_list("pk", name))
        else:
            names |= {str(row.pk): str(row) for row in rows}
    found = in_sql[0].union(*in_sql[1:], all=True) if in_sql else ()
    return names | {str(id_): name for id_, name in found}


def _word(viewer: Viewer, entry: Entry, names: dict[str, str]) -> str:
    if entry.imported_words is not None:
        return entry.imported_words
    if entry.reverses:
        verb = "Undone" if entry.kind == "undo" else "Redone"
        return f"{verb}: {_word(viewer, entry.reverses, names)}"
    named: dict[str, Any] = {detail: names.get(id_, NOBODY) for detail, id_ in _ids(entry).items()}
    if words := _vocabulary()[0].get(entry.kind):
        return words.format(**entry.details | named)
    return f"{named['agent']}: {history.wording(entry, viewer.rules)}"
