"""A program's `key` is its receipt."""

from collections.abc import Callable
from contextlib import suppress
from uuid import UUID, uuid4, uuid5

from swing.journal.models import Receipt
from swing.journal.receipts import AlreadyDone, handed_in


def receipt_for(subject: UUID, key: str, *fields: object) -> UUID:
    """Without a key, a request is unlike any other."""
    return uuid5(subject, ascii((key, *fields))) if key else uuid4()


def once(receipt: UUID, action: Callable[[], object]) -> None:
    if not Receipt.objects.filter(id=receipt).exists():
        with suppress(AlreadyDone), handed_in(Receipt(id=receipt, leads_to="")):
            action()


def subject_of_receipt(receipt: UUID) -> UUID:
    """The id of what its request made."""
    subject: UUID = Receipt.objects.values_list("entry__subject", flat=True).get(id=receipt)
    return subject
