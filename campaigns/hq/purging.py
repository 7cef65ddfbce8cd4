"""Clearing out what nobody can reach or restore any more."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar
from uuid import UUID

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from campaigns.core.actions.erasing import erase_campaign, own_logs_of
from campaigns.core.models import Campaign
from campaigns.files.models import Note, Picture, Pin
from campaigns.files.selectors.pictures import keys_in_use
from campaigns.organisations.models import Organisation, War
from characters.models import Character
from swing.accounts.models import Login, User
from swing.hosting.models import Tally
from swing.journal.erasing import erase_logs, erase_rows, recorded_models
from swing.journal.models import RESTORABLE_FOR, Entry, Log, Recorded

_Row = TypeVar("_Row", bound=Recorded)


def _expired(model: type[_Row]) -> QuerySet[_Row]:
    """Undoing a row's creation backdates its deletion, so its last change must be as old."""
    limit = timezone.now() - RESTORABLE_FOR
    return model.with_deleted.filter(deleted_at__lt=limit, updated_at__lt=limit)


@contextmanager
def _locking(log_id: UUID) -> Iterator[None]:
    with transaction.atomic():
        list(Log.objects.filter(id=log_id).select_for_update())
        yield


def purge_campaigns() -> int:
    count = 0
    for log_id in list(_expired(Campaign).values_list("log", flat=True)):
        with _locking(log_id):
            if campaign := _expired(Campaign).filter(log=log_id).first():
                erase_campaign(campaign)
                count += 1
    return count


def purge_items() -> int:
    """Agents, missions, handouts and the like, one Log at a time."""
    models = [model for model in recorded_models() if model is not Campaign]
    log_ids = {id_ for model in models for id_ in _expired(model).values_list("log", flat=True)}
    count = 0
    for log_id in log_ids:
        with _locking(log_id):
            own_logs = own_logs_of(_expired(Character).filter(log=log_id))
            doomed = (_expired(model).filter(log=log_id) for model in models)
            kept = _organisations_still_named(log_id)
            count += erase_rows(log_id, (rows.exclude(id__in=kept) for rows in doomed))
            erase_logs(own_logs)
            strays = [_on_nothing(Note, "about", log_id), _on_nothing(Pin, "on", log_id)]
            count += erase_rows(log_id, strays)
    return count


def _on_nothing(model: type[Recorded], column: str, log_id: UUID) -> QuerySet[Recorded]:
    """An agent who has left may come back, so any agent that still exists keeps their notes."""
    rows = model.with_deleted.filter(log=log_id)
    for other in recorded_models():
        rows = rows.exclude(**{f"{column}__in": other.with_deleted.values("id")})
    return rows


def purge_pictures() -> int:
    """Those that no text or file shows, even a deleted one, and that none has lately shown."""
    old = Picture.objects.filter(created_at__lt=timezone.now() - RESTORABLE_FOR)
    count = 0
    for log_id in set(old.values_list("log", flat=True)):
        with _locking(log_id):
            shown = keys_in_use(log_id, by_the_deleted_too=True)
            unshown = set(old.filter(log=log_id).values_list("key", flat=True)) - shown
            doomed = [key for key in unshown if not _was_lately_shown(log_id, key)]
            count += old.filter(log=log_id, key__in=doomed).only("id").delete()[0]
    return count


def _was_lately_shown(log_id: UUID, key: str) -> bool:
    """An entry has only what differed, so it may lack the ends of a key that replaced another."""
    limit = timezone.now() - RESTORABLE_FOR
    lately = Entry.objects.filter(Q(at__gte=limit) | Q(reversals__at__gte=limit), log=log_id)
    return lately.alias(text=Cast("changes", TextField())).filter(text__contains=key[8:-8]).exists()


def _organisations_still_named(log_id: UUID) -> set[UUID]:
    """A war or an alliance that stays needs its sides and its former members."""
    wars = War.with_deleted.filter(log=log_id).exclude(id__in=_expired(War))
    staying = Organisation.with_deleted.filter(log=log_id).exclude(id__in=_expired(Organisation))
    sides = {id_ for pair in wars.values_list("first", "second") for id_ in pair}
    alliances = (row.alliance for row in staying.filter(is_alliance=True))
    return sides | {UUID(ally.id) for alliance in alliances for ally in alliance.allies}


def purge_guests() -> int:
    """Those whose cookie opens nothing, and who have no agent, seat or deed to their name."""
    now = timezone.now()
    Session.objects.filter(expire_date__lte=now).delete()
    Login.objects.exclude(session_key__in=Session.objects.values("session_key")).delete()
    Tally.objects.filter(ends_at__lte=now).delete()
    guests = User.objects.filter(is_guest=True, joined_at__lt=now - RESTORABLE_FOR)
    idle = guests.filter(logins=None, seats=None, characters=None, entry=None)
    return idle.delete()[1].get(User._meta.label, 0)
