"""A mission's Opposition page: its cast, its organisation, its leads, and its damage."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django_htmx.middleware import HtmxDetails

from campaigns.core.access import Access
from campaigns.core.pages import Page, page
from campaigns.missions.models import Lead, Mission
from campaigns.missions.plots import plot_of
from campaigns.missions.schemes import appearances_in, leads_present
from campaigns.missions.views.debrief import debrief_context
from campaigns.organisations.loading import (
    find_organisation,
    opponent_names,
    organisations,
)
from campaigns.organisations.views.opponents import name_and_kind, shown_card
from swing.addresses import query_of
from swing.compiled import compiled
from swing.rules.opposition.opponent import kind_names
from swing.rules.organisations.intelligence import link_piece


@page
def opposition(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    access.require_control()
    found = plot_of(access, mission_id)
    row, mission = found.mission, found.whole
    against = find_organisation(access, row.organisation_id)
    appearances = appearances_in(access, [act.id for act in found.acts])
    kinds = kind_names()
    is_due = mission.status.is_finished and not row.debriefed
    chosen = request.POST or query_of(request)
    debrief = debrief_context(access, row, against, chosen) if against and is_due else None
    if debrief and HtmxDetails(request).target == "debrief-aim":
        return Page("missions/debrief_aim.html", {"debrief": debrief, "mission": mission})
    context = {
        "mission": mission,
        "casts": [
            (act, [name_and_kind(each.opponent) for each in appearances if each.act_id == act.id])
            for act in found.acts
        ],
        "last_cast": request.POST.get("act"),
        "act_choices": [(act.id, act.name) for act in mission.acts],
        "opponents": [
            (id_, f"{name} · {kinds[kind]}") for id_, kind, name in opponent_names(access)
        ],
        "against": against and {"id": against.id, "name": against.name},
        "is_attributed": against and link_piece(mission_id) in against.revealed,
        "organisations": [
            ("", "Nobody in particular"),
            *((o.id, o.name) for o in organisations(access)),
        ],
        "debriefed": row.debriefed,
        "debrief": debrief,
    }
    return Page("missions/opposition.html", context | _leads(access, mission_id))


@compiled
def _mission_names(campaign_id: UUID) -> QuerySet[Mission, tuple[UUID, str]]:
    present = Mission.objects.filter(campaign=campaign_id, deleted_at=None)
    return present.order_by("-created_at").values_list("id", "name")


@compiled
def _leads_touching(log_id: UUID, mission_id: UUID) -> QuerySet[Lead, tuple[UUID, UUID]]:
    touching = leads_present(log_id).filter(Q(source=mission_id) | Q(target=mission_id))
    return touching.values_list("source", "target")


def _leads(access: Access, mission_id: UUID) -> dict[str, Any]:
    names = dict(_mission_names(access.campaign_id))
    pairs = _leads_touching(access.campaign.log_id, mission_id)
    linked = {mission_id, *(id_ for pair in pairs for id_ in pair)}
    return {
        "sequels": [(target, names[target]) for source, target in pairs if source == mission_id],
        "prequels": [(source, names[source]) for source, target in pairs if target == mission_id],
        "unlinked": [(id_, name) for id_, name in names.items() if id_ not in linked],
    }


def cast_context(access: Access, act_id: UUID | str) -> dict[str, Any]:
    cast = [shown_card(access, each.opponent) for each in appearances_in(access, [act_id])]
    return {"act_id": act_id, "cast": cast}


@page
def act_cast(access: Access, request: HttpRequest, mission_id: UUID, act_id: UUID) -> Page:
    """The board fetches this when it moves on to another act."""
    access.require_control()
    if all(act.id != act_id for act in plot_of(access, mission_id).acts):
        raise Http404
    return Page("missions/cast.html", cast_context(access, act_id))
