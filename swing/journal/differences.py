"""Finding and replaying the smallest differences between two JSON documents.

A path steps through objects by key, and through lists by their items' ids. A list of anything
else is one value.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel

from swing.rules.basics.text import LONGEST_LINE, differing_parts

_ABSENT = object()


class Difference(TypedDict):
    """Without `before` the value was added at `position`, and without `after` it was removed.

    With a `length`, only part of a text of that length was replaced, starting at `position`.
    """

    path: list[str]
    before: NotRequired[Any]
    after: NotRequired[Any]
    position: NotRequired[int]
    length: NotRequired[int]


class Diverged(Exception):
    """The document does not hold the value that a difference starts from."""


def differences(before: Any, after: Any, path: Sequence[str] = ()) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, BaseModel):
        before, after = _unlike_fields(before, after)
    if isinstance(before, str) and isinstance(after, str) and len(before) > LONGEST_LINE:
        # Each pause in typing is a change, so a long text is not copied whole every time.
        start, cut, put = differing_parts(before, after)
        yield Difference(path=list(path), before=cut, after=put, position=start, length=len(before))
        return
    old, new = _children(before), _children(after)
    if old is None or new is None or type(before) is not type(after):
        yield Difference(path=list(path), before=before, after=after)
        return
    for position, key in enumerate(old):
        if key not in new:
            yield Difference(path=[*path, key], before=old[key], position=position)
        elif old[key] != new[key]:
            yield from differences(old[key], new[key], [*path, key])
    for position, key in enumerate(new):
        if key not in old:
            yield Difference(path=[*path, key], after=new[key], position=position)


def _unlike_fields(before: BaseModel, after: BaseModel) -> list[dict[str, Any]]:
    """Both as JSON, without the bulk of a sheet that an action leaves alone."""
    pairs = ((name, value, getattr(after, name)) for name, value in before)
    unlike = {name: _unlike_keys(old, new) for name, old, new in pairs if old != new}
    return [each.model_dump(mode="json", include=unlike) for each in (before, after)]


def _unlike_keys(old: Any, new: Any) -> set[Any] | Literal[True]:
    """As pydantic's `include`. A long career has hundreds of points, and a session adds two."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return True
    return {key for key in old | new if old.get(key, _ABSENT) != new.get(key, _ABSENT)}


def overlap(first: Difference, second: Difference) -> bool:
    """Whether they touch the same value, or one lies inside the other."""
    return all(a == b for a, b in zip(first["path"], second["path"], strict=False))


def inverse(difference: Difference) -> Difference:
    opposite = Difference(path=difference["path"], position=difference.get("position", 0))
    if "before" in difference:
        opposite["after"] = difference["before"]
    if "after" in difference:
        opposite["before"] = difference["after"]
    if "length" in difference:
        growth = len(difference["after"]) - len(difference["before"])
        opposite["length"] = difference["length"] + growth
    return opposite


def replayed(document: dict[str, Any], changes: Sequence[Difference]) -> dict[str, Any]:
    """A copy with the changes made. Removals go first, so that positions hold."""
    document = deepcopy(document)
    for change in sorted(changes, key=lambda each: ("after" in each, each.get("position", 0))):
        *steps, key = change["path"]
        parent = document
        for step in steps:
            parent = _child(parent, step)
        if "length" in change:
            change = _for_whole_text(change, _child(parent, key))
        if parent is _ABSENT or _child(parent, key) != change.get("before", _ABSENT):
            raise Diverged
        _put(parent, key, change)
    return document


def _for_whole_text(part: Difference, text: Any) -> Difference:
    start, end = part["position"], part["position"] + len(part["before"])
    if (
        not isinstance(text, str)
        or len(text) != part["length"]
        or text[start:end] != part["before"]
    ):
        raise Diverged
    return Difference(
        path=part["path"], before=text, after=text[:start] + part["after"] + text[end:]
    )


def _children(value: Any) -> dict[str, Any] | None:
    if isinstance(value, dict):
        return value
    if isinstance(value, list) and all(isinstance(item, dict) and "id" in item for item in value):
        return {item["id"]: item for item in value}
    return None


def _child(parent: Any, key: str) -> Any:
    return (_children(parent) or {}).get(key, _ABSENT)


def _put(parent: Any, key: str, change: Difference) -> None:
    if isinstance(parent, list):
        parent[:] = [item for item in parent if item["id"] != key]
        if "after" in change:
            parent.insert(change["position"], change["after"])
    elif "after" in change:
        parent[key] = change["after"]
    else:
        del parent[key]
