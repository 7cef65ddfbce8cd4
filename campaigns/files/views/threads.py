"""Promises, leads and theories."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page
from campaigns.files import forms
from campaigns.files.actions import remarking
from campaigns.files.models import Thread
from campaigns.files.selectors.files import as_read, secrets_label
from campaigns.files.selectors.remarks import (
    days_left,
    is_own,
    open_threads,
    own_remark,
    thread_of,
    threads_for,
)
from swing.rules.mechanics.clock import due_in_words
from swing.web.autosave import AutosaveForm

THREADS_A_PAGE = 20


def thread_line(viewer: Viewer, thread: Thread) -> dict[str, Any]:
    left = days_left(viewer, thread)
    return {
        "due": due_in_words(left),
        "is_due": left is not None and left <= 0,
        "id": thread.id,
        "kind": thread.kind,
        "signature": thread.signature,  # type: ignore[attr-defined]
        "is_private": thread.is_private,
        "by_player": thread.by_player,
        "line": as_read(viewer, thread, thread.line),
        "privy": secrets_label(viewer, thread),
        "outcome": thread.outcome if viewer.is_control else thread.open_outcome,
        "settled_at": thread.settled_at,
    }


@page
def threads(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    shows_settled = "settled" in request.GET
    settled = threads_for(viewer).exclude(settled_at=None).order_by("-settled_at")
    rows = settled if shows_settled else open_threads(viewer)
    shown = Paginator(rows, THREADS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "threads": [thread_line(viewer, each) for each in shown],
        "pages": shown,
        "shows_settled": shows_settled,
    }
    return TemplateResponse(request, "files/threads.html", context)


@page
def thread(request: HttpRequest, viewer: Viewer, thread_id: UUID) -> TemplateResponse:
    found = thread_of(viewer, thread_id)
    editor = forms.thread_form(found) if is_own(viewer, found) else None
    context = {"thread": thread_line(viewer, found), "editor": editor}
    return TemplateResponse(request, "files/thread.html", context)


def _thread_form(viewer: Viewer, posted: QueryDict, thread_id: UUID) -> AutosaveForm:
    return forms.thread_form(own_remark(viewer, thread_of(viewer, thread_id)), posted)


edit_thread = autosave(_thread_form, remarking.edit_thread, players_too=True)
