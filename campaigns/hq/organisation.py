"""An organisation's dossier, together with its schemes."""

from uuid import UUID

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.access import Access
from campaigns.core.pages import page
from campaigns.missions.plots import missions_in_view
from campaigns.missions.schemes import schemer_of
from campaigns.organisations.views.dossier import dossier_page


@page
def organisation(request: HttpRequest, access: Access, organisation_id: UUID) -> TemplateResponse:
    dossier = dossier_page(request, access, organisation_id)
    theirs = missions_in_view(access).filter(organisation=organisation_id)
    schemes = [
        scheme
        for scheme in theirs.order_by("-created_at").values("id", "name", "status")
        if schemer_of(access, scheme["id"], organisation_id)
    ]
    dossier.context_data = (dossier.context_data or {}) | {"schemes": schemes}
    return dossier
