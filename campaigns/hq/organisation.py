"""An organisation's dossier, together with its schemes."""

from uuid import UUID

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.files.selectors.directory import directory_of
from campaigns.files.views.story import story_context
from campaigns.missions.selectors.plots import missions_in_view
from campaigns.missions.selectors.schemes import schemer_of
from campaigns.organisations.views.dossier import dossier_page


@page
def organisation(request: HttpRequest, viewer: Viewer, organisation_id: UUID) -> TemplateResponse:
    dossier = dossier_page(request, viewer, organisation_id)
    theirs = missions_in_view(viewer).filter(organisation=organisation_id)
    schemes = [
        scheme
        for scheme in theirs.order_by("-created_at").values("id", "name", "status")
        if schemer_of(viewer, scheme["id"], organisation_id)
    ]
    # One whose name the players have yet to learn cannot be named in anything that they read.
    subject = directory_of(viewer).by_id.get(organisation_id)
    story = story_context(request, viewer, subject) if subject else {}
    dossier.context_data = (dossier.context_data or {}) | story | {"schemes": schemes}
    return dossier
