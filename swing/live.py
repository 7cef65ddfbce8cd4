"""Pages that keep themselves up to date, by asking for their own address again.

A page is stamped with its Log's revision and a digest of what it shows. A poll sends both back,
and gets 204 until something that this viewer can see has changed.
"""

import re
from hashlib import blake2s
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

REVISION, SEEN = "Swing-Revision", "Swing-Seen"

_END_OF_MAIN = b"</main>"
_NEW_EACH_TIME = re.compile(rb'name="(?:csrfmiddlewaretoken|key)" value="\w+"')


def is_up_to_date(request: HttpRequest, revision: int) -> bool:
    return request.headers.get(REVISION) == str(revision)


def nothing_new(revision: int) -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={REVISION: str(revision)})


def stamped(request: HttpRequest, page: HttpResponse, revision: int) -> HttpResponse:
    before, _, after = page.content.partition(_END_OF_MAIN)
    shown = _NEW_EACH_TIME.sub(b"", before.partition(b"<main")[2])
    seen = blake2s(shown, digest_size=8).hexdigest()
    if request.headers.get(SEEN) == seen:
        return nothing_new(revision)
    stamp = f'<i id="live" hidden data-revision="{revision}" data-seen="{seen}"></i>'
    page.content = before + stamp.encode() + _END_OF_MAIN + after
    return page
