"""The page on which points are spent."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.viewer import AgentViewer
from characters.views.amendments import amendments, aspect_options
from characters.views.builder import to_do
from characters.views.framing import not_for_villains, page
from swing.journal.models import Entry
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, LedgerLine
from swing.rules.agents.skills import open_skills
from swing.rules.agents.stunt_search import search_stunts, stunts_that_fit
from swing.rules.agents.stunts import times_taken
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.careers import advancement
from swing.rules.careers.service import whole_ledger
from swing.rules.catalogue.skills_and_stunts import Stunt
from swing.rules.creation.eric import STEPS
from swing.rules.creation.review import review
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

LINES_A_PAGE = 12
STUNTS_SHOWN = 5


@dataclass(frozen=True)
class SkillOffer:
    key: str
    name: str
    intent: str
    step: str
    price: int
    affordable: bool


@page
@not_for_villains
def advancement_page(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent, rules = viewer.agent, viewer.rules
    ledger = Paginator(whole_ledger(agent)[::-1], LINES_A_PAGE).get_page(request.GET.get("page"))
    found = review(agent, rules, viewer.standing.approvals)
    words = request.GET.get("q", "")[:LONGEST_LINE]
    context = {
        "remarks": [to_do(viewer, each) for each in _remarks(agent, found)],
        "prices": advancement,
        "skill_offers": _skill_offers(agent, rules),
        "search": words,
        "stunt_offers": _stunt_offers(agent, rules, words),
        "aspect_options": aspect_options(agent, rules),
        "most_aspects": figures.most_aspects(agent),
        "transfers": [
            rules.skills[key] for key in advancement.skills_open_to_transfer(agent, rules)
        ],
        "ledger": ledger,
        "lines": _with_undo(viewer, list(ledger)),
        "amendments": amendments(agent, rules, request.GET.get("amend"))
        if viewer.standing.is_control
        else None,
    }
    return TemplateResponse(request, "characters/advancement.html", context)


def _remarks(agent: Agent, found: Review) -> list[Problem]:
    """What a draft still lacks is the builder's to list."""
    remarks = [*found.problems, *found.notes]
    if agent.commissioned:
        return remarks
    return [each for each in remarks if each.place.partition(".")[0] not in STEPS]


def _skill_offers(agent: Agent, rules: HouseRules) -> list[SkillOffer]:
    offers = []
    for key, skill in open_skills(agent, rules).items():
        level = agent.level(key) + 1
        if level <= ladder.TOP:
            price = advancement.skill_price(level)
            affordable = price <= agent.banked_points
            step = f"to {ladder.rung(level)}"
            offers.append(SkillOffer(key, skill.name, f"{key}:{level}", step, price, affordable))
    return sorted(offers, key=lambda offer: -offer.price)


def _stunt_offers(agent: Agent, rules: HouseRules, words: str) -> list[Stunt]:
    fitting = (fit.stunt for fit in stunts_that_fit(agent, rules))
    stunts = search_stunts(rules, words) if words else fitting
    available = [each for each in stunts if each.repeatable or not times_taken(agent, each.key)]
    return available[: 2 * STUNTS_SHOWN if words else STUNTS_SHOWN]


def _with_undo(viewer: AgentViewer, lines: list[LedgerLine]) -> list[tuple[LedgerLine, int | None]]:
    """Each line, with the number of the journal entry that would undo it."""
    standing = Entry.objects.filter(subject=viewer.character.id, undone=False, undoable=True)
    with_order = standing.alias(order=Cast(KT("details__order"), TextField()))
    entries = with_order.filter(order__in={line.order for line in lines}).order_by("-id")
    numbers = {entry.details["order"]: entry.number for entry in entries if viewer.may_undo(entry)}
    return [(line, numbers.get(line.order)) for line in lines]
