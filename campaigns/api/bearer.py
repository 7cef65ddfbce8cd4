"""Who is asking. The API goes by a token alone, and never by a cookie."""

from uuid import UUID

from django.http import HttpRequest
from ninja.security import HttpBearer

from campaigns.api.tokens import use_token
from campaigns.core.access import Access
from swing.accounts.guests import viewer
from swing.accounts.models import User


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        """The token's user takes the place of any login, so the pages' own look-ups serve."""
        user = use_token(token.strip())
        if user:
            request.user = user
        return user


def access_to(request: HttpRequest, campaign_id: UUID) -> Access:
    return Access(viewer(request), campaign_id)
