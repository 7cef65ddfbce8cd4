"""Outside any one campaign: the list, founding one, and the links that lead into one."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.actions import founding, returning
from campaigns.core.forms.campaign import NameCampaign
from campaigns.core.selectors.seats import seats_with_deleted
from swing.accounts.forms import SignUpForm
from swing.accounts.guests import check_welcome, signed_up, user_of, viewer_or_invited_guest
from swing.hosting import rate_limits
from swing.rules.basics.problems import Refusal
from swing.web.decorators import require_safe_or_post


@never_cache
@require_safe
def campaigns(request: HttpRequest) -> HttpResponse:
    seats = list(seats_with_deleted(user_of(request)))
    context = {
        "seats": [seat for seat in seats if not seat.campaign.deleted_at],
        "deleted": [seat for seat in seats if seat.campaign.deleted_at and seat.is_control],
    }
    return render(request, "core/campaigns.html", context)


@sensitive_post_parameters("password")
@require_safe_or_post
def found(request: HttpRequest) -> HttpResponse:
    """A lost cookie must not lose a whole table's campaign, so Control needs a password."""
    check_welcome(request)
    user, posted = user_of(request), request.POST if request.method == "POST" else None
    form = NameCampaign(posted)
    account_form = SignUpForm(posted) if user is None or user.is_guest else None
    if form.is_valid():
        rate_limits.LOG_INS.draw(request)
        control = signed_up(request, account_form) if account_form else user
        if control:
            campaign = founding.found_campaign(control, form.cleaned_data["name"])
            return redirect(campaign)
    context = {"form": form, "account_form": account_form}
    return render(request, "core/found.html", context)


@require_POST
def restore(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    seat = get_object_or_404(seats_with_deleted(user_of(request)), campaign=campaign_id)
    founding.restore_campaign(seat)
    return redirect(seat.campaign)


@never_cache
@require_safe_or_post
def come_back(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up, because chat apps open links to preview them."""
    try:
        seat, refusal = returning.seat_to_return_to(token), ""
    except Http404:
        return render(request, "core/link_used.html", status=404)
    try:
        if user := user_of(request):
            returning.check_may_return(user, seat)
        if request.method == "POST":
            player = viewer_or_invited_guest(request, seat.user.name)
            return redirect(returning.come_back(player, token))
    except Refusal as error:
        refusal = str(error)
    context = {
        "name": seat.campaign.name,
        "front": seat.campaign.get_absolute_url(),
        "player": str(seat.user),
        "refusal": refusal,
    }
    return render(request, "core/come_back.html", context)
