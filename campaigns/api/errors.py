"""The one shape of every error, and the words for each."""

import json
from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from pydantic import BaseModel, Field

from campaigns.api.scope import OutOfScope
from swing.formats.reading import describe_fault
from swing.hosting.rate_limits import PERIOD, LimitReached
from swing.rules.basics.problems import Refusal

JSON = "application/json; charset=utf-8"
FAULTS_SHOWN = 5

# Each error's status, and its message when there is nothing more particular to say.
ERRORS = {
    "bad_request": (400, "The request was malformed, or named a host that this site is not."),
    "unauthorised": (401, "Send a token that has not been revoked, as “Authorization: Bearer …”."),
    "forbidden": (403, "Your seat, or your token’s scope, does not allow that."),
    "not_found": (404, "There is no such thing, or it is not yours to see."),
    "wrong_method": (405, "That route does not take that method."),
    "invalid": (422, "The body must be one JSON object, and each field must be as described."),
    "refused": (422, "The game’s rules do not allow that."),
    "too_many": (429, "This token has asked too often. Wait as long as “Retry-After” says."),
    "server_error": (500, "Something has gone wrong on the server."),
    "unavailable": (503, "The site’s database is not answering. Try again in a minute."),
}


class Error(BaseModel):
    """Any answer whose status is not 200."""

    error: str = Field(description=f"One of {', '.join(f'`{name}`' for name in ERRORS)}.")
    message: str = Field(description="For a person to read. Its wording may change.")


def error(name: str, message: str = "") -> HttpResponse:
    status, usual = ERRORS[name]
    text = json.dumps({"error": name, "message": message or usual}, ensure_ascii=False)
    # A message may quote half a surrogate pair.
    response = HttpResponse(text.encode(errors="replace"), JSON, status)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _describe(fault: Any) -> str:
    """Ninja's path to a field begins with where it was sent, and the name of our argument."""
    source, *steps = fault["loc"]
    field = steps[1:] if source == "body" else steps[-1:]
    return describe_fault(fault | {"loc": field}) if field else ERRORS["invalid"][1]


def _answer(request: HttpRequest, raised: Any) -> HttpResponse:
    match raised:
        case AuthenticationError():
            return error("unauthorised")
        case LimitReached():
            response = error("too_many")
            response["Retry-After"] = PERIOD.seconds
            return response
        case OutOfScope():
            return error("forbidden", str(raised))
        case PermissionDenied():
            return error("forbidden")
        case Http404():
            return error("not_found", str(raised))
        case Refusal():
            return error("refused", str(raised))
        case ValidationError():
            return error("invalid", " ".join(map(_describe, raised.errors[:FAULTS_SHOWN])))
        case SuspiciousOperation():
            return error("invalid", "The request is far too large.")
        case _:
            return error("invalid", "The body cannot be read. Send one small JSON object.")


def answer_errors_of(api: NinjaAPI) -> None:
    """Ninja raises a bare HttpError only for a body that it cannot parse."""
    ours = (PermissionDenied, Http404, Refusal, SuspiciousOperation)
    for kind in (*ours, HttpError, ValidationError):
        api.add_exception_handler(kind, _answer)
