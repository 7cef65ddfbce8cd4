"""Makes it safe to send a change again when its answer has been lost.

The browser gives each change a receipt, and its entry keeps it in a unique column. A second copy
therefore cannot be stored, and nothing need be looked up until a request has failed.
"""

from collections.abc import Callable
from contextvars import ContextVar
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse

from swing.journal.models import Entry

RECEIPT = "Swing-Receipt"

_REFUSALS = range(400, 500)
_unclaimed: ContextVar[UUID | None] = ContextVar("receipt", default=None)


def hand_in(receipt: UUID) -> bool:
    """For a request that has its receipt in another form. It is false if that has been used."""
    if Entry.objects.filter(receipt=receipt).exists():
        return False
    _unclaimed.set(receipt)
    return True


def claim_receipt() -> UUID | None:
    """Only a request's first entry has it."""
    receipt = _unclaimed.get()
    _unclaimed.set(None)
    return receipt


def _receipt_of(request: HttpRequest) -> UUID | None:
    if RECEIPT not in request.headers:
        return None
    try:
        return UUID(request.headers[RECEIPT])
    except ValueError:
        raise BadRequest(f"{RECEIPT} must be 32 hexadecimal digits.") from None


def _already_saved(request: HttpRequest) -> HttpResponse | None:
    receipt = _receipt_of(request)
    if not receipt or not Entry.objects.filter(receipt=receipt).exists():
        return None
    messages.success(request, "HQ had already saved that, and has not done it twice.")
    return HttpResponse(status=HTTPStatus.ALREADY_REPORTED)


class OnceOnly:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _unclaimed.set(_receipt_of(request))
        response = self._get_response(request)
        # The first copy may be why this one is refused, as when it deleted something.
        if claim_receipt() and response.status_code in _REFUSALS:
            return _already_saved(request) or response
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _already_saved(request) if isinstance(error, IntegrityError) else None
