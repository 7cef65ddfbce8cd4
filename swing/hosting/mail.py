import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from email.utils import parseaddr
from smtplib import SMTPSenderRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import console, dummy, smtp
from django.db import connection, transaction

# SMTP's codes from here up say no.
_FIRST_REFUSAL = 400
_CANNOT_SEND = "Mail cannot be sent. Check EMAIL_URL and SWING_FROM_EMAIL: %s"

logger = logging.getLogger(__name__)
# No request waits for a mail server. The thread starts with the first letter.
outbox = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mail")


def is_set_up() -> bool:
    """Without EMAIL_URL, mail is only printed or dropped."""
    return settings.EMAIL_BACKEND not in (
        f"{backend.__name__}.EmailBackend" for backend in (console, dummy)
    )


def can_send() -> bool:
    """It names no recipient, so the answer cannot show whether an address has an account."""
    try:
        with get_connection() as backend:
            if isinstance(backend, smtp.EmailBackend) and (server := backend.connection):
                sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
                server.ehlo_or_helo_if_needed()
                code, reason = server.mail(sender)
                if code >= _FIRST_REFUSAL:
                    raise SMTPSenderRefused(code, reason, sender)
    except (OSError, UnicodeError) as error:
        logger.error(_CANNOT_SEND, error)
        return False
    return True


def send_later(letters: Mapping[int, EmailMessage], report: Callable[[set[int]], None]) -> None:
    """Once the transaction is committed. `report` is then given the keys of those that went."""

    def send_and_report() -> None:
        try:
            report(_send(letters))
        except Exception:
            logger.exception("What became of some mail could not be noted.")
        finally:
            connection.close()

    transaction.on_commit(lambda: outbox.submit(send_and_report))


def _send(letters: Mapping[int, EmailMessage]) -> set[int]:
    """One bad address does not hold up the rest, and is kept out of the log."""
    sent = set()
    try:
        with get_connection() as backend:
            for key, letter in letters.items():
                try:
                    if backend.send_messages([letter]):
                        sent.add(key)
                except (OSError, ValueError) as error:
                    logger.error("A letter was not sent: %s", type(error).__name__)
    except (OSError, UnicodeError) as error:
        logger.error(_CANNOT_SEND, error)
    return sent
