"""Wars, which only Control sees."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.organisations.models import War
from campaigns.organisations.selectors.opposition import organisation_rows, organisations
from campaigns.organisations.selectors.war_steps import steps_to_redo, week_to_undo
from campaigns.organisations.selectors.wars import WarRows, war_rows_of, with_sides
from campaigns.organisations.views.turn import turn_context
from campaigns.organisations.views.war_chart import war_chart
from campaigns.organisations.views.war_reports import report
from swing.journal.restoring import restorable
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
def wars(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    viewer.require_control()
    standing = Q(weeks__deleted_at=None)
    present = viewer.campaign.wars.annotate(
        week=Max("weeks__number", filter=standing),
        is_on=Count("weeks", filter=standing & Q(weeks__closing__isnull=True)),
    )
    lines = [
        {
            "id": war.id,
            "name": str(with_sides(viewer, war)),
            "week": war.week,
            "is_on": war.is_on,
        }
        for war in present.order_by("-is_on", "-created_at")
    ]
    context = {
        "wars": lines,
        "deleted": [(n.id, str(with_sides(viewer, n))) for n in restorable(War, viewer.log_id)],
        "sides": [(row.id, row.name) for row in organisations(viewer)],
    }
    return TemplateResponse(request, "organisations/wars.html", context)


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
def war(request: HttpRequest, viewer: Viewer, war_id: UUID) -> TemplateResponse:
    war_rows, query = war_rows_of(viewer, war_id), request.GET
    war_week, week = war_rows.war_week, war_rows.weeks[-1].number
    turn = turn_context(request, war_week, week) if war_rows.is_on else None
    names = {id_: row.name for id_, row in organisation_rows(viewer).items()}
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
    return TemplateResponse(
        request, "organisations/war.html", context | _past_weeks(war_rows, names, query.get("page"))
    )
