"""Sending a debrief, and the page that its link opens."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Letter, Session
from campaigns.sessions.selectors.debriefs import Reader, debrief_of, mailing_list
from swing.hosting import mail
from swing.hosting.links import link_to_pass_on
from swing.hosting.network import address_for_others
from swing.prose.directory import Subject


def sending_context(
    request: HttpRequest, viewer: Viewer, session: Session, recap: str
) -> dict[str, Any]:
    """For `sessions/sending.html`. It says who has asked for mail, but gives no address."""
    viewer.require_control()
    token = session.share_token
    link = token and link_to_pass_on(request, reverse("campaigns:shared_debrief", args=[token]))
    fates = mailing_list(viewer, session)
    text = render_to_string(
        "sessions/chat.txt", {"debrief": debrief_of(viewer, session, recap), "link": link}
    )
    return {
        "sending": {
            "link": link,
            "text": text.strip(),
            "can_mail": mail.is_set_up(),
            "readers": [(str(each.seat.user), fate) for each, fate in fates.items()],
            "unsent": sum(fate in ("", Letter.State.FAILED) for fate in fates.values()),
            "has_failed": Letter.State.FAILED in fates.values(),
        }
    }


@never_cache
@require_safe
def shared_debrief(request: HttpRequest, token: str) -> HttpResponse:
    try:
        reader = Reader(token)
    except Http404:
        dead = {"what": "debrief"}
        return render(request, "sessions/dead_link.html", dead, status=HTTPStatus.NOT_FOUND)
    context = {
        "debrief": debrief_of(reader, reader.session),
        "sitters": [Subject(UUID(id_), "agent", "") for id_ in reader.session.register.present],
        "address": address_for_others(request, request.path),
        "picture": address_for_others(request, static("campaigns/debrief-preview.png")),
    }
    response = render(request, "sessions/shared.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response
