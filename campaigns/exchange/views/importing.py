"""The Import page. It stores nothing until it has shown a preview and been told to go on."""

from collections.abc import Mapping
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from campaigns.core.access import Access
from campaigns.core.views.lobby import form_page, seats_of
from campaigns.exchange.importing.forms import ImportForm, as_shown, digest_of
from campaigns.exchange.importing.opening import Found, open_content
from campaigns.exchange.importing.preview import Destination, Need
from swing.accounts.guests import viewer, viewer_or_new_guest
from swing.addresses import go_to, url_of
from swing.fields import one_use_key
from swing.outcomes import Outcome
from swing.rules.files.reading import Unreadable
from swing.rules.problems import Refusal
from swing.rules.text import counted

# The key of this browser's last import, and where it led, so that a repeat makes no second copy.
_LAST_IMPORT = "last_import"
# Each may mean that a stat block was misread.
_DOUBTS = ("doubt", "loose_name", "misprint", "unsplit_aspects")


@never_cache
@form_page
def import_page(request: HttpRequest) -> HttpResponse:
    seats = list(seats_of(viewer(request)).filter(campaign__deleted_at=None))
    shown: dict[str, Any] = {
        "campaigns": [("", "No campaign"), *((n.campaign_id, n.campaign.name) for n in seats)],
        "into": request.POST.get("campaign", request.GET.get("campaign", "")),
        "text": request.POST.get("text", ""),
        "key": one_use_key(),
    }
    if request.method != "POST":
        return render(request, "exchange/import.html", shown)
    try:
        if address := _take(request, {seat.campaign_id: seat.is_control for seat in seats}, shown):
            return go_to(request, address)
    except (Unreadable, Refusal) as fault:
        shown["refusal"] = str(fault)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if "refusal" in shown else HTTPStatus.OK
    return render(request, "exchange/import.html", shown, status=status)


def _take(request: HttpRequest, runs: Mapping[UUID, bool], shown: dict[str, Any]) -> str | None:
    """Gives the address of what it has imported. Until then it fills in what is `shown`."""
    form = ImportForm(request.POST, request.FILES)
    if not form.is_valid():
        raise Refusal(Outcome.of_errors(form).refusal)
    asked, content = form.cleaned_data, form.content()
    text = shown["text"] = as_shown(content) if asked["file"] else asked["text"]

    to = Destination(_seat(request, asked["campaign"], runs), asked["as_veteran"], asked["afresh"])
    found = open_content(content, to.rules, form.splits())
    needs = {each.arrival.need for each in found}
    latest = next((id_ for id_, is_control in runs.items() if is_control), None)
    if Need.A_CAMPAIGN_TO_RUN in needs and latest and not (to.access or asked["seen"]):
        to = replace(to, access=_seat(request, latest, runs))
        found = open_content(content, to.rules, form.splits())

    into = to.access.campaign_id if to.access else ""
    seen, lack = digest_of(text, content, into), _lack(request, needs, to)
    shown |= _previews(found, to, form) | {"into": into, "seen": seen, "lack": lack}
    shown["is_campaign"] = Need.AN_ACCOUNT in needs
    if "import" not in request.POST or lack:
        return None
    if asked["seen"] != seen:
        raise Refusal("That has changed since the last preview. Look it over, then import it.")
    return _store_once(request, asked["key"], found, to)


def _seat(request: HttpRequest, campaign: UUID | None, runs: Mapping[UUID, bool]) -> Access | None:
    if campaign and campaign not in runs:
        raise Refusal("You have no seat in that campaign.")
    return Access(viewer(request), campaign, as_player=False) if campaign else None


def _lack(request: HttpRequest, needs: set[Need], to: Destination) -> str:
    user = viewer(request)
    if Need.AN_ACCOUNT in needs and (user is None or user.is_guest):
        return "account"
    if Need.A_CAMPAIGN_TO_RUN in needs and not (to.access and to.access.is_control):
        return "campaign"
    return ""


def _previews(found: list[Found], to: Destination, form: ImportForm) -> dict[str, Any]:
    splits = form.splits()
    previews = [each.arrival.preview(to) for each in found]
    return {
        "things": [
            {
                "preview": preview,
                "not_understood": each.not_understood,
                "doubts": [note for note in preview.review.notes if note.code in _DOUBTS],
                "notes": [note for note in preview.review.notes if note.code not in _DOUBTS],
                "aspects": each.ran_together and splits.get(number, each.ran_together),
            }
            for number, (each, preview) in enumerate(zip(found, previews, strict=True), start=1)
        ],
        "offers": {offer for preview in previews for offer in preview.offers},
        "form": form,
        "is_control": bool(to.access and to.access.is_control),
    }


def _store_once(request: HttpRequest, key: str, found: list[Found], to: Destination) -> str:
    last_key, address = request.session.get(_LAST_IMPORT, ("", ""))
    if key == last_key:
        return str(address)
    user = viewer_or_new_guest(request)
    with transaction.atomic():
        addresses = [each.arrival.store(user, to) for each in found]
    address = addresses[0] if len(found) == 1 else _list_of(found, to)
    request.session[_LAST_IMPORT] = (key, address)
    messages.success(
        request, "Imported." if len(found) == 1 else f"Imported {counted(len(found), 'sheet')}."
    )
    return address


def _list_of(found: list[Found], to: Destination) -> str:
    if to.access is None:
        return url_of("agents:list")
    has_agents = any(each.arrival.need is Need.NOTHING for each in found)
    return to.access.url("team" if has_agents else "opposition")
