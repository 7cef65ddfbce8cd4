"""Rate limits. They are counted in the database, so that every server process shares them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, Q, Value, When
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from swing.hosting.models import Tally

View = Callable[[HttpRequest], HttpResponse]

PERIOD = timedelta(minutes=10)
# A form with one of these hashes a password, tries a recovery code or sends mail.
_CREDENTIALS = {"password", "new_password1", "email", "recovery"}

logger = logging.getLogger(__name__)


class LimitReached(PermissionDenied):
    """It holds the limit's name."""


@dataclass(frozen=True)
class RateLimit:
    """The `most` that one token or address may ask for in a period. A club may share an address."""

    name: str
    most: int

    def draw(self, request: HttpRequest) -> None:
        self.draw_for(request.META["REMOTE_ADDR"])

    def draw_for(self, asker: str) -> None:
        key = salted_hmac(self.name, asker, algorithm="sha256").hexdigest()
        if self._count_one(key):
            return
        Tally.objects.bulk_create([Tally(id=key, ends_at=timezone.now())], ignore_conflicts=True)
        if not self._count_one(key):
            logger.warning("Too many %s from %s", self.name, asker)
            raise LimitReached(self.name)

    def _count_one(self, key: str) -> bool:
        """Whether the tally is there, and had room."""
        now = timezone.now()
        has_ended = Q(ends_at__lte=now)
        counted = Tally.objects.filter(has_ended | Q(count__lt=self.most), id=key).update(
            count=Case(When(has_ended, then=1), default=F("count") + 1),
            ends_at=Case(When(has_ended, then=Value(now + PERIOD)), default=F("ends_at")),
        )
        return bool(counted)


GUESTS = RateLimit("new guests", 150)
LOG_INS = RateLimit("log-ins and sign-ups", 150)
DISPLAY_CODES = RateLimit("codes for a display", 30)
MAILINGS = RateLimit("e-mails", 30)
IMPORTS = RateLimit("imports", 300)
PDFS = RateLimit("PDFs", 300)
API_REQUESTS = RateLimit("API requests", 3000)


def limit_rates(get_response: View) -> View:
    """For the limits that many routes draw on, so that a new route cannot forget to."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.endswith(".pdf"):
            PDFS.draw(request)
        elif request.path_info.startswith("/account/") and _CREDENTIALS & request.POST.keys():
            LOG_INS.draw(request)
        return get_response(request)

    return middleware
