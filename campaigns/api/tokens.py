"""Making a token, and finding whose one is."""

from datetime import timedelta
from hashlib import sha256

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.api.models import Token
from swing.accounts.models import User
from swing.compiled import compiled
from swing.rules.problems import Refusal
from swing.tokens import new_token

MOST_TOKENS = 20
# An overlay may ask every second, and each write would wait for SQLite's one lock.
USE_NOTED_EVERY = timedelta(minutes=1)


def _digest(secret: str) -> str:
    """A secret is random and long, so it needs no salt or slow hash."""
    return sha256(secret.encode()).hexdigest()


def make_token(user: User, name: str) -> str:
    """Gives the secret, which cannot be had again."""
    if user.tokens.count() >= MOST_TOKENS:
        raise Refusal(f"You have {MOST_TOKENS} tokens, which is the limit. Revoke one first.")
    secret = f"swing_{new_token()}"
    try:
        with transaction.atomic():
            user.tokens.create(name=name, digest=_digest(secret))
    except IntegrityError:
        raise Refusal(
            f"You have a token called “{name}”. Revoke it, or choose another name."
        ) from None
    return secret


@compiled
def _tokens(digest: str) -> QuerySet[Token]:
    return Token.objects.filter(digest=digest, user__is_active=True).select_related("user")


def use_token(secret: str) -> User | None:
    token, now = next(iter(_tokens(_digest(secret))), None), timezone.now()
    if token is None:
        return None
    if token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY:
        Token.objects.filter(id=token.id).update(last_used_at=now)
    return token.user
