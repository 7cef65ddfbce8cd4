"""One item, on the workshop's bench."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters.actions import equipping
from characters.forms import kit as kit_forms
from characters.forms.design import RedesignItem
from characters.viewer import AgentViewer
from characters.views.builder import Budget, builder_context
from characters.views.framing import autosave, by_id, page
from characters.views.grants import tally
from characters.views.offers import PickerLine
from swing.rules.agents.items import Fitted
from swing.rules.catalogue.equipment import Advance
from swing.rules.kit.checks import missing_prerequisite, over_limit
from swing.rules.kit.grants import grants_held
from swing.rules.kit.lines import kit_line, price_of
from swing.rules.kit.outfit import HeldItem, held_item
from swing.rules.kit.stores import why_not_for
from swing.rules.kit.workshop import advances_for
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@dataclass(frozen=True)
class FittedLine:
    fitted: Fitted
    name: str
    rule: str
    has_choice: bool


def _offer(held: HeldItem, advance: Advance) -> PickerLine:
    times, lacked = held.item.times_fitted(advance.key), missing_prerequisite(held, advance)
    labels = {
        f"Needs {lacked}": lacked,
        f"Up to {advance.limit}": advance.limit > 1 and not held.is_exotic,
        f"Counts as {advance.counts_as}": advance.counts_as > 1,
    }
    verb = "" if over_limit(held, advance, times + 1) else "Fit again" if times else "Fit"
    summary = advance.again if times and advance.again else advance.summary
    tags = tuple(label for label, applies in labels.items() if applies)
    return PickerLine(advance.key, advance.name, summary, tags, verb, f"{advance.key}:{times + 1}")


def _fitted_lines(held: HeldItem) -> list[FittedLine]:
    lines, seen = [], set()
    for fitted, advance in held.advances:
        rule = advance.again if advance.key in seen else advance.summary
        lines.append(FittedLine(fitted, advance.name, rule, advance.fitting is not None))
        seen.add(advance.key)
    return lines


@page
def _workshop(request: HttpRequest, viewer: AgentViewer, item_id: str) -> HttpResponse:
    agent, rules = viewer.agent, viewer.rules
    if all(item.id != item_id for item in agent.kit):
        return redirect(viewer.url("kit"))
    held = held_item(agent, item_id, rules)
    form = kit_forms.item_form(viewer, item_id=item_id)
    fitted = _fitted_lines(held)
    beside_advances = {line.fitted.id for line in fitted}
    is_own = held.item.design and not held.item.key
    context = builder_context(viewer, "kit")
    found = (*context["review"].problems, *context["review"].notes)
    context |= {
        "item_id": held.id,
        "held": held,
        "line": kit_line(agent, held, rules),
        "price": price_of(agent, held),
        "tally": tally(held.left, held.allowance),
        "budget": Budget("Advances", held.spent, held.allowance),
        "remarks": [
            each.message for each in found if f"{each.place}.".startswith(f"{held.place}.")
        ],
        "paid_by": {
            key: rules.stunts[key].name for key in held.item.stunts if key in rules.stunts
        }.items(),
        "spare_grants": [
            (grant.name, f"{grant.key}:{grant.takes_on.get(held.id, 0) + 1}")
            for grant in grants_held(agent, rules).values()
            if not why_not_for(grant, agent, held.id, rules)
        ],
        "form": form,
        "own_fields": [name for name in form.fields if name not in beside_advances],
        "fitted": fitted,
        "offers": [_offer(held, advance) for advance in advances_for(held)],
        "origins": kit_forms.ORIGINS.items(),
        "design": RedesignItem(initial=RedesignItem.values_of(held.article)) if is_own else None,
    }
    return TemplateResponse(request, "characters/workshop.html", context)


@require_POST
@by_id
def set_takes(request: HttpRequest, viewer: AgentViewer, item_id: str) -> HttpResponse:
    """From the Kit step it leads on to the bench, where the stunt's allowance is spent."""
    outcome = submit(kit_forms.SetTakes(request.POST), equipping.set_takes, viewer, item_id=item_id)
    if not outcome.refusal and address_in_view(request).path == viewer.url("kit"):
        return go_to(request, viewer.url("workshop", item_id))
    return answer(request, viewer, outcome)


workshop = page_with_form(_workshop, autosave(kit_forms.item_form, equipping.describe))
