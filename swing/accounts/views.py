from functools import partial

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters

from swing.accounts.cookies import log_in_beside_guest
from swing.accounts.forms import EmailForm, LogInForm, SignUpForm
from swing.accounts.guests import check_welcome, merge_guest, signed_up, user_of
from swing.accounts.models import User
from swing.rules.basics.problems import Refusal


def _next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_ours else str(settings.LOGIN_REDIRECT_URL)


@sensitive_post_parameters("password")
def sign_up(request: HttpRequest) -> HttpResponse:
    check_welcome(request)
    guest = user_of(request)
    if guest and not guest.is_guest:
        return redirect(_next_page(request))
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if user := signed_up(request, form):
        messages.success(request, f"Welcome to SWING, {user}.")
        return redirect(_next_page(request))
    return render(request, "accounts/sign_up.html", {"form": form})


class LogInView(auth_views.LoginView):
    form_class = LogInForm
    template_name = "accounts/log_in.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        guest, account = user_of(self.request), form.get_user()
        if guest and guest.is_guest and isinstance(account, User):
            try:
                merge_guest(guest, into=account)
            except Refusal as refusal:
                way_back = f"Log out, and this browser is {guest}’s again."
                messages.error(self.request, f"{refusal} {way_back}")
                return log_in_beside_guest(self.request, partial(super().form_valid, form))
        return super().form_valid(form)


@sensitive_post_parameters("password")
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if user is None:
        return auth_views.redirect_to_login(request.path)
    if user.is_guest:
        return redirect("accounts:sign_up")
    form = EmailForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, "Your e-mail address is saved.")
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"form": form})


def reset_sent(request: HttpRequest) -> HttpResponse:
    context = {
        "prints_mail": "console" in settings.EMAIL_BACKEND,
        "drops_mail": "dummy" in settings.EMAIL_BACKEND,
    }
    return render(request, "accounts/reset_sent.html", context)
