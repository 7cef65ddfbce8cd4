"""Debriefs by mail. Each action stores what it means to send, and the sending comes afterwards.

`site` is the address that a letter's links begin with.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.http import Http404
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Letter, Subscription
from campaigns.sessions.selectors.debriefs import debrief_of, mailing_list
from campaigns.sessions.selectors.diary import debriefed_session_of
from swing.hosting import mail
from swing.journal.models import Entry
from swing.journal.recording import recording
from swing.rules.basics.problems import Refusal
from swing.web.tokens import new_token
from swing.web.viewer import changing


def _check_mail_is_set_up() -> None:
    if not mail.is_set_up():
        raise Refusal("This site has no mail server. Whoever runs it can set EMAIL_URL.")


def _letter(to: Subscription, subject: str, name: str, site: str, **context: Any) -> EmailMessage:
    choices = site + reverse("campaigns:mail_choices", args=[to.token])
    stop = site + reverse("campaigns:stop_mail", args=[to.token])
    context |= {"choices_url": choices, "site": site}
    letter = EmailMultiAlternatives(
        subject,
        render_to_string(f"sessions/mail/{name}.txt", context),
        to=[to.address],
        headers={
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
    letter.attach_alternative(render_to_string(f"sessions/mail/{name}.html", context), "text/html")
    return letter


def ask_for_mail(viewer: Viewer, *, address: str, site: str) -> Entry | None:
    """No debrief goes to an address until whoever reads it has agreed."""
    with changing(viewer, players_too=True) as record:
        _check_mail_is_set_up()
        earlier = Subscription.objects.filter(seat=viewer.seat)
        if earlier.filter(address=address, is_confirmed=True).exists():
            return None
        earlier.delete()
        wish = Subscription.objects.create(seat=viewer.seat, address=address, token=new_token())
        subject = f"{viewer.campaign}: would you like the debriefs?"
        asking = _letter(wish, subject, "confirm", site, campaign=viewer.campaign.name)
        _post(viewer, {Letter.objects.create(subscription=wish).id: asking}, session_id=None)
        record.is_secret = True
        return record.note("mail.asked", viewer.campaign)


def stop_own_mail(viewer: Viewer) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        deleted, _ = Subscription.objects.filter(seat=viewer.seat).delete()
        record.is_secret = True
        return record.note("mail.stopped", viewer.campaign) if deleted else None


def confirm_mail(token: str) -> None:
    Subscription.objects.filter(token=token).update(is_confirmed=True)


def stop_mail(token: str) -> None:
    """It writes no entry, so nothing about the campaign can stand in its way."""
    Subscription.objects.filter(token=token).delete()


def mail_debrief(viewer: Viewer, *, session_id: UUID, site: str) -> Entry | None:
    """To each who has asked, and has not had it. So asking again tries those that failed."""
    with changing(viewer) as record:
        _check_mail_is_set_up()
        session = debriefed_session_of(viewer, session_id)
        fates = mailing_list(viewer, session)
        if not fates:
            raise Refusal("Nobody has asked for debriefs by e-mail. Anyone can, under Sessions.")
        debrief, letters = debrief_of(viewer, session), {}
        for reader in (each for each, fate in fates.items() if fate in ("", Letter.State.FAILED)):
            afresh = {"state": Letter.State.WAITING, "posted_at": timezone.now()}
            row, _ = Letter.objects.update_or_create(afresh, subscription=reader, session=session)
            points = [
                (member.name, member.character.agent.banked_points)
                for member in serving(viewer)
                if member.character.owner_id == reader.seat.user_id
            ]
            letters[row.id] = _letter(
                reader,
                debrief.subject,
                "debrief",
                site,
                debrief=debrief,
                points=points,
                hq=viewer.home,
            )
        if not letters:
            return None
        _post(viewer, letters, session_id)
        record.is_secret = True
        return record.note("debrief.posted", session, session=str(session_id))


def _post(viewer: Viewer, letters: Mapping[int, EmailMessage], session_id: UUID | None) -> None:
    mail.send_later(letters, partial(_note_fates, viewer, set(letters), session_id))


def _note_fates(viewer: Viewer, posted: set[int], session_id: UUID | None, sent: set[int]) -> None:
    """The entry rings the page of whoever is waiting to hear."""
    failed = posted - sent
    Letter.objects.filter(id__in=sent).update(state=Letter.State.SENT)
    Letter.objects.filter(id__in=failed).update(state=Letter.State.FAILED)
    with suppress(Http404, Refusal), recording(viewer.log_id, by=viewer.user) as record:
        if session_id:
            record.is_secret = True
            kind = "debrief.not_mailed" if failed else "debrief.mailed"
            record.note(kind, viewer.campaign, session=str(session_id))
        elif failed:
            record.note("mail.not_confirmed", viewer.campaign)
