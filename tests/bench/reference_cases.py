from functools import partial

from django.test import Client

from tests.bench.measuring import Case

_PUBLIC = {
    "front": "",
    "search": "?q=s",
    "search with a slip": "?q=acrobta+flaling",
    "conflict": "conflict/",
    "stunts": "stunts/?part=sz",
    "vehicles": "kit/?part=vehicles",
    "entry": "skills/guns/",
}


def reference_cases(table):
    stranger = Client(headers={"Accept-Encoding": "gzip"})
    for name, path in _PUBLIC.items():
        yield Case(f"rules: {name}", "page", partial(stranger.get, f"/rules/{path}"))
    yield Case("campaign: rules", "page", partial(table.control.get, "rules", q="fire"))
    yield Case("players' aid", "pdf", partial(table.owner.get, "aid"))
