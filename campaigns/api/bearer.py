"""Who is asking. The API goes by a token alone, and never by a cookie."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from campaigns.api.models import Token
from campaigns.api.scope import OutOfScope
from campaigns.api.tokens import use_token
from swing.hosting import rate_limits


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        """Every route passes through here, so none can forget these two checks."""
        found = use_token(token.strip())
        if found is None:
            return None
        rate_limits.API_REQUESTS.draw_for(str(found.id))
        if request.method == "POST" and not found.may_play:
            raise OutOfScope("This token can only read. Make one that may play.")
        return found
