"""Pages that keep themselves up to date, by asking for their own address again.

A page is stamped with its Log's revision and a digest of what it shows. A poll sends both back,
and gets 204 until something that this viewer can see has changed.
"""

import re
from collections.abc import Callable
from hashlib import blake2s
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from swing.journal.models import Log

View = Callable[[HttpRequest], HttpResponse]

REVISION, SEEN = "Swing-Revision", "Swing-Seen"

_END_OF_MAIN = b"</main>"
_NEW_EACH_TIME = re.compile(rb'name="(?:csrfmiddlewaretoken|receipt)" value="\w+"')


def stamped(request: HttpRequest, page: HttpResponse, log_id: UUID, number: int) -> HttpResponse:
    revision = _signer(request).sign(f"{log_id.hex}.{number}")
    before, _, after = page.content.partition(_END_OF_MAIN)
    shown = _NEW_EACH_TIME.sub(b"", before.partition(b"<main")[2])
    seen = blake2s(shown, digest_size=8).hexdigest()
    if request.headers.get(SEEN) == seen:
        return _nothing_new(revision)
    stamp = f'<i id="live" hidden data-revision="{revision}" data-seen="{seen}"></i>'
    page.content = before + stamp.encode() + _END_OF_MAIN + after
    return page


def stamp_later(request: HttpRequest, page: Any, log: Log) -> None:
    page.add_post_render_callback(lambda drawn: stamped(request, drawn, log.id, log.last_number))


def answer_idle_polls(get_response: View) -> View:
    """Nine requests in ten at a table are these, so they skip the login and the view.

    That gives nothing away. The revision is signed for the login that was shown it, and losing a
    seat moves the Log on.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        revision = request.headers.get(REVISION)
        if revision and request.method == "GET" and _still_holds(request, revision):
            return _nothing_new(revision)
        return get_response(request)

    return middleware


def _still_holds(request: HttpRequest, revision: str) -> bool:
    try:
        log_id, number = _signer(request).unsign(revision).split(".")
    except BadSignature:
        return False
    return bool(_logs_at(UUID(log_id), int(number)))


def _logs_at(log_id: UUID, number: int) -> QuerySet[Log]:
    return Log.objects.filter(id=log_id, last_number=number)


def _signer(request: HttpRequest) -> Signer:
    return Signer(salt=f"swing.live {request.COOKIES.get(settings.SESSION_COOKIE_NAME)}")


def _nothing_new(revision: str) -> HttpResponse:
    headers = {REVISION: revision, "Cache-Control": "no-store"}
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
