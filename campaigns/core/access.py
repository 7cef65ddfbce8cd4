"""One person's way into one campaign. Every look-up and every action starts from here."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from campaigns.core.models import Campaign, Seat
from swing.accounts.models import User
from swing.addresses import url_of
from swing.compiled import compiled
from swing.journal.models import Recorded
from swing.journal.recording import Recorder, recording
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules

_Arguments = ParamSpec("_Arguments")
_Loaded = TypeVar("_Loaded")


@compiled
def _seats(user_id: UUID, campaign_id: UUID) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user=user_id, campaign=campaign_id, campaign__deleted_at=None)
    return seats.select_related("campaign__log")


class Access:
    """It remembers what it has read, so that an action and the page after it share their rows."""

    def __init__(self, user: User | None, campaign_id: UUID, as_player: bool | None = None) -> None:
        """`as_player` overrides the seat's own way of looking."""
        if user is None:
            raise Http404
        self.user = user
        self.campaign_id = campaign_id
        self._as_player = as_player
        # The kind of entry that this request has written, if nobody else wrote meanwhile.
        self.has_just: str | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        seats = _seats(self.user.id, self.campaign_id)
        if not seats:
            raise Http404
        self.seat = seats[0]
        if self._as_player is not None:
            self.seat.viewing_as_player = self._as_player
        self.read_at = self.campaign.log.last_number
        self.memory: dict[Any, Any] = {}
        self.rows: dict[UUID, Recorded] = {self.campaign.id: self.campaign}

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    @property
    def rules(self) -> HouseRules:
        stored = self.campaign.house_rules
        if self.memory.get("rules", (None,))[0] is not stored:
            self.memory["rules"] = (stored, self.campaign.rules)
        rules: HouseRules = self.memory["rules"][1]
        return rules

    @property
    def is_control(self) -> bool:
        return self.seat.is_control and not self.seat.viewing_as_player

    @property
    def player_id(self) -> UUID | None:
        """Whose agents count as this viewer's own. Control, viewing as a player, has none."""
        return None if self.seat.viewing_as_player else self.user.id

    def require_control(self) -> None:
        if not self.is_control:
            raise PermissionDenied

    def hold(self, rows: Iterable[Recorded]) -> None:
        self.rows.update((row.id, row) for row in rows)

    def url(self, route: str, *arguments: Any) -> str:
        return url_of(f"campaigns:{route}", self.campaign_id, *arguments)


def remembered(
    load: Callable[Concatenate[Access, _Arguments], _Loaded],
) -> Callable[Concatenate[Access, _Arguments], _Loaded]:
    """Loads once for each Access. Actions change what was loaded in place."""

    @wraps(load)
    def recall(access: Access, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Loaded:
        key = (load, args, tuple(kwargs.items()))
        if key not in access.memory:
            access.memory[key] = load(access, *args, **kwargs)
        loaded: _Loaded = access.memory[key]
        return loaded

    return recall


@contextmanager
def acting(access: Access, *, players_too: bool = False) -> Iterator[Recorder]:
    """Takes the campaign's lock. What was read before is kept only if it is still true."""
    try:
        with recording(access.campaign.log_id, by=access.user, read_at=access.read_at) as record:
            if record.others_have_written:
                access.start_afresh()
            if not players_too:
                access.require_control()
            yield record
    except Refusal:
        # The database has rolled back, but rows in memory may be half changed.
        access.start_afresh()
        raise
    if record.entry and not record.others_have_written:
        access.has_just = record.entry.kind
    access.read_at = record.number if record.entry else record.number - 1
