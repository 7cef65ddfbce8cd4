"""Missions, and marking their clues."""

from functools import partial
from uuid import UUID

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.repeats import once, receipt_for
from campaigns.api.scope import token_of, viewer_to_play, viewer_to_read
from campaigns.api.v1 import mission_shapes as shapes
from campaigns.api.v1.request_shapes import Body, RetryKey
from campaigns.core.viewer import Viewer
from campaigns.missions.actions.running import find_clue
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import as_played, case_file_of, missions_in_view, plot_of
from swing.prose.links import for_anyone
from swing.rules.house.house_rules import HouseRules
from swing.rules.plots import plot
from swing.rules.plots.case_file import KnownAct

router = Router()

_MISSIONS = "/campaigns/{uuid:campaign_id}/missions"
_MISSION = _MISSIONS + "/{uuid:mission_id}"


class NewFinding(Body):
    finder_id: UUID | None = Field(None, description="An agent. Without one, the team found it.")
    key: RetryKey = ""


def _known_act(act: KnownAct) -> shapes.KnownAct:
    findings = [
        shapes.Finding(clue_id=n.clue, name=n.name, learned=n.learned, finders=n.finders)
        for n in act.findings
    ]
    return shapes.KnownAct(
        id=act.id, name=act.name, circles=act.circles, filled=act.filled, findings=findings
    )


def _clue(act: plot.Act, clue: plot.Clue, rules: HouseRules) -> shapes.Clue:
    return shapes.Clue(
        id=clue.id,
        name=clue.name,
        stress=clue.stress,
        times=clue.times,
        times_found=len(act.findings(clue)),
        skill=rules.skill_name(clue.skill) if clue.skill else None,
        difficulty=clue.difficulty if clue.skill else None,
        learned=clue.learned,
        notes=clue.notes,
    )


def _board(mission: plot.Mission, rules: HouseRules) -> shapes.Board:
    unlocked = {act.id for act in mission.unlocked}
    acts = [
        shapes.Act(
            id=act.id,
            name=act.name,
            circles=act.stress,
            filled=act.filled,
            shown=act.shown,
            unlocked=act.id in unlocked,
            notes=act.notes,
            clues=[_clue(act, clue, rules) for clue in act.clues],
        )
        for act in mission.acts
    ]
    return shapes.Board(notes=mission.notes, acts=acts)


def _mission(viewer: Viewer, mission_id: UUID) -> shapes.Mission:
    found = plot_of(viewer, mission_id)
    case = case_file_of(viewer, found)
    revealed = handouts_for(viewer).filter(mission=mission_id, revealed=True)
    return shapes.Mission(
        id=mission_id,
        name=case.name,
        status=case.status,
        briefing=case.briefing,
        acts=[_known_act(act) for act in case.acts],
        handouts=[
            shapes.Handout(id=each.id, name=each.name, text=for_anyone(each.text))
            for each in revealed
        ],
        board=_board(as_played(viewer, found), viewer.rules) if viewer.is_control else None,
    )


@router.get(_MISSIONS, response=shapes.MissionList, summary="List missions")
def list_missions(request: HttpRequest, campaign_id: UUID) -> shapes.MissionList:
    """The newest comes first."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    missions = missions_in_view(viewer).order_by("-created_at")
    lines = missions.values("id", "name", "status")
    return shapes.MissionList(missions=[shapes.MissionLine(**line) for line in lines])


@router.get(_MISSION, response=shapes.Mission, summary="Read a mission")
def get_mission(request: HttpRequest, campaign_id: UUID, mission_id: UUID) -> shapes.Mission:
    """Everyone gets the case file. Control also gets the `board`, which has each clue’s id."""
    return _mission(viewer_to_read(token_of(request), campaign_id), mission_id)


@router.post(
    _MISSION + "/clues/{uuid:clue_id}/findings", response=shapes.Mission, summary="Mark a clue"
)
def mark_clue(
    request: HttpRequest,
    campaign_id: UUID,
    mission_id: UUID,
    clue_id: UUID,
    finding: NewFinding = NewFinding(),  # noqa: B008
) -> shapes.Mission:
    """For Control alone. It fills the act’s track as the plot board does, and can be undone."""
    token = token_of(request)
    viewer = viewer_to_play(token, campaign_id)
    # This comes first, so that a player learns nothing from which error they get.
    viewer.require_control()
    if all(clue.id != clue_id for clue in plot_of(viewer, mission_id).all_clues):
        raise Http404("That mission has no such clue.")
    finder = finding.finder_id
    find = partial(find_clue, viewer, mission_id=mission_id, clue_id=clue_id, finder_id=finder)
    once(receipt_for(clue_id, finding.key, finder), find)
    return _mission(viewer_to_read(token, campaign_id), mission_id)
