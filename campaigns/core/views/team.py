"""The team's page, and its print."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.access import Access
from campaigns.core.actions import posting
from campaigns.core.pages import Page, answer, live_page, seated
from campaigns.core.team import Member, active, retired_agents, serving, short_names
from characters.portraits import PortraitLinks, links_to_portrait, photos_of
from swing.addresses import go_to, query_of
from swing.downloads import download, paper_asked_for
from swing.outcomes import attempt
from swing.printing.team_sheet import print_team
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.mechanics import ladder

AGENTS_A_PAGE = 8


@dataclass(frozen=True)
class Card:
    id: UUID
    dossier: Dossier
    may_edit: bool
    is_mole: bool
    unmasked: bool
    is_kept: bool = False
    is_managed: bool = False

    @property
    def portrait(self) -> PortraitLinks | None:
        return links_to_portrait(self.dossier.agent, self.id)


@dataclass(frozen=True)
class GridRow:
    """A gap is a skill that nobody serving has."""

    skill: str
    levels: list[str]
    is_gap: bool


def card_of(access: Access, member: Member) -> Card:
    agent = member.agent
    return Card(
        id=member.id,
        dossier=compile_dossier(agent, access.rules),
        may_edit=member.standing.may_edit,
        is_mole=agent.section == INTERNAL_AFFAIRS,
        unmasked=member.posting.unmasked and agent.section == INTERNAL_AFFAIRS,
    )


def _grid(access: Access, shown: list[Agent]) -> list[GridRow]:
    held = {key for member in active(access) for key in member.character.agent.skills}
    return [
        GridRow(
            skill.name,
            [ladder.signed(agent.level(key)) if agent.level(key) else "" for agent in shown],
            key not in held,
        )
        for key, skill in access.rules.skills.items()
        if key in held or not (skill.needs_stunt or key in access.rules.withdrawn_skills)
    ]


@live_page
def team(access: Access, request: HttpRequest) -> Page:
    query = query_of(request)
    members = Paginator(active(access), AGENTS_A_PAGE).get_page(query.get("page"))
    managed = query.get("manage")
    seats = (
        list(access.campaign.seats.select_related("user")) if access.is_control and managed else []
    )
    cards = [
        replace(
            card_of(access, each),
            is_kept=each.character.owner_id == access.user.id,
            is_managed=str(each.id) == managed,
        )
        for each in members
    ]
    context: dict[str, Any] = {
        "members": members,
        "cards": cards,
        "columns": short_names(list(members)),
        "grid": _grid(access, [card.dossier.agent for card in cards]),
        "retired": [
            {
                "id": each.id,
                "name": each.name,
                "may_edit": access.is_control or each.owner_id == access.player_id,
            }
            for each in retired_agents(access)
        ],
        "players": [(seat.id, str(seat.user)) for seat in seats if seat != access.seat],
        "free_agents": [(each.id, str(each)) for each in posting.unposted_agents(access)],
    }
    return Page("core/team.html", context)


@require_POST
@seated
def build_agent(request: HttpRequest, access: Access) -> HttpResponse:
    outcome = attempt(posting.build_agent, access)
    if outcome.entry is None:
        return answer(request, access, outcome)
    return go_to(request, reverse("agents:identity", args=[outcome.entry.subject]))


def as_teammates_see(access: Access) -> list[Agent]:
    return [member.standing.public_view_of(member.character) for member in serving(access)]


def team_photos(access: Access) -> dict[str, bytes]:
    return photos_of(member.character for member in serving(access))


@require_safe
@seated
def team_pdf(request: HttpRequest, access: Access) -> HttpResponse:
    """It is meant to lie on the table, so it holds no secrets, whoever prints it."""
    name, paper = access.campaign.name, paper_asked_for(request)
    pdf = print_team(
        name,
        as_teammates_see(access),
        access.rules,
        paper=paper,
        today=timezone.localdate(),
        photos=team_photos(access),
    )
    return download(pdf, f"{name} team", "pdf")
