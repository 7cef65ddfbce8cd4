"""The page on which points are spent. Every form on it is answered in the same way."""

from collections.abc import Callable

from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from characters import advancement_forms
from characters.actions import advancing
from characters.pages.showing import reply, show
from characters.visit import Visit, VisitView, by_id, not_for_villains
from swing.journal.models import Entry
from swing.outcomes import attempt_form


@require_safe
@by_id
@not_for_villains
def page(visit: Visit) -> HttpResponse:
    return show(visit, "advancement")


def _taking(
    form_class: type[advancement_forms.OrderForm], action: Callable[..., Entry | None]
) -> VisitView:
    def view(visit: Visit) -> HttpResponse:
        def place_order(key: str, reason: str, *arguments: object) -> Entry | None:
            order = advancing.order_of(key, reason)
            return action(visit.character, visit.standing, order, *arguments)

        form = form_class(visit.request.POST)
        outcome = attempt_form(form, place_order)
        return reply(visit, "advancement", outcome, refused=form if outcome.refusal else None)

    return require_POST(by_id(not_for_villains(view)))


raise_skill = _taking(advancement_forms.BuySkill, advancing.raise_skill)
change_aspect = _taking(advancement_forms.ChangeAspect, advancing.change_aspect)
add_aspect = _taking(advancement_forms.AddAspect, advancing.add_aspect)
buy_stunt = _taking(advancement_forms.BuyStunt, advancing.buy_stunt)
buy_own_stunt = _taking(advancement_forms.BuyOwnStunt, advancing.buy_own_stunt)
buy_refresh = _taking(advancement_forms.BuyRefresh, advancing.buy_refresh)
transfer_levels = _taking(advancement_forms.TransferLevels, advancing.transfer_levels)
record_session = _taking(advancement_forms.RecordSession, advancing.record_session)
award = _taking(advancement_forms.Award, advancing.award)
amend = _taking(advancement_forms.Amend, advancing.amend)
