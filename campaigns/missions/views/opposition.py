"""A mission's Opposition page: its cast, its organisation, its leads, and its damage."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.missions.selectors.plots import missions_in_view, plot_of
from campaigns.missions.selectors.schemes import appearances_in, leads_present
from campaigns.missions.views.debrief import debrief_context
from campaigns.organisations.selectors.opposition import (
    find_organisation,
    opponent_names,
    organisations,
)
from campaigns.organisations.views.opponents import name_and_kind, shown_card
from swing.rules.opposition.opponent import kind_names
from swing.rules.organisations.intelligence import link_piece


@page
def opposition(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    row, mission = found.mission, found.whole
    against = find_organisation(viewer, row.organisation_id)
    appearances = appearances_in(viewer, [act.id for act in found.acts])
    kinds = kind_names()
    is_due = mission.status.is_finished and not row.debriefed
    chosen = request.POST or request.GET
    debrief = debrief_context(viewer, row, against, chosen) if against and is_due else None
    context = {
        "mission": mission,
        "casts": [
            (act, [name_and_kind(each.opponent) for each in appearances if each.act_id == act.id])
            for act in found.acts
        ],
        "last_cast": request.POST.get("act"),
        "act_choices": [(act.id, act.name) for act in mission.acts],
        "opponents": [
            (id_, f"{name} · {kinds[kind]}") for id_, kind, name in opponent_names(viewer)
        ],
        "against": against and {"id": against.id, "name": against.name},
        "is_attributed": against and link_piece(mission_id) in against.revealed,
        "organisations": [
            ("", "Nobody in particular"),
            *((o.id, o.name) for o in organisations(viewer)),
        ],
        "debriefed": row.debriefed,
        "debrief": debrief,
    }
    return TemplateResponse(
        request, "missions/opposition.html", context | _leads(viewer, mission_id)
    )


def _leads(viewer: Viewer, mission_id: UUID) -> dict[str, Any]:
    names = dict(missions_in_view(viewer).order_by("-created_at").values_list("id", "name"))
    touching = leads_present(viewer.log_id).filter(Q(source=mission_id) | Q(target=mission_id))
    pairs = list(touching.values_list("source", "target"))
    linked = {mission_id, *(id_ for pair in pairs for id_ in pair)}
    return {
        "sequels": [(target, names[target]) for source, target in pairs if source == mission_id],
        "prequels": [(source, names[source]) for source, target in pairs if target == mission_id],
        "unlinked": [(id_, name) for id_, name in names.items() if id_ not in linked],
    }


def cast_context(viewer: Viewer, act_id: UUID | str) -> dict[str, Any]:
    cast = [shown_card(viewer, each.opponent) for each in appearances_in(viewer, [act_id])]
    return {"act_id": act_id, "cast": cast}
