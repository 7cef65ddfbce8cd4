import unicodedata
from importlib import import_module
from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.utils import timezone

from swing.accounts.recovery import CODE_LENGTH
from swing.rules.basics.text import LONGEST_LINE


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractBaseUser):
    """A guest is a user with no password, who is known by a cookie or their recovery code."""

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(max_length=LONGEST_LINE, unique=True)
    name = models.CharField(max_length=LONGEST_LINE, blank=True)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(default=False)
    # Only a guest has one. It is kept as it is, so that they can be shown it again.
    recovery_code = models.CharField(max_length=CODE_LENGTH, null=True, blank=True, unique=True)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    def __str__(self) -> str:
        return self.name or "Guest"

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Case is folded here because SQLite can fold only ASCII."""
        return unicodedata.normalize("NFKC", username).casefold().strip()


class Login(AbstractBaseSession):
    """One browser's session."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="logins")

    @classmethod
    def get_session_store_class(cls) -> Any:
        return import_module(settings.SESSION_ENGINE).SessionStore
