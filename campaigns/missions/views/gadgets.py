from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page
from campaigns.core.team import active
from campaigns.missions.actions.issuing import holders
from campaigns.missions.plots import plot_of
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


def _gadgets_out(access: Access, mission_id: UUID) -> list[Issued]:
    ids, rules = {str(mission_id)}, access.rules
    issued = []
    for member in holders(access, ids):
        agent = member.character.agent
        for item in issued_for(agent, ids):
            line = kit_line(agent, held_item(agent, item.id, rules), rules)
            stays = outlasts_its_mission(line.held, rules, member.standing.approvals)
            issued.append(Issued(member.id, member.name, line, line_in_brief(line, rules), stays))
    return issued


def gadgets_due_back(access: Access, mission_id: UUID) -> list[str]:
    out = _gadgets_out(access, mission_id)
    return [each.line.held.name for each in out if not each.stays]


@live_page
def gadgets(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    access.require_control()
    stock = (each for each in access.rules.articles.values() if each.kind not in _NOT_ISSUED)
    by_name = sorted(stock, key=lambda article: article.name.casefold())
    context = {
        "mission": plot_of(access, mission_id).whole,
        "gadgets": _gadgets_out(access, mission_id),
        "agents": [(member.id, member.name) for member in active(access)],
        "articles": [("", "Something new"), *((each.key, each.name) for each in by_name)],
    }
    return Page("missions/gadgets.html", context)
