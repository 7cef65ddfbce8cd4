"""A request's receipt is stored in the same transaction as its change, so neither stands alone.

Its id is unique, so a second copy of the request cannot be stored, even at the same moment.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import IntegrityError
from django.utils import timezone

from swing.journal.models import Receipt

_in_hand: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


class AlreadyDone(Exception):
    """Another copy of this request has made its change."""


@contextmanager
def handed_in(receipt: Receipt | None) -> Iterator[None]:
    token = _in_hand.set(receipt)
    try:
        yield
    finally:
        _in_hand.reset(token)


def sign_receipt(**columns: Any) -> None:
    """The recorder calls this, as must any other writer whose work could be doubled.

    Call it inside the transaction. Only a request's first change signs.
    """
    receipt = _in_hand.get()
    if receipt is None or receipt.signed_at:
        return
    now = timezone.now()
    try:
        Receipt.objects.create(id=receipt.id, leads_to=receipt.leads_to, signed_at=now, **columns)
    except IntegrityError:
        raise AlreadyDone from None
    receipt.signed_at = now
