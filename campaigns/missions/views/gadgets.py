from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page
from campaigns.core.team import active
from campaigns.missions.plots import plot_of
from swing.rules.kit.articles import Kind
from swing.rules.kit.lines import KitLine, kit_line, line_in_brief
from swing.rules.kit.missions import issued_for
from swing.rules.kit.outfit import held_item

_NOT_ISSUED = (Kind.COMPANION, Kind.HEADQUARTERS, Kind.SUNDRY)


@dataclass(frozen=True)
class Issued:
    agent_id: UUID
    holder: str
    line: KitLine
    brief: str


def _gadgets_out(access: Access, mission_id: UUID) -> list[Issued]:
    issued = []
    for member in active(access):
        agent = member.character.agent
        for item in issued_for(agent, {str(mission_id)}):
            line = kit_line(agent, held_item(agent, item.id, access.rules), access.rules)
            issued.append(Issued(member.id, member.name, line, line_in_brief(line, access.rules)))
    return issued


def gadgets_due_back(access: Access, mission_id: UUID) -> list[str]:
    out = (each.line.held for each in _gadgets_out(access, mission_id))
    return [held.name for held in out if not held.is_signature]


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
