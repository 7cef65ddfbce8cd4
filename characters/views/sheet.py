"""The page to play from."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from characters import intents
from characters.actions import building, playing, sharing
from characters.forms import consequences_form, notes_form
from characters.pages.showing import reply, show
from characters.views.changes import change
from characters.visit import Visit, by_id
from swing.fields import Nothing
from swing.outcomes import attempt_form


def sheet(visit: Visit) -> HttpResponse:
    return show(visit, "sheet")


@require_POST
@by_id
def write_consequences(visit: Visit) -> HttpResponse:
    form = consequences_form(visit.agent, visit.rules, visit.request.POST)
    outcome = form.save_each(
        lambda slot, text: playing.write_consequence(visit.character, visit.standing, slot, text)
    )
    return reply(visit, "sheet", outcome, "sheet/consequences.html#saved", form=form)


@require_POST
@by_id
def write_notes(visit: Visit) -> HttpResponse:
    form = notes_form(visit.agent, visit.request.POST)
    outcome = form.save_each(
        lambda field, text: building.describe(
            visit.character, visit.standing, field, text, form.began_from(field)
        )
    )
    return reply(visit, "sheet", outcome, "sheet/notes.html#saved", notes_form=form)


@require_POST
@by_id
def add_temporary_aspect(visit: Visit) -> HttpResponse:
    form = intents.AddTemporaryAspect(visit.request.POST, auto_id="field-%s")
    outcome = attempt_form(form, playing.add_temporary_aspect, visit.character, visit.standing)
    typed = {"new_aspect": form} if outcome.refusal else {}
    return reply(visit, "sheet", outcome, "sheet/temporary_aspects.html", **typed)


mark_stress = change(intents.MarkStress, playing.mark_stress, "sheet", "sheet/stress.html")
clear_stress = change(Nothing, playing.clear_stress, "sheet", "sheet/kit.html#all-stress")
set_fate = change(intents.SetFate, playing.set_fate, "sheet", "sheet/fate.html")
refresh_fate = change(Nothing, playing.refresh_fate, "sheet", "sheet/fate.html")
set_swing_dice = change(intents.SetSwingDice, playing.set_swing_dice, "sheet", "sheet/fate.html")
mark_stunt_used = change(
    intents.MarkStuntUsed, playing.mark_stunt_used, "sheet", "sheet/stunts.html"
)
remove_temporary_aspect = change(
    intents.RemoveTemporaryAspect,
    playing.remove_temporary_aspect,
    "sheet",
    "sheet/temporary_aspects.html",
)
share = change(Nothing, sharing.share, "sheet", "sheet/sharing.html", villains_too=False)
revoke = change(Nothing, sharing.revoke, "sheet", "sheet/sharing.html", villains_too=False)
