"""An organisation's three steps, with its budgets beside them."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page
from campaigns.organisations.actions import building
from campaigns.organisations.forms import opposition as forms
from campaigns.organisations.selectors.opposition import organisation_of
from characters.views.builder import Budget, Tab, ToDo
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import counted, gist
from swing.rules.mechanics import ladder
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.dossier import compile_dossier
from swing.rules.organisations.review import review
from swing.rules.organisations.sheet import Organisation, SkillRating
from swing.web.autosave import AutosaveForm

STEPS = ("identity", "skills", "holdings")


def _sheet(viewer: Viewer, row_id: UUID) -> Organisation:
    viewer.require_control()
    row = organisation_of(viewer, row_id)
    if row.is_alliance:
        raise Http404
    return row.organisation


def _progress(viewer: Viewer, row_id: UUID, step: str) -> dict[str, Any]:
    sheet = _sheet(viewer, row_id)
    found, dossier = review(sheet), compile_dossier(sheet)
    urls = {each: viewer.url(f"organisation_{each}", row_id) for each in STEPS}
    to_identify = sum(problem.place.startswith("identity") for problem in found.problems)
    points = Budget("Points", sheet.points_spent, dossier.points_allowed)
    progress = {
        "identity": (f"{to_identify} to do" if to_identify else "Done", not to_identify),
        "skills": (f"{points.spent} of {points.allowed}", points.spent >= points.allowed),
        "holdings": (counted(len(sheet.holdings), "holding"), bool(sheet.holdings)),
    }

    def to_do(problem: Problem) -> ToDo:
        place, _, part = problem.place.partition(".")
        return ToDo(problem.message, f"{urls[place]}#field-{part}")

    return {
        "subject": {"id": row_id, "name": sheet.known_as},
        "sheet": sheet,
        "dossier": dossier,
        "book": catalogue(),
        "step": step,
        "tabs": [Tab(each, urls[each], *progress[each]) for each in STEPS],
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
def identity(request: HttpRequest, viewer: Viewer, organisation_id: UUID) -> TemplateResponse:
    context = _progress(viewer, organisation_id, "identity")
    sheet, span = context["sheet"], figures.arenas_allowed(context["sheet"])
    chosen = set(map(gist, sheet.arenas))
    context |= {
        "editor": forms.organisation_form(sheet),
        "arena_span": (span[0], span[-1]),
        "arena_ideas": [arena for arena in catalogue().arenas if gist(arena) not in chosen],
    }
    return TemplateResponse(request, "organisations/identity.html", context)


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
def skills(request: HttpRequest, viewer: Viewer, organisation_id: UUID) -> TemplateResponse:
    context = _progress(viewer, organisation_id, "skills")
    context |= {
        "ordinary": _skill_rows(context["sheet"], special=False),
        "special": _skill_rows(context["sheet"], special=True),
        "labelled": [(key, each.name) for key, each in catalogue().skills.items() if each.labels],
    }
    return TemplateResponse(request, "organisations/skills.html", context)


@page
def holdings(request: HttpRequest, viewer: Viewer, organisation_id: UUID) -> TemplateResponse:
    context = _progress(viewer, organisation_id, "holdings")
    context |= {
        "holdings": [(each, forms.holding_form(each)) for each in context["sheet"].holdings],
        "sizes": [(size, f"{size} · {name}") for size, name in enumerate(catalogue().sizes)],
    }
    return TemplateResponse(request, "organisations/holdings.html", context)


def _organisation_form(viewer: Viewer, posted: QueryDict, organisation_id: UUID) -> AutosaveForm:
    return forms.organisation_form(organisation_of(viewer, organisation_id).power, posted)


def _holding_form(
    viewer: Viewer, posted: QueryDict, organisation_id: UUID, holding_id: str
) -> AutosaveForm:
    return forms.holding_form(_sheet(viewer, organisation_id).holding(holding_id), posted)


edit = autosave(_organisation_form, building.write)
edit_holding = autosave(_holding_form, building.describe_holding)
