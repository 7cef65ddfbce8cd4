from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.missions.actions.issuing import holders
from campaigns.missions.selectors.plots import plot_of
from swing.rules.catalogue.articles import Kind
from swing.rules.kit.lines import KitLine, kit_line, line_in_brief
from swing.rules.kit.mission_gadgets import issued_for, outlasts_its_mission
from swing.rules.kit.outfit import held_item

_NOT_ISSUED = (Kind.COMPANION, Kind.HEADQUARTERS, Kind.SUNDRY)


@dataclass(frozen=True)
class Issued:
    agent_id: UUID
    holder: str
    line: KitLine
    brief: str
    stays: bool


def _gadgets_out(viewer: Viewer, mission_id: UUID) -> list[Issued]:
    ids, rules = {str(mission_id)}, viewer.rules
    issued = []
    for member in holders(viewer, ids):
        agent = member.character.agent
        for item in issued_for(agent, ids):
            line = kit_line(agent, held_item(agent, item.id, rules), rules)
            stays = outlasts_its_mission(line.held, rules, member.standing.approvals)
            issued.append(Issued(member.id, member.name, line, line_in_brief(line, rules), stays))
    return issued


def gadgets_due_back(viewer: Viewer, mission_id: UUID) -> list[str]:
    out = _gadgets_out(viewer, mission_id)
    return [each.line.held.name for each in out if not each.stays]


@page
def gadgets(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    viewer.require_control()
    stock = (each for each in viewer.rules.articles.values() if each.kind not in _NOT_ISSUED)
    by_name = sorted(stock, key=lambda article: article.name.casefold())
    context = {
        "mission": plot_of(viewer, mission_id).whole,
        "gadgets": _gadgets_out(viewer, mission_id),
        "agents": [(member.id, member.name) for member in active(viewer)],
        "articles": [("", "Something new"), *((each.key, each.name) for each in by_name)],
    }
    return TemplateResponse(request, "missions/gadgets.html", context)
