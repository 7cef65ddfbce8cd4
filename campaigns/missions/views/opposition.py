"""A mission's Opposition page: its cast, its organisation, its leads, and its damage."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, page
from campaigns.missions.models import Mission
from campaigns.missions.plots import plot_of
from campaigns.missions.schemes import appearances_in, leads_present
from campaigns.organisations.models import Organisation, Week
from campaigns.organisations.rosters import (
    alliance_of,
    find_organisation,
    members_of,
    opponent_names,
    organisations,
)
from campaigns.organisations.views.opponents import name_and_kind, shown_card
from campaigns.organisations.wars import open_weeks, with_sides
from swing.rules.intelligence import link_piece
from swing.rules.opposition.opponent import kind_names
from swing.rules.organisations.efforts import pooled_skills
from swing.rules.organisations.moves import Turn, move_id
from swing.rules.organisations.theatre import SIDES, enemy_of
from swing.rules.plot import Status


@page
def opposition(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    access.require_control()
    found = plot_of(access, mission_id)
    row, mission = found.mission, found.whole
    against = find_organisation(access, row.organisation_id)
    appearances = appearances_in(access, [act.id for act in found.acts])
    kinds = kind_names()
    is_due = mission.status.is_finished and not row.debriefed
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
        "debrief": _debrief(access, row, against) if against and is_due else None,
    }
    return Page("missions/opposition.html", context | _leads(access, mission_id))


def _leads(access: Access, mission_id: UUID) -> dict[str, Any]:
    present = access.campaign.missions.filter(deleted_at=None).order_by("-created_at")
    names = dict(present.values_list("id", "name"))
    touching = leads_present(access).filter(Q(source=mission_id) | Q(target=mission_id))
    pairs = list(touching.values_list("source", "target"))
    linked = {mission_id, *(id_ for pair in pairs for id_ in pair)}
    return {
        "sequels": [(target, names[target]) for source, target in pairs if source == mission_id],
        "prequels": [(source, names[source]) for source, target in pairs if target == mission_id],
        "unlinked": [(id_, name) for id_, name in names.items() if id_ not in linked],
    }


def _engagements(
    access: Access, week: Week, enemies: set[Organisation]
) -> Iterator[dict[str, Any]]:
    war = with_sides(access, week.war)
    sides, made = (war.first, war.second), {move["id"] for move in week.moves}
    for theirs in (side for side in SIDES if sides[side] in enemies):
        friend = sides[enemy_of(theirs)]
        for attacker, role in ((enemy_of(theirs), "attack"), (theirs, "defence")):
            yield {
                "value": f"{war.id}/{week.number}/{attacker}",
                "words": f"The {role} of {friend} in week {week.number}",
                "war": war.id,
                "is_taken": move_id(attacker, Turn.ATTACK) in made,
                "is_attack": role == "attack",
                "friend": friend,
            }


def _debrief(access: Access, mission: Mission, against: Organisation) -> dict[str, Any]:
    alliance = alliance_of(access, against)
    enemies = {against, alliance or against}
    weeks = open_weeks(access).select_related("war")
    engagements = [each for week in weeks for each in _engagements(access, week, enemies)]
    sides = [against, alliance or against, *(each.pop("friend") for each in engagements)]
    victims = list(dict.fromkeys(row for side in sides for row in members_of(access, side)))
    skills = pooled_skills({str(row.id): row.organisation for row in victims})
    free = [each for each in engagements if not each["is_taken"]]
    is_won = mission.status == Status.WON
    return {
        "engagements": engagements,
        "choices": [*((each["value"], each["words"]) for each in free), ("", "No part of a war")],
        "suggested": next((each["value"] for each in free if each["is_attack"]), ""),
        "stress": 2 if is_won else 0,
        "victims": [(row.id, row.name) for row in victims],
        "skills": [("", "None"), *sorted((id_, rating.name) for id_, rating in skills.items())],
        "alliance": alliance and alliance.name,
        "plotters": [
            (row.id, row.name, is_won and against in (row, alliance))
            for row in (members_of(access, alliance) if alliance else ())
        ],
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
