"""Serving a portrait to exactly those who may see the sheet."""

from typing import Literal
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from characters.models import Portrait
from characters.viewer import AgentViewer
from swing.accounts.guests import user_of
from swing.web.downloads import lasting_picture

Column = Literal["jpeg", "photo"]


@require_safe
def picture(request: HttpRequest, agent_id: UUID, digest: str, column: Column) -> HttpResponse:
    return _picture(AgentViewer.of(user_of(request), agent_id), digest, column)


@require_safe
def shared_picture(request: HttpRequest, token: str, digest: str, column: Column) -> HttpResponse:
    return _picture(AgentViewer.by_link(token), digest, column)


def _picture(viewer: AgentViewer, digest: str, column: Column) -> HttpResponse:
    """A portrait that has been replaced or removed is served to nobody."""
    worn = Portrait.objects.worn_by([viewer.character]).values_list(column, flat=True)
    jpeg = get_object_or_404(worn, digest=digest)
    return lasting_picture(jpeg)
