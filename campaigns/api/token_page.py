"""The page where a person makes and revokes their tokens."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.api.models import Token
from campaigns.api.token_form import NewToken
from campaigns.api.tokens import make_token
from swing.accounts.guests import user_of
from swing.journal.receipts import sign_receipt
from swing.rules.basics.problems import Refusal
from swing.web.decorators import require_safe_or_post


@never_cache
@require_safe_or_post
def tokens(request: HttpRequest) -> HttpResponse:
    """A guest who lost their cookie could never revoke a token, so they must sign up first."""
    user = user_of(request)
    if user is None or user.is_guest:
        return redirect_to_login(request.path, "accounts:sign_up" if user else None)
    form, made = NewToken(user, request.POST if request.method == "POST" else None), None
    if form.is_valid():
        asked = form.cleaned_data
        try:
            secret = make_token(
                user,
                asked["name"],
                campaign_id=asked["campaign"],
                may_play=asked["may_play"],
                sees_secrets=asked["sees_secrets"],
            )
            # A redirect would need the secret to be stored somewhere on the way.
            form, made = NewToken(user), {"name": asked["name"], "secret": secret}
        except Refusal as refusal:
            form.add_error("name", str(refusal))
    held = user.tokens.order_by("-made_at").select_related("campaign").defer("digest")
    context = {"form": form, "made": made, "tokens": held}
    return render(request, "api/tokens.html", context, status=422 if form.errors else 200)


@require_POST
def revoke(request: HttpRequest, token_id: UUID) -> HttpResponse:
    token = get_object_or_404(Token, id=token_id, user=request.user.pk)
    with transaction.atomic():
        token.delete()
        sign_receipt()
    messages.success(request, f"“{token}” is revoked, and will never work again.")
    return redirect("tokens:list")
