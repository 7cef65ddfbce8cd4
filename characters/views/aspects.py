from dataclasses import dataclass
from random import Random

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building
from characters.forms.texts import aspects_form
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import autosave, page
from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.aspects import aspect_slots
from swing.rules.agents.inspiration import examples_for, theme_of
from swing.rules.agents.villains import MOST_ASPECTS
from swing.rules.basics.shuffling import shuffled
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation.casting import Casting, cast
from swing.rules.dossiers.secrecy import aspects_seen, hidden_slots
from swing.web.pages import page_with_form

IDEAS_SHOWN = 6
# So many of them follow from the concept.
_SUITED_IDEAS = 3


@dataclass(frozen=True)
class Prompt:
    slot: str
    question: str
    ideas: list[str]
    # Whether its words keep it from others, and what they see in its place.
    blows_cover: bool
    stand_in: str


@page
def _aspects(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent = viewer.agent
    slots = aspect_slots(agent, viewer.rules)
    casting = _casting(viewer) if agent.concept and agent.is_draft else None
    context = builder_context(viewer, "aspects") | {
        "form": aspects_form(viewer),
        "prompts": [_prompt(viewer, agent, slot, casting) for slot in slots],
        "most_aspects": MOST_ASPECTS,
    }
    return TemplateResponse(request, "characters/aspects.html", context)


def _casting(viewer: AgentViewer) -> Casting:
    seen = viewer.standing.public_view_of(viewer.character)
    return cast(viewer.agent, viewer.rules, Random(str(viewer.character.id)), seen=seen)


def _prompt(viewer: AgentViewer, agent: Agent, slot: str, casting: Casting | None) -> Prompt:
    unmasked = viewer.standing.unmasked
    if agent.villain:
        theme = theme_of(slot, villain=True)
        question, examples = theme.question, theme.examples
    else:
        question, examples = _question(agent, slot), examples_for(slot, agent.apparent_section)
    # Each agent has an order of their own, so the ideas hold still when the page is redrawn.
    random = Random(f"{viewer.character.id} {slot}")
    pile = shuffled(examples, random)
    if casting and slot != "section":
        suited = casting.aspect_ideas(slot, agent, random)[:_SUITED_IDEAS]
        pile = list(dict.fromkeys([*suited, *pile]))
    used_elsewhere = [text for other, text in agent.aspects.items() if other != slot]
    ideas = [idea for idea in pile if idea not in used_elsewhere][:IDEAS_SHOWN]
    is_hidden = slot in hidden_slots(agent, unmasked=unmasked)
    seen = aspects_seen(agent, unmasked=unmasked) if is_hidden and slot in FIXED_SLOTS else {}
    blows_cover = is_hidden and slot not in agent.secret_aspects
    return Prompt(slot, question, ideas, blows_cover, seen.get(slot, ""))


def _question(agent: Agent, slot: str) -> str:
    match slot:
        case "section" if agent.section == INTERNAL_AFFAIRS:
            return "What has life in their cover section made of them?"
        case "section":
            return "What has their section made of them?"
        case "past":
            return "What did they do before SWING, and for whom?"
        case "cover":
            return "Who does the world think they are?"
    return f"Anything you like. {theme_of(slot).question}"


aspects = page_with_form(_aspects, autosave(aspects_form, building.write_aspect))
