"""The page to play from."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from characters import intents
from characters.actions import building, playing, sharing
from characters.forms import consequences_form, notes_form
from characters.pages.showing import reply, show
from characters.visit import Visit, by_id, not_for_villains
from swing import live
from swing.outcomes import attempt, attempt_form


def sheet(visit: Visit) -> HttpResponse:
    """In a campaign it is live, since Control and the table change it too."""
    revision = visit.character.read_at
    if revision is None or not visit.standing.campaign_links:
        return show(visit, "sheet")
    if live.is_up_to_date(visit.request, revision):
        return live.nothing_new(revision)
    return live.stamped(visit.request, show(visit, "sheet"), revision)


@require_POST
@by_id
def mark_stress(visit: Visit) -> HttpResponse:
    form = intents.MarkStress(visit.request.POST)
    outcome = attempt_form(form, playing.mark_stress, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/stress.html")


@require_POST
@by_id
def clear_stress(visit: Visit) -> HttpResponse:
    outcome = attempt(playing.clear_stress, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/kit.html#all-stress")


@require_POST
@by_id
def set_fate(visit: Visit) -> HttpResponse:
    form = intents.SetFate(visit.request.POST)
    outcome = attempt_form(form, playing.set_fate, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/fate.html")


@require_POST
@by_id
def refresh_fate(visit: Visit) -> HttpResponse:
    outcome = attempt(playing.refresh_fate, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/fate.html")


@require_POST
@by_id
def set_swing_dice(visit: Visit) -> HttpResponse:
    form = intents.SetSwingDice(visit.request.POST)
    outcome = attempt_form(form, playing.set_swing_dice, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/fate.html")


@require_POST
@by_id
def mark_stunt_used(visit: Visit) -> HttpResponse:
    form = intents.MarkStuntUsed(visit.request.POST)
    outcome = attempt_form(form, playing.mark_stunt_used, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/stunts.html")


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


@require_POST
@by_id
def remove_temporary_aspect(visit: Visit) -> HttpResponse:
    form = intents.RemoveTemporaryAspect(visit.request.POST)
    outcome = attempt_form(form, playing.remove_temporary_aspect, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/temporary_aspects.html")


@require_POST
@by_id
@not_for_villains
def share(visit: Visit) -> HttpResponse:
    outcome = attempt(sharing.share, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/sharing.html")


@require_POST
@by_id
@not_for_villains
def revoke(visit: Visit) -> HttpResponse:
    outcome = attempt(sharing.revoke, visit.character, visit.standing)
    return reply(visit, "sheet", outcome, "sheet/sharing.html")
