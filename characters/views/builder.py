"""The first four steps. Each shows its page, and takes that page's main intent as a POST."""

from typing import Any

from django.http import HttpResponse
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from characters import intents
from characters.actions import building
from characters.forms import aspects_form, identity_form, stunt_details_form
from characters.option_questions import boxes, questions_for
from characters.pages.showing import reply, show, show_region
from characters.views.changes import change
from characters.visit import Visit, by_id
from swing.addresses import go_to
from swing.decorators import require_safe_or_post
from swing.journal.models import Entry
from swing.outcomes import attempt_form
from swing.rules.agents.aspects import aspect_slots
from swing.rules.kit.answers import stunts_with_kit


@require_safe_or_post
@by_id
def identity(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        return show(visit, "identity")
    character, standing = visit.character, visit.standing
    asked = questions_for(visit.agent, standing)
    form = identity_form(visit.agent, asked, visit.request.POST)

    def save(field: str, value: Any) -> Entry | None:
        if field in asked:
            return building.answer(character, standing, asked[field], value)
        if field == "section":
            return building.join_section(character, standing, value)
        if field == "cover_section":
            return building.choose_cover_section(character, standing, value)
        return building.describe(character, standing, field, value, form.began_from(field))

    outcome = form.save_each(save)
    shown = boxes(form, questions_for(visit.agent, standing), before=asked)
    return reply(visit, "identity", outcome, "identity.html#saved", form=form, boxes=shown)


@require_safe_or_post
@by_id
def aspects(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        return show(visit, "aspects")
    shown = aspect_slots(visit.agent, visit.rules)
    form = aspects_form(visit.agent, visit.rules, visit.request.POST)
    outcome = form.save_each(
        lambda slot, text: building.write_aspect(visit.character, visit.standing, slot, text)
    )
    # Filling a villain's last box brings another.
    new_slots = set(aspect_slots(visit.agent, visit.rules)).difference(shown, form.sent)
    return reply(visit, "aspects", outcome, "aspects.html#saved", form=form, new_slots=new_slots)


@require_safe_or_post
@by_id
def skills(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        return show(visit, "skills")
    form = intents.SetSkill(visit.request.POST)
    outcome = attempt_form(form, building.set_skill, visit.character, visit.standing)
    skill, _ = form.cleaned_data.get("skill", (None, None))
    return reply(visit, "skills", outcome, "skills.html#saved", changed_skill=skill)


@require_safe_or_post
@by_id
def stunts(visit: Visit) -> HttpResponse:
    if visit.request.method != "POST":
        is_search = HtmxDetails(visit.request).trigger == "stunt-search"
        return (
            show_region(visit, "stunts", "builder/offers.html")
            if is_search
            else show(visit, "stunts")
        )
    form = intents.TakeStunt(visit.request.POST)
    outcome = attempt_form(form, building.take_stunt, visit.character, visit.standing)
    newest = stunts_with_kit(visit.agent, visit.rules)[-1] if outcome.entry else None
    asking = newest.taken.id if newest and newest.awaits_choice else None

    # The skills step suggests stunts too, but a choice is asked for on this one.
    page = "skills" if visit.request.POST.get("page") == "skills" else "stunts"
    if asking and page == "skills":
        return go_to(visit.request, f"{visit.url('stunts')}#field-choice-{asking}")
    return reply(visit, page, outcome, f"{page}.html#stunts-changed", asking=asking)


@require_POST
@by_id
def invent_stunt(visit: Visit) -> HttpResponse:
    form = intents.InventStunt(visit.request.POST, auto_id="field-%s")
    outcome = attempt_form(form, building.invent_stunt, visit.character, visit.standing)
    typed = {"invention": form} if outcome.refusal else {}
    return reply(visit, "stunts", outcome, "stunts.html#stunt-invented", **typed)


@require_POST
@by_id
def stunt_details(visit: Visit) -> HttpResponse:
    form = stunt_details_form(visit.agent, visit.rules, visit.request.POST)

    def save(field: str, text: str) -> Entry | None:
        part, _, stunt_id = field.partition("-")
        return building.reword_stunt(
            visit.character, visit.standing, stunt_id, part, text, form.began_from(field)
        )

    return reply(visit, "stunts", form.save_each(save), "stunts.html#saved", form=form)


keep_secret = change(intents.KeepSecret, building.keep_secret, "aspects", villains_too=False)
drop_stunt = change(intents.DropStunt, building.drop_stunt, "stunts", "stunts.html#stunts-changed")
