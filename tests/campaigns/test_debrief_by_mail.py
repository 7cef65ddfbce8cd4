"""Debriefs through a real mail server on loopback."""

import re
from threading import Event

import pytest
from django.test import Client

from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.sessions.models import Letter, Session, Subscription
from swing.hosting.mail import outbox
from tests.desk import refusal
from tests.hosting.test_mail import mail_through  # noqa: F401
from tests.story import recap
from tests.table import Table


@pytest.fixture
def table(transactional_db):
    """Mail goes only after a commit, and on another thread."""
    yield Table()
    wait_for_the_post()


@pytest.fixture
def serve_mail(mail_through):  # noqa: F811
    return mail_through


def wait_for_the_post():
    outbox.submit(lambda: None).result()


def do(person, route, *arguments, **data):
    person.do(route, *arguments, **data)
    wait_for_the_post()


def text_of(letter):
    return letter.get_body(["plain"]).get_content()


def subscribe(person, postbox, address):
    do(person, "ask_for_mail", address=address)
    link = re.search(r"http://testserver\S+", text_of(postbox.letters.pop()))[0]
    Client().post(link)
    return link


def readers(table, session):
    return [fate for _, fate in table.control.get("session", session).context["sending"]["readers"]]


def test_a_debrief_goes_once_to_those_who_asked_and_one_click_stops_it(table, serve_mail):
    postbox = serve_mail("plain", "smtp://")
    subscribe(table.owner, postbox, "ines@example.org")
    do(table.teammate, "ask_for_mail", address="someone.else@example.org")
    # A mail program that only opens the link has agreed to nothing.
    Client().get(re.search(r"http://testserver\S+", text_of(postbox.letters.pop()))[0])
    session = recap(table, "We met [[Sir Miles|a gent]] & **left**. %%He lied.%%")

    for _ in range(2):
        do(table.control, "mail_debrief", session)

    (letter,) = postbox.letters
    assert (letter["To"], letter["Subject"]) == ("ines@example.org", "Cold Coffee · Session 1")
    assert "We met a gent & **left**." in text_of(letter)
    assert "Ines Calloway has 2 points to spend." in text_of(letter)
    assert "a gent &amp; <strong>left</strong>" in letter.get_body(["html"]).get_content()
    assert readers(table, session) == ["sent"]

    stop = letter["List-Unsubscribe"].strip(" <>")
    stopped = Client(enforce_csrf_checks=True).post(stop, {"List-Unsubscribe": "One-Click"})
    assert "No more will come" in stopped.text
    assert "no e-mail is sent by it" in Client().get(stop, follow=True).text
    assert "Nobody has asked" in refusal(table.control.post("mail_debrief", session))


def test_a_failure_delays_and_loses_nothing_and_can_be_tried_again(table, serve_mail):
    subscribe(table.owner, serve_mail("plain", "smtp://"), "ines@example.org")
    session, answered = recap(table, "It rained."), Event()
    serve_mail(None, "smtp://")
    outbox.submit(answered.wait, 30)

    table.control.do("mail_debrief", session)
    table.control.do("write_up", session, recap="It poured.")
    assert readers(table, session) == ["waiting"]
    answered.set()
    wait_for_the_post()

    assert readers(table, session) == ["failed"]
    assert "could not be e-mailed" in table.control.get("front").text
    assert Session.objects.get().recap == "It poured."
    postbox = serve_mail("plain", "smtp://")
    do(table.control, "mail_debrief", session)
    assert "It poured." in text_of(postbox.letters[0])

    do(table.teammate, "ask_for_mail", address="osei@example.org")
    for person in (table.owner, table.teammate):
        delete_account(person.user, {})
    assert (Subscription.objects.count(), Letter.objects.count()) == (0, 0)


def test_one_refused_address_does_not_hold_up_the_rest(table, serve_mail):
    postbox = serve_mail("plain", "smtp://")
    subscribe(table.owner, postbox, "ines@example.org")
    subscribe(table.teammate, postbox, "osei@example.org")
    postbox.unknown.add("ines@example.org")
    session = recap(table, "It rained.")

    do(table.control, "mail_debrief", session)
    assert readers(table, session) == ["failed", "sent"]

    table.owner.do("stop_own_mail")
    do(table.owner, "ask_for_mail", address="ines@example.org")
    assert "could not be sent" in table.owner.get("sessions").text


def test_a_bad_address_or_a_site_with_no_mail_server_is_told(table, settings):
    for address in ("kitty", "kitty@example.org\nBcc: all@example.org"):
        assert "not an e-mail address" in refusal(table.owner.post("ask_for_mail", address=address))

    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert "By e-mail" not in table.owner.get("sessions").text
    assert "no mail server" in refusal(table.owner.post("ask_for_mail", address="a@example.org"))
