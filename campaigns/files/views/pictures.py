"""Taking pictures for texts, and serving each to just those who may read where it stands."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.files import forms
from campaigns.files.actions import picturing
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.pictures import keys_seen_by, pictures_of
from swing.accounts.guests import user_of
from swing.prose.links import picture_mark
from swing.web.downloads import lasting_picture
from swing.web.outcomes import submit


@require_POST
@seated
def add_picture(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """For `static/js/picturing.js`, which writes the mark into the text."""
    outcome = submit(forms.SendPicture(request.POST, request.FILES), picturing.add_picture, viewer)
    mark = picture_mark(outcome.entry.details["picture"]) if outcome.entry else ""
    return JsonResponse({"mark": mark, "refusal": outcome.refusal}, status=outcome.status)


def _served(viewer: Viewer, key: str, column: str) -> HttpResponse:
    found = pictures_of(viewer.log_id).values_list(column, flat=True)
    return lasting_picture(get_object_or_404(found, key=key))


@require_safe
def picture(request: HttpRequest, campaign_id: UUID, key: str) -> HttpResponse:
    viewer = Viewer(user_of(request), campaign_id)
    if not keys_seen_by(viewer, [key]):
        raise Http404
    return _served(viewer, key, "jpeg")


@require_safe
def face(request: HttpRequest, campaign_id: UUID, file_id: UUID, key: str) -> HttpResponse:
    viewer = Viewer(user_of(request), campaign_id)
    if not files_for(viewer).filter(id=file_id, picture=key).exists():
        raise Http404
    return _served(viewer, key, "face")
