"""The page that deletes an account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.core.actions import deleting_accounts
from campaigns.core.forms.account_deletion import NO_HEIR, DeleteAccountForm
from campaigns.core.selectors.account_deletion import deletion_plan_for
from swing.accounts.guests import user_of
from swing.rules.basics.problems import Refusal
from swing.web.decorators import require_safe_or_post


@sensitive_post_parameters("password")
@never_cache
@require_safe_or_post
def delete_account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if user is None:
        return redirect_to_login(request.path)
    plan = deletion_plan_for(user)
    posted = request.POST if request.method == "POST" else None
    form = DeleteAccountForm(user, plan.departures, posted)
    if form.is_valid():
        try:
            deleting_accounts.delete_account(user, form.heirs())
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(request.path)
        logout(request)
        messages.success(request, "Your account is deleted. SWING has never heard of you.")
        return redirect("home")
    context = {"form": form, "plan": plan, "no_heir": NO_HEIR}
    return render(request, "core/delete_account.html", context)
