"""Keeps a login alive: through the years, a move of the site, and a change of its secret key."""

import re
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from swing.accounts.cookie_name import LOGIN_COOKIES
from swing.accounts.guests import BACKEND, user_of
from swing.accounts.models import Login, User

RENEWED_EVERY = timedelta(days=1)

_RENEWED_AT = "renewed_at"
_LOGIN_KEY = re.compile(r"[a-z0-9]{32}")


class KeepLogins:
    """It goes between the session's middleware and authentication."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if auth.SESSION_KEY not in request.session:
            _resume(request)
        elif time.time() - request.session.get(_RENEWED_AT, 0) > RENEWED_EVERY.total_seconds():
            renew(request)
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """An account can be deleted in one tab while another is saving."""
        user = isinstance(error, IntegrityError | ObjectDoesNotExist) and user_of(request)
        if user and not User.objects.filter(id=user.id).exists():
            return render(request, "404.html", status=404)
        return None


def note_login(request: HttpRequest, user: User, **signal: Any) -> None:
    renew(request)
    request.session.save()
    Login.objects.update_or_create(session_key=request.session.session_key, defaults={"user": user})


def renew(request: HttpRequest) -> None:
    """Django gives a session that has changed a new cookie and a new date of expiry."""
    request.session[_RENEWED_AT] = int(time.time())


def _resume(request: HttpRequest) -> None:
    """Takes up a login of this site's, whichever site's name its cookie has."""
    keys = [
        key
        for name, key in request.COOKIES.items()
        if name.startswith(LOGIN_COOKIES) and _LOGIN_KEY.fullmatch(key)
    ]
    live = Session.objects.filter(session_key__in=keys, expire_date__gt=timezone.now())
    for key in live.order_by("-expire_date").values_list("session_key", flat=True):
        session = type(request.session)(key)
        guests = User.objects.filter(is_guest=True, logins=key)
        if auth.SESSION_KEY not in session and (guest := guests.first()):
            # Another secret key signed it. Anyone else can log in again, but a guest could not.
            session[auth.SESSION_KEY] = str(guest.id)
            session[auth.BACKEND_SESSION_KEY] = BACKEND
            session[auth.HASH_SESSION_KEY] = guest.get_session_auth_hash()
        if auth.SESSION_KEY in session:
            request.session = session
            renew(request)
            return
    # Django would delete a cookie that it cannot place, but its login may be in a backup.
    request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)


def log_in_beside_guest(request: HttpRequest, log_in: Callable[[], HttpResponse]) -> HttpResponse:
    """The guest's login waits in a second cookie, and is taken up again when this one ends."""
    guests_key = request.session.session_key or ""
    request.session = type(request.session)()
    response = log_in()
    response.set_cookie(
        f"{settings.SESSION_COOKIE_NAME}_guest",
        guests_key,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
