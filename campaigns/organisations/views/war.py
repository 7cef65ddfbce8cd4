"""Wars, which only Control sees."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from campaigns.core.access import Access
from campaigns.core.pages import Page, page
from campaigns.organisations.loading import organisation_rows, organisations
from campaigns.organisations.views.turn import turn_context
from campaigns.organisations.views.war_chart import war_chart
from campaigns.organisations.views.war_reports import report
from campaigns.organisations.war_steps import steps_to_redo, week_to_undo
from campaigns.organisations.wars import WarRows, war_rows_of, with_sides
from swing.addresses import query_of
from swing.journal.models import RESTORABLE_FOR
from swing.rules.mechanics.harm import Severity
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.dossier import compile_dossier
from swing.rules.organisations.sheet import Organisation
from swing.rules.wars.damage import can_absorb
from swing.rules.wars.turns_taken import WarMove, WarTurn
from swing.rules.wars.war import obstacle
from swing.rules.wars.war_week import SIDES, WarWeek, enemy_of

WEEKS_A_PAGE = 3


@page
def wars(access: Access, request: HttpRequest) -> Page:
    access.require_control()
    standing = Q(weeks__deleted_at=None)
    kept = access.campaign.wars.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR).annotate(
        week=Max("weeks__number", filter=standing),
        is_on=Count("weeks", filter=standing & Q(weeks__closing__isnull=True)),
    )
    lines = [
        {
            "id": war.id,
            "name": str(with_sides(access, war)),
            "week": war.week,
            "is_on": war.is_on,
            "deleted": war.deleted_at,
        }
        for war in kept.order_by("-is_on", "-created_at")
    ]
    context = {
        "wars": [line for line in lines if not line["deleted"]],
        "deleted": [(line["id"], line["name"]) for line in lines if line["deleted"]],
        "sides": [(row.id, row.name) for row in organisations(access)],
    }
    return Page("organisations/wars.html", context)


def _turns(war_week: WarWeek, side: int) -> list[dict[str, Any]]:
    """Those still to take. The attack gives way to the Secrecy roll for as long as that bars it."""
    strike = WarTurn.SECRECY if war_week.is_secret(enemy_of(side)) else WarTurn.ATTACK
    labels = {
        WarTurn.HEAL: "Heal",
        strike: "Attack" if strike is WarTurn.ATTACK else "Get past Secrecy",
        WarTurn.REPAIR: "Repair",
    }
    return [
        {"turn": turn, "label": label, "obstacle": obstacle(war_week, side, turn)}
        for turn, label in labels.items()
        if not war_week.move(side, turn)
    ]


def _side(war_week: WarWeek, side: int) -> dict[str, Any]:
    power = war_week.power(side)
    allies = {ally.id: ally for ally in power.allies} if isinstance(power, Alliance) else {}
    return {
        "number": side,
        "id": war_week.sides[side],
        "name": war_week.name(side),
        "alliance": power if allies else None,
        "is_secret": war_week.is_secret(side),
        "is_beaten": side in war_week.beaten,
        "members": [
            {"id": id_, "dossier": compile_dossier(sheet), "ally": allies.get(id_)}
            for id_, sheet in war_week.members(side).items()
        ],
        "turns": [] if war_week.beaten else _turns(war_week, side),
    }


def _move_line(
    war_week: WarWeek, move: WarMove, names: dict[str, str], posted: QueryDict
) -> dict[str, Any]:
    line = {"move": move, "report": report(move, war_week.sides, names)}
    victim = war_week.powers.get(move.hit.target) if move.hit else None
    if not (move.hit and isinstance(victim, Organisation) and can_absorb(victim, move.hit)):
        return line
    typed = posted.get("text", "") if posted.get("side") == str(move.side) else ""
    return line | {
        "severities": [each for each in Severity if each not in victim.consequences],
        "typed": "" if typed in victim.consequences.values() else typed,
    }


def _past_weeks(war_rows: WarRows, names: dict[str, str], number: str | None) -> dict[str, Any]:
    closed = [week for week in reversed(war_rows.weeks) if week.closing]
    pages, sides = Paginator(closed, WEEKS_A_PAGE).get_page(number), war_rows.war_week.sides
    return {
        "pages": pages,
        "past": [
            (week.number, [report(move, sides, names) for move in week.made]) for week in pages
        ],
    }


@page
def war(access: Access, request: HttpRequest, war_id: UUID) -> Page:
    war_rows, query = war_rows_of(access, war_id), query_of(request)
    war_week, week = war_rows.war_week, war_rows.weeks[-1].number
    turn = turn_context(request, war_week, week) if war_rows.is_on else None
    if HtmxDetails(request).trigger == "odds":
        return Page("organisations/odds.html", {"turn": turn, "war_id": war_id})
    names = {id_: row.name for id_, row in organisation_rows(access).items()}
    undoable = week_to_undo(war_rows)
    context = {
        "war_id": war_id,
        "name": str(war_rows.war),
        "week": week,
        "is_on": war_rows.is_on,
        "week_to_undo": undoable and undoable.number,
        "may_redo_week": bool(steps_to_redo(war_rows)),
        "sides": [_side(war_week, side) for side in SIDES],
        "beaten": [war_week.name(side) for side in war_week.beaten],
        "turn": turn,
        "this_week": [_move_line(war_week, move, names, request.POST) for move in war_week.moves],
        "just_moved": "turn" in request.POST and not turn,
        "charts": war_chart(war_rows),
    }
    return Page("organisations/war.html", context | _past_weeks(war_rows, names, query.get("page")))
