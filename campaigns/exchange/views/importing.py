"""The Import page. It stores nothing until it has shown a preview and been told to go on."""

from functools import partial
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from campaigns.core.models import Seat
from campaigns.core.selectors.seats import seats_of
from campaigns.exchange.importing.cards import PreviewCard
from campaigns.exchange.importing.forms import LARGEST_SHOWN, ImportForm
from campaigns.exchange.importing.preview import Need
from campaigns.exchange.importing.proposal import Proposal, propose
from campaigns.exchange.notebooks import views as notebooks
from swing.accounts.guests import check_welcome, user_of, viewer_or_new_guest
from swing.formats.reading import Unreadable
from swing.hosting import rate_limits
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.web.addresses import go_to
from swing.web.decorators import require_safe_or_post
from swing.web.large_files import in_turn
from swing.web.tokens import new_id

# With more, only one at a time has its lines on the page, which keeps a chapter's preview light.
_FEW_BLOCKS = 5


@never_cache
@require_safe_or_post
def import_page(request: HttpRequest) -> HttpResponse:
    check_welcome(request)
    seats = list(seats_of(user_of(request)))
    form = ImportForm(request.POST, request.FILES)
    if request.method != "POST":
        return _show(request, seats, form)
    rate_limits.IMPORTS.draw(request)
    is_large = request.FILES or len(request.POST.get("text", "")) > LARGEST_SHOWN
    answer = partial(_preview_or_store, request, seats, form)
    return in_turn(answer) if is_large else answer()


def _preview_or_store(request: HttpRequest, seats: list[Seat], form: ImportForm) -> HttpResponse:
    try:
        proposal = propose(user_of(request), seats, form)
    except (Unreadable, Refusal) as fault:
        if notebooks.is_a_notebook(request, fault):
            return _lead_to_notebooks(request, seats, form)
        return _show(request, seats, form, refusal=str(fault))
    if "import" not in request.POST or proposal.lack:
        return _show(request, seats, form, proposal)
    try:
        return go_to(request, _store(request, form, proposal))
    except Refusal as fault:
        return _show(request, seats, form, proposal, refusal=str(fault))


def _lead_to_notebooks(request: HttpRequest, seats: list[Seat], form: ImportForm) -> HttpResponse:
    try:
        return notebooks.lead_to_preview(request, seats)
    except (Unreadable, Refusal) as fault:
        return _show(request, seats, form, refusal=str(fault))


def _store(request: HttpRequest, form: ImportForm, proposal: Proposal) -> str:
    if form.cleaned_data["seen"] != _seen(form, proposal):
        raise Refusal("That has changed since the last preview. Look it over, then import it.")
    address = proposal.store(viewer_or_new_guest(request))
    count = len(proposal.wanted)
    messages.success(request, "Imported." if count == 1 else f"Imported {counted(count, 'sheet')}.")
    return address


def _seen(form: ImportForm, proposal: Proposal) -> str:
    return f"{form.digest}-{proposal.into}"


def _show(
    request: HttpRequest,
    seats: list[Seat],
    form: ImportForm,
    proposal: Proposal | None = None,
    refusal: str = "",
) -> HttpResponse:
    first_step = {
        "campaigns": [("", "No campaign"), *((n.campaign_id, n.campaign.name) for n in seats)],
        "into": request.POST.get("campaign", request.GET.get("campaign", "")),
        "text": form.text_shown,
        "drawing": new_id(),
        "refusal": refusal,
    }
    context = first_step | (_second_step(form, proposal) if proposal else {})
    status = HTTPStatus.UNPROCESSABLE_ENTITY if refusal else HTTPStatus.OK
    return render(request, "exchange/import.html", context, status=status)


def _second_step(form: ImportForm, proposal: Proposal) -> dict[str, Any]:
    correcting = form.cleaned_data["correcting"] or ""
    cards = []
    for item in proposal.found:
        is_asked_for = item.block is not None and str(item.block.id) == correcting
        shows_lines = is_asked_for or len(proposal.found) <= _FEW_BLOCKS
        cards.append(PreviewCard(item, proposal.to, form.choices, shows_lines))
    return {
        "things": cards,
        "wanted": len(proposal.wanted),
        "correcting": correcting,
        "starts_afresh": form.choices != form.choices_sent,
        "offers": {offer for card in cards if card.preview for offer in card.preview.offers},
        "form": form,
        "into": proposal.into,
        "seen": _seen(form, proposal),
        "lack": proposal.lack,
        "is_control": proposal.is_control,
        "is_campaign": proposal.needs(Need.AN_ACCOUNT),
    }
