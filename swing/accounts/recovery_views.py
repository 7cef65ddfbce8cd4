"""The page that shows a guest their recovery link, and the two that take it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from swing.accounts import guests
from swing.accounts.forms import RecoveryForm
from swing.accounts.recovery import as_shown
from swing.hosting.links import link_to_pass_on
from swing.rules.basics.problems import Refusal
from swing.web.decorators import require_safe_or_post


@never_cache
@require_safe_or_post
def recovery_link(request: HttpRequest) -> HttpResponse:
    """It has a page to itself, so that no list or sheet can show it over a shoulder."""
    guest = guests.user_of(request)
    if guest is None:
        return redirect("accounts:recover")
    if not guest.recovery_code:
        return redirect("accounts:account")
    if request.method == "POST":
        guests.replace_recovery_code(guest, keeping=request.session.session_key)
        messages.success(request, "This is your new link. The old one will never work again.")
        return redirect(request.path)
    code = as_shown(guest.recovery_code)
    link = link_to_pass_on(request, reverse("accounts:recover_by_link", args=[code]))
    return render(request, "accounts/recovery_link.html", {"code": code, "link": link})


@sensitive_post_parameters("recovery")
@never_cache
@require_safe_or_post
def recover(request: HttpRequest) -> HttpResponse:
    form = RecoveryForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("accounts:recover_by_link", as_shown(form.cleaned_data["recovery"]))
    return render(request, "accounts/recover.html", {"form": form})


@never_cache
@require_safe_or_post
def recover_by_link(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST logs anyone in, because apps open links to preview them."""
    form = RecoveryForm({"recovery": code})
    if not form.is_valid():
        return render(request, "accounts/recover.html", {"form": form}, status=404)
    if guests.user_of(request) == form.guest:
        return redirect("agents:list")
    refusal = ""
    if request.method == "POST":
        try:
            guests.recover(request, form.guest)
        except Refusal as error:
            refusal = str(error)
        else:
            messages.success(request, "Welcome back.")
            return redirect("agents:list")
    context = {"name": form.guest.name, "refusal": refusal}
    return render(request, "accounts/recover_by_link.html", context)
