from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict

from characters.forms.texts import stunt_details_form
from characters.pages.builder import builder_context
from characters.pages.grants import grant_lines
from characters.pages.offers import PickerLine
from characters.viewer import AgentViewer
from swing.rules.agents.agent import Agent
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.stunt_search import Fit, search_stunts, stunts_that_fit
from swing.rules.agents.stunts import times_taken
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.catalogue.skills_and_stunts import Stunt
from swing.rules.house.house_rules import HouseRules

OFFERS_SHOWN = 10
FITS_SHOWN = 4


def _offer(stunt: Stunt, agent: Agent) -> PickerLine:
    times = times_taken(agent, stunt.key)
    verb = "Take" if not times else "Retake" if stunt.repeatable else ""
    return PickerLine(
        stunt.key, stunt.name, stunt.summary, stunt.tags, verb, f"{stunt.key}:{times + 1}"
    )


def fits_for(agent: Agent, rules: HouseRules) -> list[Fit]:
    """Nothing is suggested to an agent with no room for it."""
    rules = rules_for(agent, rules)
    has_room = not agent.commissioned and len(agent.stunts) < rules.stunt_count
    return stunts_that_fit(agent, rules)[:FITS_SHOWN] if has_room else []


def stunts_context(viewer: AgentViewer, query: QueryDict) -> dict[str, Any]:
    context = builder_context(viewer, "stunts")
    agent, rules = context["agent"], viewer.rules
    words, skill = query.get("q", "")[:LONGEST_LINE], query.get("skill", "")
    found = search_stunts(rules_for(agent, rules), words, skill)
    shown = found if "all" in query else found[:OFFERS_SHOWN]
    return context | {
        "form": stunt_details_form(viewer),
        "grants": grant_lines(viewer),
        "fits": fits_for(agent, rules),
        "search": {
            "words": words,
            "skill": skill,
            "found": len(found),
            "query_for_all": urlencode({"q": words, "skill": skill, "all": 1}),
        },
        "offers": [_offer(stunt, agent) for stunt in shown],
    }
