"""The invitation, and the ready agents that it deals."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.template.response import TemplateResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.actions import recruiting
from campaigns.core.forms.campaign import NameGuest
from campaigns.core.forms.recruiting import OWN, Join, as_choice
from campaigns.core.models import Campaign
from campaigns.core.selectors.recruits import Candidate, as_dealt, candidates_for, on_offer
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.sessions.selectors.diary import next_start
from characters.models import Character
from characters.selectors.portraits import photos_of
from swing.accounts.guests import user_of, viewer_or_invited_guest
from swing.hosting.network import address_for_others
from swing.journal.models import Entry
from swing.prose.paper import as_blocks
from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.skills import best_skills
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.ladder import signed
from swing.web.decorators import require_safe_or_post
from swing.web.downloads import lasting_picture

SKILLS_SHOWN = 3
_USUAL_PITCH = "Swinging spies, in the 1960s. No experience needed."


def _card(candidate: Candidate, rules: HouseRules) -> dict[str, Any]:
    agent = candidate.agent
    skills = best_skills(agent)[:SKILLS_SHOWN]
    return {
        "candidate": candidate,
        "value": as_choice(candidate),
        "skills": [f"{rules.skill_name(each)} {signed(agent.level(each))}" for each in skills],
        "aspects": [text for slot, text in agent.aspects.items() if slot not in FIXED_SLOTS][:2],
    }


def _deal(request: HttpRequest, campaign: Campaign, held: Agent | None = None) -> dict[str, Any]:
    """Each browser has its own, or a table that scans the code together would all pick alike.

    One that is `held` stays on the table while its picker corrects their name.
    """
    get_token(request)
    asked = request.GET.get("deal", "")[:20]
    seed = salted_hmac(__name__, f"{campaign.id} {request.META['CSRF_COOKIE']} {asked}").hexdigest()
    candidates = candidates_for(campaign, seed)
    if held and held.name and all(each.agent != held for each in candidates):
        candidates.insert(0, as_dealt(campaign, held, "Your pick"))
    return {
        "cards": [_card(each, campaign.rules) for each in candidates],
        "portraits": [(each.id, each.agent.portrait) for each in candidates if each.agent.portrait],
        "next_deal": urlencode({"deal": seed[:8]}),
        "own": OWN,
        "picked": request.POST.get("pick", ""),
    }


def _plain_words(pitch: str) -> str:
    """A link's preview cannot draw Markdown."""
    blocks = as_blocks(pitch, is_inline=True)
    return "".join(run.text for block in blocks for run in block.runs).strip()


def _about(request: HttpRequest, campaign: Campaign) -> dict[str, Any]:
    hosts = campaign.seats.filter(is_control=True).order_by("taken_at")
    # A username is half of a login, so a Control with no name goes unnamed.
    host = hosts.values_list("user__name", flat=True).first() or "Control"
    return {
        "name": campaign.name,
        "host": host,
        "title": f"{host} invites you to {campaign.name}",
        "pitch": _plain_words(campaign.pitch) or _USUAL_PITCH,
        "starts_at": next_start(campaign),
        "address": address_for_others(request, request.path),
        "preview": address_for_others(request, static("hq/invitation.png")),
    }


def after_taking(viewer: Viewer, entry: Entry) -> str:
    """A ready agent practises, and a draft goes to the builder."""
    if Character.objects.get(id=entry.subject).agent.commissioned:
        return viewer.url("practice", entry.subject)
    return reverse("agents:identity", args=[entry.subject])


@never_cache
@require_safe_or_post
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign, user = Campaign.objects.filter(invitation=token).first(), user_of(request)
    if campaign is None:
        return render(request, "hq/invitation_closed.html", status=404)
    if user and campaign.seats.filter(user=user).exists():
        return redirect(campaign)
    posted = request.POST if request.method == "POST" else None
    form, picking = None if user and user.name else NameGuest(posted), Join(posted)
    pick = picking.cleaned_data["pick"] if picking.is_valid() else None
    refusal = " ".join(map(str, picking.errors.get("pick", ())))
    if picking.is_valid() and (form is None or form.is_valid()):
        player = viewer_or_invited_guest(request, form.cleaned_data["name"] if form else "")
        try:
            entry = recruiting.join_with(player, campaign, pick)
            return redirect(after_taking(Viewer(player, campaign.id), entry) if entry else campaign)
        except Refusal as error:
            refusal, form, pick = str(error), None, None
    context = _about(request, campaign) | {"form": form, "refusal": refusal}
    context |= _deal(request, campaign, pick if isinstance(pick, Agent) else None)
    context["faces"] = {
        id_: reverse("campaigns:offered_face", args=[token, digest])
        for id_, digest in context["portraits"]
    }
    response = render(request, "hq/invitation.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def offered_face(request: HttpRequest, token: str, digest: str) -> HttpResponse:
    offered = on_offer(get_object_or_404(Campaign, invitation=token))
    photos = photos_of(each.character for each in offered)
    if digest not in photos:
        raise Http404
    return lasting_picture(photos[digest])


@page
def recruit(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    """For someone who has a seat already."""
    context = _deal(request, viewer.campaign)
    context["faces"] = {
        id_: reverse("agents:photo", args=[id_, digest]) for id_, digest in context["portraits"]
    }
    return TemplateResponse(request, "hq/recruit.html", context)
