"""Agents, from the same dossier as their sheets."""

from uuid import UUID

from django.db.models import Case, When
from django.http import HttpRequest
from ninja import Router

from campaigns.api.scope import agent_reached, agents_owned, as_seen_by, token_of, viewer_to_read
from campaigns.api.v1 import agent_shapes as shapes
from campaigns.core.selectors.team import active
from characters.models import Character
from characters.selectors.standing import Standing
from swing.rules.catalogue.sections import Section
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.kit.outfit import kit_held
from swing.rules.mechanics import ladder

router = Router()


def _section(section: Section | None) -> shapes.Section | None:
    return shapes.Section(number=section.number, name=section.name) if section else None


def _aspects(dossier: Dossier) -> list[shapes.Aspect]:
    lasting = [
        shapes.Aspect(text=line.text, secret=line.secret, temporary=False)
        for line in dossier.aspects
        if line.text
    ]
    passing = dossier.agent.condition.temporary_aspects
    return lasting + [shapes.Aspect(text=n.text, secret=False, temporary=True) for n in passing]


def _skills(dossier: Dossier) -> list[shapes.Skill]:
    return [
        shapes.Skill(name=skill.name, level=rung.level, word=ladder.word(rung.level))
        for rung in dossier.rungs
        for skill in rung.skills
    ]


def _stress(dossier: Dossier) -> shapes.Stress:
    tracks = {
        line.track.value: shapes.Track(
            circles=line.circles, marked=line.marked, taken_out=line.taken_out
        )
        for line in dossier.stress
    }
    return shapes.Stress(**tracks)


def _agent(character: Character, standing: Standing) -> shapes.Agent:
    agent = standing.view_of(character)
    dossier = compile_dossier(agent, standing.rules)
    return shapes.Agent(
        id=character.id,
        name=agent.known_as,
        campaign_id=standing.campaign_links.id if standing.campaign_links else None,
        player=agent.player,
        concept=agent.concept,
        draft=agent.is_draft,
        section=_section(dossier.section),
        cover_section=_section(dossier.cover_section),
        aspects=_aspects(dossier),
        skills=_skills(dossier),
        stunts=[shapes.Stunt(name=n.name, choice=n.choice, rule=n.rule) for n in dossier.stunts],
        kit=[held.name for held in kit_held(agent, standing.rules)],
        stress=_stress(dossier),
        consequences=[
            shapes.Consequence(severity=line.slot.severity, text=line.text)
            for line in dossier.consequences
            if line.text
        ],
        fate=dossier.fate,
        refresh=dossier.refresh.value,
        swing_dice=dossier.swing_dice,
        swing_dice_limit=dossier.swing_dice_limit.value,
        banked_points=dossier.banked_points,
    )


@router.get("/agents", response=shapes.AgentList, summary="List your agents")
def list_agents(request: HttpRequest) -> shapes.AgentList:
    """Those that you own, in a campaign or not. The one that changed last comes first."""
    campaign = Case(When(posting__campaign__deleted_at=None, then="posting__campaign"))
    owned = agents_owned(token_of(request)).order_by("-updated_at")
    lines = owned.values("id", "name", campaign_id=campaign)
    return shapes.AgentList(agents=[shapes.AgentLine(**line) for line in lines])


@router.get("/agents/{uuid:agent_id}", response=shapes.Agent, summary="Read an agent")
def get_agent(request: HttpRequest, agent_id: UUID) -> shapes.Agent:
    """One of your own, or anyone’s in one of your campaigns."""
    token = token_of(request)
    viewer = agent_reached(token, agent_id)
    return _agent(viewer.character, as_seen_by(token, viewer.standing))


@router.get("/campaigns/{uuid:campaign_id}/agents", response=shapes.Team, summary="Read a team")
def get_team(request: HttpRequest, campaign_id: UUID) -> shapes.Team:
    """Every agent who has not retired, in the order that they joined."""
    members = active(viewer_to_read(token_of(request), campaign_id))
    return shapes.Team(agents=[_agent(each.character, each.standing) for each in members])
