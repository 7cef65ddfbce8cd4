"""Seeded damage to a parsed file."""

from copy import deepcopy

ODD_VALUES = [
    None, True, False, 0, -1, 1, 2, 7, 31, 99, -99, 9999, 10**30, 1.5, float("inf"),
    "", " ", "x", "7", "a/b", "\0", "\ud800", "{0}", "é" * 201, "free-0", "physical",
    "2026-13-01", "0001-01-01", "3fa85f64-5717-4562-b3fc-2c963f66afa6",
    [], [[]], [None], ["x"], [0], {}, {"x": 1}, {"x": "y"}, {"": {}},
]  # fmt: skip


def _places(value, path=()):
    steps = value if isinstance(value, dict) else range(len(value))
    for step in steps:
        yield value, step, path
        if isinstance(value[step], dict | list):
            inner = (*path, step if isinstance(value, dict) else "*")
            yield from _places(value[step], inner)


def damaged(document, random):
    """One thing is replaced, dropped, doubled or renamed. Each kind of place is as likely."""
    document = deepcopy(document)
    kinds = {}
    for holder, step, path in _places(document):
        kinds.setdefault((*path, step if isinstance(holder, dict) else "*"), []).append(
            (holder, step)
        )
    kind = random.choice(list(kinds))
    holder, step = random.choice(kinds[kind])
    match random.randrange(7):
        case 0:
            del holder[step]
        case 1 if isinstance(holder, list):
            holder.append(deepcopy(holder[step]))
        case 1:
            holder[random.choice(["x", "", "free-9", "guns"])] = holder.pop(step)
        case 2:
            other, other_step = random.choice(random.choice(list(kinds.values())))
            holder[step] = deepcopy(other[other_step])
        case 3:
            holder[step] = random.choice(ODD_VALUES)
        case _:
            alike = [each for each in ODD_VALUES if type(each) is type(holder[step])]
            holder[step] = random.choice(alike)
    return document, f"{kind}: {str(holder)[:300]}"
