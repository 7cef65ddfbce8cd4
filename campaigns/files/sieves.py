"""How the database narrows a campaign's texts to the few that are worth reading.

Only an index of just what the viewer may read can be cut to its `first` rows. Otherwise a secret
could push something out of their sight, and so show that it is there.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add, and_, or_
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.expressions import Combinable
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

_Rows = TypeVar("_Rows", bound=QuerySet[Any, Any])


def _holds(piece: str) -> Q:
    """PostgreSQL does this in half the time of a LIKE."""
    return Q(GreaterThan(StrIndex("index", Value(piece)), 0))


class Want(NamedTuple):
    """It is met by an index with all the pieces of any one group, or by a row with such an id."""

    groups: Sequence[Sequence[str]]
    ids: Collection[UUID] = ()
    places: Collection[UUID] = ()
    weight: int = 1

    def condition(self, *, has_a_place: bool) -> Q:
        pieces = ([_holds(piece) for piece in group] for group in self.groups)
        conditions = [reduce(and_, each) for each in pieces]
        if self.ids:
            conditions.append(Q(id__in=self.ids))
        if self.places and has_a_place:
            conditions.append(Q(place__in=self.places))
        return reduce(or_, conditions)

    def is_met_by(self, index: str) -> bool:
        return any(all(piece in index for piece in group) for group in self.groups)


@dataclass(frozen=True)
class Sieve:
    """The rows that meet the most wants come first, and among them the newest."""

    wants: Sequence[Want]
    most: int

    def narrow(self, rows: _Rows, index: str | Combinable, *, has_a_place: bool = False) -> _Rows:
        """The rows that meet any want, each with its `index` and its `fit`."""
        conditions = [want.condition(has_a_place=has_a_place) for want in self.wants]
        weighed = zip(conditions, self.wants, strict=True)
        points = (Case(When(each, then=want.weight), default=0) for each, want in weighed)
        fit = reduce(add, points) if self.wants[1:] else Value(1)
        indexed = rows.annotate(index=F(index) if isinstance(index, str) else index)
        return indexed.filter(reduce(or_, conditions)).annotate(fit=fit)

    def first(self, rows: _Rows, when: str) -> _Rows:
        return rows.order_by("-fit", f"-{when}", "id")[: self.most]

    def lets_through(self, index: str) -> bool:
        return any(want.is_met_by(index) for want in self.wants)
