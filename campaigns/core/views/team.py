"""The team's page, and its print."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.actions import posting
from campaigns.core.selectors.team import Member, active, retired_agents, serving, short_names
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from characters.selectors.portraits import PortraitLinks, links_to_portrait, photos_of
from swing.journal.models import Entry
from swing.printing.team_sheet import print_team
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.mechanics import ladder
from swing.web.downloads import download, paper_asked_for

AGENTS_A_PAGE = 8


@dataclass(frozen=True)
class MemberCard:
    id: UUID
    dossier: Dossier
    may_edit: bool
    is_mole: bool
    unmasked: bool
    on_offer: bool = False
    is_kept: bool = False
    is_managed: bool = False
    has_writings_waiting: bool = False
    kind = "agent"

    @property
    def portrait(self) -> PortraitLinks | None:
        return links_to_portrait(self.dossier.agent, self.id)


@dataclass(frozen=True)
class GridRow:
    """A gap is a skill that nobody serving has."""

    skill: str
    levels: list[str]
    is_gap: bool


def card_of(viewer: Viewer, member: Member) -> MemberCard:
    agent = member.agent
    return MemberCard(
        id=member.id,
        dossier=compile_dossier(agent, viewer.rules),
        may_edit=member.standing.may_edit,
        is_mole=agent.section == INTERNAL_AFFAIRS,
        unmasked=member.posting.unmasked and agent.section == INTERNAL_AFFAIRS,
        on_offer=viewer.is_control and member.posting.on_offer,
    )


def _has_writings_waiting(viewer: Viewer, member: Member) -> bool:
    return viewer.is_control and posting.has_writings_waiting(member.character)


def _grid(viewer: Viewer, shown: list[Agent]) -> list[GridRow]:
    held = {key for member in active(viewer) for key in member.character.agent.skills}
    return [
        GridRow(
            skill.name,
            [ladder.signed(agent.level(key)) if agent.level(key) else "" for agent in shown],
            key not in held,
        )
        for key, skill in viewer.rules.skills.items()
        if key in held or not (skill.needs_stunt or key in viewer.rules.withdrawn_skills)
    ]


@page
def team(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    query = request.GET
    members = Paginator(active(viewer), AGENTS_A_PAGE).get_page(query.get("page"))
    managed = query.get("manage")
    seats = (
        list(viewer.campaign.seats.select_related("user")) if viewer.is_control and managed else []
    )
    cards = [
        replace(
            card_of(viewer, each),
            is_kept=each.character.owner_id == viewer.user.id,
            is_managed=str(each.id) == managed,
            has_writings_waiting=str(each.id) == managed and _has_writings_waiting(viewer, each),
        )
        for each in members
    ]
    context: dict[str, Any] = {
        "members": members,
        "cards": cards,
        "columns": short_names(list(members)),
        "grid": _grid(viewer, [card.dossier.agent for card in cards]),
        "retired": [
            {
                "id": each.id,
                "name": each.name,
                "may_edit": viewer.is_control or each.owner_id == viewer.player_id,
            }
            for each in retired_agents(viewer)
        ],
        "players": [(seat.id, str(seat.user)) for seat in seats if seat != viewer.seat],
        "free_agents": [(each.id, str(each)) for each in posting.unposted_agents(viewer)],
    }
    return TemplateResponse(request, "core/team.html", context)


@require_safe
@seated
def my_agent(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """One who is serving, or else a draft, or else the place to get one."""
    own = [each for each in active(viewer) if each.character.owner_id == viewer.player_id]
    if not own:
        return redirect(f"{viewer.url('team')}#recruit")
    first = max(own, key=lambda member: member.is_serving)
    return redirect("agents:sheet" if first.is_serving else "agents:identity", first.id)


def to_the_builder(viewer: Viewer, entry: Entry) -> str:
    return reverse("agents:identity", args=[entry.subject])


def as_teammates_see(viewer: Viewer) -> list[Agent]:
    return [member.standing.public_view_of(member.character) for member in serving(viewer)]


def team_photos(viewer: Viewer) -> dict[str, bytes]:
    return photos_of(member.character for member in serving(viewer))


@require_safe
@seated
def team_pdf(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """It is meant to lie on the table, so it holds no secrets, whoever prints it."""
    name, paper = viewer.campaign.name, paper_asked_for(request)
    pdf = print_team(
        name,
        as_teammates_see(viewer),
        viewer.rules,
        paper=paper,
        today=timezone.localdate(),
        photos=team_photos(viewer),
    )
    return download(pdf, f"{name} team", "pdf")
