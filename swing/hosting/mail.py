import logging
from email.utils import parseaddr
from smtplib import SMTPSenderRefused

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends import smtp

# SMTP's codes from here up say no.
_FIRST_REFUSAL = 400

logger = logging.getLogger(__name__)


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
        logger.error("Mail cannot be sent. Check EMAIL_URL and SWING_FROM_EMAIL: %s", error)
        return False
    return True
