"""Sending a notebook, looking it over and importing it, and downloading the campaign as one."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial, wraps
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.models import Seat
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import frame, seated
from campaigns.exchange.notebooks import actions, pictures
from campaigns.exchange.notebooks.forms import choices_in, files_sent
from campaigns.exchange.notebooks.preview import preview_of
from campaigns.exchange.notebooks.staged import NoteChoices, Order, StagedNotebook, stage
from campaigns.exchange.notebooks.vault import write_vault
from swing.formats.notebooks import archive
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.reading import NoStatBlock
from swing.hosting import rate_limits, staging
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.web.addresses import go_to
from swing.web.decorators import require_safe_or_post
from swing.web.downloads import large_download
from swing.web.large_files import in_turn
from swing.web.pages import View

_GONE = "No notebook is waiting. It has been imported or replaced, or was sent over a day ago."
_NEEDS_A_CAMPAIGN = (
    "This is a notebook. Its notes become the files of a campaign that you run, so choose one "
    "under Into, or start a campaign first."
)
_MARKDOWN = re.compile(r"\A\s*(?:---|#+ )|\[\[")
_MOST_PICTURES_NAMED = 5


def _url(viewer: Viewer, route: str) -> str:
    return reverse(f"exchange:{route}", args=[viewer.campaign_id])


def _show(request: HttpRequest, viewer: Viewer, name: str, **context: Any) -> TemplateResponse:
    """These pages are not live, since a redraw would stop an upload or read a notebook again."""
    status = HTTPStatus.UNPROCESSABLE_ENTITY if context.get("refusal") else HTTPStatus.OK
    context = frame(viewer, None) | {"rings_url": ""} | context
    return TemplateResponse(request, f"exchange/notebooks/{name}.html", context, status=status)


def _with_the_notebook(view: Callable[[HttpRequest, Viewer, StagedNotebook], HttpResponse]) -> View:
    @require_safe_or_post
    @seated
    @wraps(view)
    def if_it_is_there(request: HttpRequest, viewer: Viewer) -> HttpResponse:
        viewer.require_control()
        staged = StagedNotebook.of(viewer)
        try:
            if staged and request.POST.get("upload", staged.id) == staged.id:
                return view(request, viewer, staged)
        except FileNotFoundError:
            pass
        messages.error(request, _GONE)
        return go_to(request, _url(viewer, "notebook"))

    return if_it_is_there


@require_safe_or_post
@seated
def send(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_control()
    refusal = ""
    if request.method == "POST":
        rate_limits.IMPORTS.draw(request)
        try:
            stage(viewer, files_sent(request, "files"))
            return go_to(request, _url(viewer, "notebook_preview"))
        except (Unreadable, Refusal) as fault:
            refusal = str(fault)
    return _show(
        request,
        viewer,
        "send",
        refusal=refusal,
        text=request.POST.get("text", ""),
        is_waiting=StagedNotebook.of(viewer) is not None,
        largest=archive.LARGEST_NOTEBOOK,
        too_large=archive.TOO_LARGE,
        most_files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
    )


def is_a_notebook(request: HttpRequest, fault: Exception) -> bool:
    """For what the Import page could not read."""
    upload = request.FILES.get("file")
    if upload and upload.file and archive.is_a_zipped_notebook(upload.file):
        return True
    is_a_note = upload and (upload.name or "").lower().endswith(archive.NOTE_ENDINGS)
    is_markdown = is_a_note or _MARKDOWN.search(request.POST.get("text", ""))
    return isinstance(fault, NoStatBlock) and bool(is_markdown)


def lead_to_preview(request: HttpRequest, seats: Sequence[Seat]) -> HttpResponse:
    """From the Import page, to the campaign chosen or else the latest that they run."""
    chosen = request.POST.get("campaign", "")
    run = (n for n in seats if n.is_control and chosen in ("", str(n.campaign_id)))
    if (seat := next(run, None)) is None:
        raise Refusal(_NEEDS_A_CAMPAIGN)
    viewer = Viewer(seat.user, seat.campaign_id)
    if not viewer.is_control:
        raise Refusal("This is a notebook. Stop viewing as a player, and send it again.")
    stage(viewer, files_sent(request, "file"))
    return go_to(request, _url(viewer, "notebook_preview"))


def _show_preview(
    request: HttpRequest,
    viewer: Viewer,
    staged: StagedNotebook,
    choices: NoteChoices,
    refusal: str = "",
) -> HttpResponse:
    context = in_turn(partial(preview_of, viewer, staged, choices))
    return _show(request, viewer, "preview", refusal=refusal, **context)


@_with_the_notebook
def preview(request: HttpRequest, viewer: Viewer, staged: StagedNotebook) -> HttpResponse:
    choices = choices_in(request.POST)
    if "import" not in request.POST:
        return _show_preview(request, viewer, staged, choices)
    try:
        in_turn(partial(actions.agree, viewer, staged, choices))
    except Refusal as refusal:
        return _show_preview(request, viewer, staged, choices, str(refusal))
    return go_to(request, _url(viewer, "notebook_steps"))


@_with_the_notebook
def steps(request: HttpRequest, viewer: Viewer, staged: StagedNotebook) -> HttpResponse:
    """Each POST shrinks a few pictures, and the last files everything."""
    if (order := staged.order()) is None:
        return go_to(request, _url(viewer, "notebook_preview"))
    if request.method == "POST":
        if not pictures.still_to_shrink(staged, order):
            return _finish(request, viewer, staged, order)
        pictures.shrink_some(staged, order)
    total = len(order.pictures)
    done = total - len(pictures.still_to_shrink(staged, order))
    return _show(request, viewer, "steps", upload=staged.id, done=done, total=total)


def _finish(
    request: HttpRequest, viewer: Viewer, staged: StagedNotebook, order: Order
) -> HttpResponse:
    try:
        entry = in_turn(partial(actions.file_notebook, viewer, staged, order))
    except Refusal as refusal:
        staged.withdraw_order()
        return _show_preview(request, viewer, staged, order.choices, str(refusal))
    assert entry
    files = entry.details["files"]
    messages.success(request, f"Imported {files}, unknown to the players until you reveal them.")
    left_out = defaultdict(list)
    for why, path in pictures.refused(staged, order):
        left_out[why].append(PurePosixPath(path).name[:60])
    for why, names in left_out.items():
        more = len(names) - _MOST_PICTURES_NAMED
        named = ", ".join(names[:_MOST_PICTURES_NAMED]) + (f" and {more} more" if more > 0 else "")
        messages.error(request, f"Left out {counted(len(names), 'picture')}: {named}. {why}")
    staging.discard(viewer.user.id)
    return go_to(request, viewer.url("files"))


@require_POST
@seated
def discard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_control()
    if StagedNotebook.of(viewer):
        staging.discard(viewer.user.id)
    return go_to(request, _url(viewer, "notebook"))


@require_safe
@seated
def vault(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    return large_download(partial(write_vault, viewer), f"{viewer.campaign} vault", "zip")
