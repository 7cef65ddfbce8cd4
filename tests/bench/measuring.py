import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter

from django.db import connection

from swing.hosting.management.commands.serve import OBJECTS_BETWEEN_SWEEPS
from swing.journal import models
from swing.rules.table.state import hooks

# Times the floor, and queries.
BUDGETS = {"edit": (25, 25), "batch": (40, 35), "page": (25, 20), "pdf": (100, 15)}
# A pasted chapter's budget is how long a person will wait, so it is not in floors.
CHAPTER_MS, CHAPTER_QUERIES = 5000, 20
WARM_UP_ROUNDS = 1

_TRANSACTION_STATEMENTS = ("BEGIN", "COMMIT", "ROLLBACK", "SAVEPOINT", "RELEASE")


@dataclass
class Case:
    """`prepare` and `tidy` run off the clock, so that each request has something real to change."""

    name: str
    kind: str
    request: Callable
    prepare: Callable | None = None
    tidy: Callable | None = None
    timings: list[float] = field(default_factory=list)
    queries: int = 0

    @property
    def ms(self):
        return median(self.timings[WARM_UP_ROUNDS:]) * 1000

    def run(self):
        if self.prepare:
            self.prepare()
        # As on a site with more campaigns than these hold.
        for parsed in (models._parsed, hooks._parsed):
            parsed.cache_clear()
        statements = []

        def count(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(count):
            start = perf_counter()
            response = self.request()
            self.timings.append(perf_counter() - start)

        assert response.status_code == 200, f"{self.name}: {response.status_code}"
        if self.kind in ("edit", "batch"):
            assert any(sql.startswith("INSERT") for sql in statements), f"{self.name}: no change"
        queries = sum(not sql.startswith(_TRANSACTION_STATEMENTS) for sql in statements)
        self.queries = max(self.queries, queries)
        if self.tidy:
            self.tidy()


def measure(cases, rounds):
    """In rotation, so that a busy moment on the machine slows the floor and the cases alike.

    PDFs and chapters have a rotation of their own. The request after one runs cold, which adds
    more than half to the floor.
    """
    heavy = [case for case in cases if case.kind in ("pdf", "paste")]
    others = [case for case in cases if case not in heavy]
    gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
    for rotation in filter(None, (others, heavy)):
        for _ in range(WARM_UP_ROUNDS + rounds):
            for case in rotation:
                case.run()
