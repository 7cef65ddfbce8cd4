"""Making a token, and finding whose one is."""

from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from campaigns.api.models import Token
from swing.accounts.models import User
from swing.rules.basics.problems import Refusal
from swing.web.tokens import new_token

MOST_TOKENS = 20
# An overlay may ask every second, and the page shows only minutes.
USE_NOTED_EVERY = timedelta(minutes=1)


def _digest(secret: str) -> str:
    """A secret is random and long, so it needs no salt or slow hash."""
    return sha256(secret.encode()).hexdigest()


def make_token(
    user: User, name: str, *, campaign_id: UUID | None, may_play: bool, sees_secrets: bool
) -> str:
    """Gives the secret, which cannot be had again."""
    if user.tokens.count() >= MOST_TOKENS:
        raise Refusal(f"You have {MOST_TOKENS} tokens, which is the limit. Revoke one first.")
    secret = f"swing_{new_token()}"
    try:
        with transaction.atomic():
            user.tokens.create(
                name=name,
                digest=_digest(secret),
                campaign_id=campaign_id,
                may_play=may_play,
                sees_secrets=sees_secrets,
            )
    except IntegrityError:
        raise Refusal(
            f"You have a token called “{name}”. Revoke it, or choose another name."
        ) from None
    return secret


def revoke_all(user: User, **signal: Any) -> None:
    """A reset may be how someone takes their account back, and an intruder could have made one."""
    user.tokens.all().delete()


def use_token(secret: str) -> Token | None:
    live = Token.objects.filter(digest=_digest(secret), user__is_active=True)
    token, now = live.select_related("user").first(), timezone.now()
    if token is None:
        return None
    if token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY:
        Token.objects.filter(id=token.id).update(last_used_at=now)
    return token
