"""An organisation's three steps, with its budgets beside them."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, save_typing, seated
from campaigns.organisations import forms
from campaigns.organisations.actions import building
from campaigns.organisations.loading import organisation_of
from characters.pages.builder import Budget, Tab, ToDo
from swing.addresses import address_in_view
from swing.autosave import AutosaveForm
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import counted, gist
from swing.rules.mechanics import ladder
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.dossier import compile_dossier
from swing.rules.organisations.review import review
from swing.rules.organisations.sheet import Organisation, SkillRating

STEPS = ("identity", "skills", "holdings")


def _sheet(access: Access, row_id: UUID) -> Organisation:
    access.require_control()
    row = organisation_of(access, row_id)
    if row.is_alliance:
        raise Http404
    return row.organisation


def _progress(access: Access, row_id: UUID, step: str) -> dict[str, Any]:
    sheet = _sheet(access, row_id)
    found, dossier = review(sheet), compile_dossier(sheet)
    urls = {each: access.url(f"organisation_{each}", row_id) for each in STEPS}
    to_identify = sum(problem.place.startswith("identity") for problem in found.problems)
    points = Budget("Points", sheet.points_spent, dossier.points_allowed)

    def to_do(problem: Problem) -> ToDo:
        place, _, part = problem.place.partition(".")
        return ToDo(problem.message, f"{urls[place]}#field-{part}")

    return {
        "subject": {"id": row_id, "name": sheet.known_as},
        "sheet": sheet,
        "dossier": dossier,
        "book": catalogue(),
        "step": step,
        "tabs": [
            Tab(
                "identity",
                urls["identity"],
                f"{to_identify} to do" if to_identify else "Done",
                not to_identify,
            ),
            Tab(
                "skills",
                urls["skills"],
                f"{points.spent} of {points.allowed}",
                points.spent >= points.allowed,
            ),
            Tab(
                "holdings",
                urls["holdings"],
                counted(len(sheet.holdings), "holding"),
                bool(sheet.holdings),
            ),
        ],
        "budgets": [
            Budget("Aspects", len(sheet.aspects), sheet.scale),
            Budget("Arenas", len(sheet.arenas), figures.arenas_allowed(sheet)[-1]),
            points,
        ],
        "points_left": points.allowed - points.spent,
        "problems": [to_do(problem) for problem in found.problems],
        "notes": [to_do(note) for note in found.notes],
    }


@page
def identity(access: Access, request: HttpRequest, organisation_id: UUID) -> Page:
    context = _progress(access, organisation_id, "identity")
    sheet, span = context["sheet"], figures.arenas_allowed(context["sheet"])
    chosen = set(map(gist, sheet.arenas))
    context |= {
        "editor": forms.organisation_form(sheet),
        "arena_span": (span[0], span[-1]),
        "arena_ideas": [arena for arena in catalogue().arenas if gist(arena) not in chosen],
    }
    return Page("organisations/identity.html", context)


def _skill_rows(sheet: Organisation, *, special: bool) -> list[dict[str, Any]]:
    """A skill that takes labels has a row for each, after its plain one."""
    rows = []
    for key, skill in catalogue().skills.items():
        labelled = [rating for rating in sheet.skills if rating.key == key and rating.label]
        for rating in [sheet.rating(key) or SkillRating(id=key, key=key), *labelled]:
            if skill.special == special:
                shown = ladder.rung(rating.bought) if rating.at_best else "None"
                rows.append({"rating": rating, "summary": skill.summary, "shown": shown})
    return rows


@page
def skills(access: Access, request: HttpRequest, organisation_id: UUID) -> Page:
    context = _progress(access, organisation_id, "skills")
    context |= {
        "ordinary": _skill_rows(context["sheet"], special=False),
        "special": _skill_rows(context["sheet"], special=True),
        "labelled": [(key, each.name) for key, each in catalogue().skills.items() if each.labels],
    }
    return Page("organisations/skills.html", context)


@page
def holdings(access: Access, request: HttpRequest, organisation_id: UUID) -> Page:
    context = _progress(access, organisation_id, "holdings")
    context |= {
        "holdings": [(each, forms.holding_form(each)) for each in context["sheet"].holdings],
        "refused_holding": None,
        "sizes": [(size, f"{size} · {name}") for size, name in enumerate(catalogue().sizes)],
    }
    return Page("organisations/holdings.html", context)


def _changed_regions(access: Access, request: HttpRequest, row_id: UUID) -> Page:
    """The dossier page has only the heading among them."""
    row = organisation_of(access, row_id)
    step = address_in_view(request).path.strip("/").rpartition("/")[2]
    if step not in STEPS or row.is_alliance:
        return Page("organisations/name.html", {"subject": {"name": row.name}})
    return Page("organisations/progress.html", _progress(access, row_id, step))


@require_POST
@seated
def edit(request: HttpRequest, access: Access, organisation_id: UUID) -> HttpResponse:
    def form() -> AutosaveForm:
        return forms.organisation_form(organisation_of(access, organisation_id).power, request.POST)

    save = partial(building.write, access, organisation_id)
    regions = partial(_changed_regions, access, request, organisation_id)
    return save_typing(request, access, form, save, regions=regions)


@require_POST
@seated
def edit_holding(
    request: HttpRequest, access: Access, organisation_id: UUID, holding_id: str
) -> HttpResponse:
    def form() -> AutosaveForm:
        return forms.holding_form(_sheet(access, organisation_id).holding(holding_id), request.POST)

    save = partial(building.describe_holding, access, organisation_id, holding_id)
    regions = partial(_changed_regions, access, request, organisation_id)
    return save_typing(request, access, form, save, shown_as="refused_holding", regions=regions)
