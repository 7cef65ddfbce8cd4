"""An organisation's dossier, together with its schemes."""

from uuid import UUID

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page
from campaigns.missions.plots import missions_in_view
from campaigns.missions.schemes import schemer_of
from campaigns.organisations.views.dossier import dossier_page


@live_page
def organisation(access: Access, request: HttpRequest, organisation_id: UUID) -> Page:
    dossier = dossier_page(access, organisation_id)
    theirs = missions_in_view(access).filter(organisation=organisation_id)
    schemes = [
        scheme
        for scheme in theirs.order_by("-created_at").values("id", "name", "status")
        if schemer_of(access, scheme["id"], organisation_id)
    ]
    return Page(dossier.template, dossier.context | {"schemes": schemes})
