"""The builder's last page: the whole agent, with ERIC ready to deal any line again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters.actions import building
from characters.forms import intents
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import by_id, not_for_villains, page
from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.aspects import aspect_slots, slot_name
from swing.rules.creation.reading import is_stock
from swing.rules.dossiers.dossier import Dossier, Rung, compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer


@dataclass(frozen=True)
class ReviewLine:
    """`key` is what to ask ERIC for, and `name` what a screen reader calls the line."""

    key: str
    name: str
    texts: Sequence[str] = ()
    label: str = ""
    note: str = ""
    rungs: Sequence[Rung] = ()


@dataclass(frozen=True)
class ReviewPart:
    heading: str
    url: str
    lines: list[ReviewLine]


def _identity(dossier: Dossier) -> Iterator[ReviewLine]:
    agent, section, cover = dossier.agent, dossier.section, dossier.cover_section
    posing = f"Others see only Section {cover.number}, {cover.name}." if cover else ""
    for field in ("name", "concept", "section", "appearance", "background", "languages"):
        if field == "section" and section:
            note = f"{section.summary} {posing}"
            yield ReviewLine(field, field, [f"{section.number} · {section.name}"], "Section", note)
        elif field != "section" and (text := getattr(agent, field)):
            yield ReviewLine(field, field, [text], field.capitalize())


def _aspects(agent: Agent, rules: HouseRules) -> Iterator[ReviewLine]:
    for slot in aspect_slots(agent, rules):
        if text := agent.aspects.get(slot):
            label = slot.capitalize() if slot in FIXED_SLOTS else ""
            yield ReviewLine(f"aspects.{slot}", slot_name(slot).lower(), [text], label)


def _skills(dossier: Dossier) -> Iterator[ReviewLine]:
    if dossier.rungs:
        yield ReviewLine("skills", "skills", rungs=dossier.rungs)


def _stunts(dossier: Dossier) -> Iterator[ReviewLine]:
    for stunt in dossier.stunts:
        text = f"{stunt.name}: {stunt.choice}" if stunt.choice else stunt.name
        yield ReviewLine(f"stunts.{stunt.taken.id}", stunt.name, [text], note=stunt.rule)


def _kit(agent: Agent, rules: HouseRules) -> Iterator[ReviewLine]:
    kit = kit_held(agent, rules)
    sundries = [held for held in kit if held.stocked.issue == "always"]
    chosen = [_named(held) for held in kit if held not in sundries]
    notes = [f"Also {', '.join(held.name for held in sundries)}."] if sundries else []
    if not all(held.item.is_standard or held.item.stunts or held.item.issued_for for held in kit):
        notes.append("Control may ask for a Resources roll for anything from the stores.")
    if kit:
        yield ReviewLine("kit", "kit", chosen, note=" ".join(notes))


def _named(held: HeldItem) -> str:
    """The player's name for it may run from the right, so it is set apart."""
    name = f"\N{FIRST STRONG ISOLATE}{held.name}\N{POP DIRECTIONAL ISOLATE}"
    return f"{name} ({held.article.name})" if held.item.name else held.name


@page
@not_for_villains
def review_page(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent, rules = viewer.agent, viewer.rules
    dossier = compile_dossier(agent, rules)
    steps = {
        "identity": _identity(dossier),
        "aspects": _aspects(agent, rules),
        "skills": _skills(dossier),
        "stunts": _stunts(dossier),
        "kit": _kit(agent, rules),
    }
    context = builder_context(viewer, "review") | {
        "parts": [
            ReviewPart(n.capitalize(), viewer.url(n), list(lines)) for n, lines in steps.items()
        ],
        "is_erics": is_stock(agent.concept),
    }
    return TemplateResponse(request, "characters/review.html", context)


@require_POST
@by_id
def let_eric_choose(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    """When he has filled in more than the step in view, he shows his work."""
    form = intents.AskEric(request.POST)
    outcome = submit(form, building.let_eric_choose, viewer)
    did_it_all = outcome.entry and not form.cleaned_data["step"] and not viewer.agent.villain
    if did_it_all and address_in_view(request).path != viewer.url("review"):
        return go_to(request, viewer.url("review"))
    return answer(request, viewer, outcome)
