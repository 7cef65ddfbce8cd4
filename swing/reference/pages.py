"""What each page of the reference shows. The public pages and a campaign's both come from here."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.http import Http404, QueryDict
from django.utils.text import slugify

from swing.reference.contents import CHAPTERS, Reference, reference_under
from swing.reference.entries import Entry, Link
from swing.rules.basics.text import LONGEST_LINE, counted
from swing.rules.house.house_rules import HouseRules

MOST_FOUND = 24
_MOST_WANTED = (
    "basics/how-to-play",
    *("conflict/actions", "dice/spending-fate", "conflict/consequences", "conflict/chases"),
    *("dice/shifts", "hazards/time", "hazards/falling", "conflict/autofire"),
)

Context = dict[str, Any]


@dataclass(frozen=True)
class Shown:
    """An entry, with all that is needed to show it whole."""

    entry: Entry
    chapter_name: str
    related: dict[str, list[Link]]


def shown(reference: Reference, entry: Entry) -> Shown:
    return Shown(entry, CHAPTERS[entry.chapter].name, reference.related(entry))


def reference_context(
    rules: HouseRules, root: str, query: QueryDict, chapter: str = "", key: str = ""
) -> Context:
    """`root` is the address of the front page, which every link starts from."""
    reference, typed = reference_under(rules), query.get("q", "")[:LONGEST_LINE].strip()
    if chapter and not reference.entries(chapter):
        raise Http404
    if key:
        page = _entry(reference, chapter, key)
    elif chapter:
        page = _chapter(reference, chapter, query.get("part", ""))
    else:
        page = _found(reference, typed) if typed else _front(reference)
    contents = [(each, len(reference.entries(each.key))) for each in CHAPTERS.values()]
    return page | {
        "root": root,
        "chapter": CHAPTERS.get(chapter),
        "contents": [(each, count) for each, count in contents if count],
    }


def _front(reference: Reference) -> Context:
    return {
        "region": "reference/front.html",
        "ladder": reference["dice/ladder"],
        "most_wanted": [reference[path] for path in _MOST_WANTED],
    }


def _found(reference: Reference, typed: str) -> Context:
    found = reference.index.search(typed)
    count = len(found.entries)
    sought = "part of " if found.has_only_some_words else ""
    tally = f"{counted(count, 'result')} for {sought}“{found.instead or typed}”"
    return {
        "region": "reference/found.html",
        "title": typed,
        "typed": typed,
        "tally": f"{tally}. These are the best {MOST_FOUND}." if count > MOST_FOUND else tally,
        "best": shown(reference, found.entries[0]) if count else None,
        "listed": [(each, CHAPTERS[each.chapter].name) for each in found.entries[1:MOST_FOUND]],
    }


def _chapter(reference: Reference, key: str, wanted_part: str) -> Context:
    chapter, entries = CHAPTERS[key], reference.entries(key).values()
    # Parts that only gather entries from the others come last.
    names = chain(*(entry.parts[:1] for entry in entries), *(entry.parts for entry in entries))
    parts = {slugify(name): name for name in dict.fromkeys(names)}
    part = parts.get(wanted_part) or next(iter(parts.values()), "")
    in_part = [entry for entry in entries if not part or part in entry.parts]
    page = {"region": "reference/chapter.html", "title": chapter.name, "parts": parts, "part": part}
    if chapter.read_through:
        return page | {"whole": [shown(reference, entry) for entry in in_part]}
    return page | {"listed": [(entry, "") for entry in in_part]}


def _entry(reference: Reference, chapter: str, key: str) -> Context:
    entries = reference.entries(chapter)
    if key not in entries:
        raise Http404
    in_order = [None, *entries.values(), None]
    place = in_order.index(entries[key])
    return {
        "region": "reference/alone.html",
        "title": entries[key].name,
        "shown": shown(reference, entries[key]),
        "before": in_order[place - 1],
        "after": in_order[place + 1],
    }
