"""Making, changing and merging files."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page, seated
from campaigns.files import forms
from campaigns.files.actions import filing
from campaigns.files.declaring import faces_of
from campaigns.files.models import File
from campaigns.files.selectors.directory import directory_of, names_like
from campaigns.files.selectors.files import (
    file_of,
    file_to_change,
    files_for,
    kept_and_absorbed,
    knows_all_of,
)
from swing.prose.links import link_to
from swing.rules.basics.text import LONGEST_LINE
from swing.web.autosave import AutosaveForm

MOST_OFFERED = 6


def form_for(viewer: Viewer, file: File, posted: QueryDict | None = None) -> AutosaveForm:
    place = file.place_id and files_for(viewer).filter(id=file.place_id).only("name").first()
    return forms.file_form(file, place.name if place else "", posted)


def _file_form(viewer: Viewer, posted: QueryDict, file_id: UUID) -> AutosaveForm:
    return form_for(viewer, file_to_change(viewer, file_id), posted)


edit = autosave(_file_form, filing.describe, players_too=True)


@page
def new_file(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    """Where a link to nothing leads."""
    name = request.GET.get("name", "")[:LONGEST_LINE]
    return TemplateResponse(request, "files/new.html", {"name": name})


@require_safe
@seated
def names(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What `static/js/completing.js` offers after `[[`."""
    typed = request.GET.get("q", "")[:LONGEST_LINE]
    offers = [
        {"name": name, "link": link_to(name), "kind": subject.kind}
        for name, subject in names_like(viewer, typed)[:MOST_OFFERED]
    ]
    is_like_a_name = len(typed.strip()) > 1 and (typed[0].isupper() or not offers)
    is_new = is_like_a_name and not directory_of(viewer).called(typed)
    return JsonResponse({"offers": offers, "new_link": link_to(typed) if is_new else ""})


def _merger(viewer: Viewer, file: File, other: File) -> dict[str, Any]:
    kept, absorbed = kept_and_absorbed(file, other)
    return {
        "other": other,
        "kept": kept,
        "absorbed": absorbed,
        "is_told": bool(absorbed.known_to) and knows_all_of(absorbed, kept),
        "is_lost_to_some": not knows_all_of(kept, absorbed),
    }


@page
def merging(request: HttpRequest, viewer: Viewer, file_id: UUID) -> TemplateResponse:
    viewer.require_control()
    file, typed = file_of(viewer, file_id), request.GET.get("q", "")[:LONGEST_LINE]
    alike = (subject for _, subject in names_like(viewer, typed or file.name))
    ids = [each.id for each in alike if each.kind in File.Kind.values and each.id != file.id]
    others = File.objects.in_bulk(ids[:MOST_OFFERED])
    mergers = [_merger(viewer, file, others[id_]) for id_ in dict.fromkeys(ids) if id_ in others]
    subjects = [directory_of(viewer).by_id[id_] for id_ in others]
    context = {
        "file": file,
        "typed": typed,
        "mergers": mergers,
        "faces": faces_of(viewer, subjects),
    }
    return TemplateResponse(request, "files/merging.html", context)
