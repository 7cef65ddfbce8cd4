"""The one guard against repeats: a form that is sent twice acts once, and gets its first answer.

Each drawing of a page puts a new `receipt` in its forms. A request repeats another if that, its
address and all its values are the same. See `journal.receipts` for how one is stored.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.middleware import HtmxDetails

from swing.journal.models import Receipt
from swing.journal.receipts import AlreadyDone, handed_in
from swing.web.addresses import address_in_view, go_to

# The two halves of a double click arrive within this.
_AT_ONCE = timedelta(seconds=20)
_SECONDS_BETWEEN_LOOKS = 0.05


class OnceOnly:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not (receipt := _receipt_for(request)):
            return self._get_response(request)
        with handed_in(receipt):
            response = self._get_response(request)
        if receipt.signed_at:
            _note_answer(receipt, response)
        elif response.status_code >= 400:
            # The first copy may be why this one failed, as when it has just deleted something.
            return _first_answer(request) or response
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        return _first_answer(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _first_answer(request) if isinstance(error, AlreadyDone) else None


def _receipt_for(request: HttpRequest) -> Receipt | None:
    """The cookie ties it to one browser. The hash is keyed, since a form may hold a password."""
    if request.method != "POST" or not request.POST.get("receipt"):
        return None
    values = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    files = [(upload.name, upload.size) for _, each in request.FILES.lists() for upload in each]
    whole = (request.COOKIES.get(settings.CSRF_COOKIE_NAME), request.path, values, files)
    digest = salted_hmac(__name__, ascii(whole), algorithm="sha256").digest()
    # HTMX is most often answered with the page in view, which then needs no second write.
    return Receipt(id=UUID(bytes=digest[:16]), leads_to="" if HtmxDetails(request) else None)


def _note_answer(receipt: Receipt, response: HttpResponse) -> None:
    leads_to = response.get("HX-Redirect") or response.get("Location", "")
    if leads_to != receipt.leads_to:
        Receipt.objects.filter(id=receipt.id).update(leads_to=leads_to)


def _first_answer(request: HttpRequest) -> HttpResponse | None:
    sent = _receipt_for(request)
    first = sent and Receipt.objects.filter(id=sent.id).first()
    if not first:
        return None
    while first.leads_to is None and _is_fresh(first):
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        first.refresh_from_db()
    if first.newcomer and _is_fresh(first) and not request.user.is_authenticated:
        # The browser dropped the first answer, and with it their only cookie.
        login(request, first.newcomer, backend=settings.AUTHENTICATION_BACKENDS[-1])
    if first.leads_to:
        return go_to(request, first.leads_to)
    in_view = address_in_view(request)._replace(scheme="", netloc="").geturl()
    return redirect(in_view if url_has_allowed_host_and_scheme(in_view, None) else "home")


def _is_fresh(receipt: Receipt) -> bool:
    return bool(receipt.signed_at and receipt.signed_at > timezone.now() - _AT_ONCE)
