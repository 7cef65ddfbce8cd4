"""A person's own calendar feed and mail, and the pages that a letter's links open."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.sessions.actions import mailing
from campaigns.sessions.models import Feed, Letter, Subscription
from swing.hosting import mail, rate_limits
from swing.hosting.links import link_to_pass_on
from swing.hosting.network import address_for_others
from swing.web.changes import Action
from swing.web.decorators import require_safe_or_post
from swing.web.fields import PageForm
from swing.web.outcomes import submit
from swing.web.pages import View, answer


def subscriptions_context(request: HttpRequest, viewer: Viewer) -> dict[str, Any]:
    """For `sessions/subscriptions.html`."""
    token = Feed.objects.filter(seat=viewer.seat).values_list("token", flat=True).first()
    feed = link_to_pass_on(request, reverse("campaigns:feed", args=[token])) if token else None
    wish = Subscription.objects.filter(seat=viewer.seat).first()
    asking = wish.letters.filter(session=None).first() if wish and not wish.is_confirmed else None
    return {
        "feed": feed,
        "webcal": feed and f"webcal://{feed.url.partition('://')[2]}",
        "can_mail": mail.is_set_up(),
        "wish": wish and {"address": wish.address, "is_confirmed": wish.is_confirmed},
        "asking_failed": asking and asking.fate == Letter.State.FAILED,
        "usual_address": wish.address if wish else viewer.user.email,
    }


def sends_mail(form_class: type[PageForm], action: Action) -> View:
    """As `change`, for an action that needs the `site`'s address."""

    @require_POST
    @seated
    def view(request: HttpRequest, viewer: Viewer, **route: Any) -> HttpResponse:
        rate_limits.MAILINGS.draw(request)
        site = address_for_others(request, "/").removesuffix("/")
        outcome = submit(form_class(request.POST), action, viewer, site=site, **route)
        return answer(request, viewer, outcome)

    return view


@never_cache
@require_safe_or_post
def mail_choices(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST confirms anything, because mail programs open links to check them."""
    wish = Subscription.objects.select_related("seat__campaign").filter(token=token).first()
    if wish is None:
        dead = {"what": "mail"}
        return render(request, "sessions/dead_link.html", dead, status=HTTPStatus.NOT_FOUND)
    if request.method == "POST":
        mailing.confirm_mail(token)
        return redirect(request.path)
    context = {"token": token, "name": wish.seat.campaign.name, "is_confirmed": wish.is_confirmed}
    return render(request, "sessions/mail_choices.html", context)


@csrf_exempt
@never_cache
@require_safe_or_post
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program's own Unsubscribe button posts here, with no cookie."""
    if request.method != "POST":
        return redirect("campaigns:mail_choices", token)
    mailing.stop_mail(token)
    return render(request, "sessions/mail_choices.html", {"is_stopped": True})
