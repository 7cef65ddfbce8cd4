"""A session engine that reads the user with the session, which saves every request a query."""

from datetime import datetime
from typing import Any

from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.core import signing
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.encoding import force_str
from django.utils.functional import SimpleLazyObject

from swing.accounts.models import Login, User
from swing.compiled import compiled


@compiled
def _logins(key: str | None, now: datetime) -> QuerySet[Login]:
    return Login.objects.select_related("user").filter(session_key=key, expire_date__gt=now)


class SessionStore(db.SessionStore):
    user: User | None = None

    @classmethod
    def get_model_class(cls) -> type[Login]:
        return Login

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        login = super().create_model_instance(data)
        login.user_id = data.get(auth.SESSION_KEY)  # type: ignore[attr-defined]
        return login

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        """Only the site writes these, so a wrong signature is an earlier key's, and no fault."""
        try:
            return dict(signing.loads(force_str(session_data), salt=self.key_salt))
        except signing.BadSignature:
            return {}

    def load(self) -> dict[str, Any]:
        for login in _logins(self.session_key, timezone.now()):
            self.user = login.user
            return self.decode(login.session_data)
        self._session_key = None
        return {}


def _user_of(request: HttpRequest) -> Any:
    """Anything out of the ordinary, such as a changed password, is left to Django."""
    signed = request.session.get(auth.HASH_SESSION_KEY, "")
    user = getattr(request.session, "user", None)
    is_theirs = user and user.is_active and request.session.get(auth.SESSION_KEY) == str(user.id)
    if user and is_theirs and constant_time_compare(signed, user.get_session_auth_hash()):
        return user
    return auth.get_user(request)


class UserFromLogin(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]
