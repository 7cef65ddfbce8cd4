from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, intent_in, values_in
from characters.pages.showing import reply, show
from characters.visit import Visit, by_id
from swing.decorators import require_safe_or_post
from swing.outcomes import attempt


@require_safe_or_post
@by_id
def dice(visit: Visit) -> HttpResponse:
    campaign_links, is_stranded = visit.standing.campaign_links, visit.standing.is_stranded
    if visit.request.method != "POST":
        if is_stranded:
            messages.error(visit.request, rolling.STRANDED)
            return redirect(visit.character)
        return (
            redirect(f"{campaign_links.table_url}?as={visit.character.id}")
            if campaign_links
            else show(visit, "dice")
        )
    values = values_in(visit.request.POST)
    whose = visit.character, visit.standing
    outcome = attempt(lambda: rolling.play(*whose, intent_in(values, DICE_MOVES)))
    return reply(visit, "sheet" if campaign_links or is_stranded else "dice", outcome)
