from typing import Any

from django.http import HttpRequest

from swing.accounts.models import User
from swing.rules.basics.text import LONGEST_LINE


def username_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Failures count against the account, however its name is capitalised."""
    typed = (credentials or request.POST).get("username") or ""
    return User.normalize_username(str(typed))[:LONGEST_LINE]
