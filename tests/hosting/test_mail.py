"""Password resets through a real mail server on loopback."""

import re
import ssl
from contextlib import ExitStack
from email import message_from_bytes, policy

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from swing.hosting import service_urls
from tests.bench.postgres import free_port
from tests.factories import UserFactory

pytestmark = pytest.mark.filterwarnings("ignore:.*(login_data|Requiring AUTH)")

LOGIN = "post%40club.org:p%2Fw%20@"


class Postbox:
    def __init__(self):
        self.letters, self.unknown = [], set()

    async def handle_MAIL(self, server, session, envelope, sender, options):  # noqa: N802
        envelope.mail_from = sender
        return "250 OK" if sender.endswith("@club.org") else "550 Not one of ours"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return "550 Nobody of that name" if address in self.unknown else "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def check_login(server, session, envelope, mechanism, given):
    return AuthResult(success=given == (b"post@club.org", b"p/w "), handled=False)


@pytest.fixture
def ines(db):
    return UserFactory(email="ines@example.com")


@pytest.fixture
def mail_through(settings, monkeypatch, tmp_path):
    """Sets EMAIL_URL to a new server, which wants a login over the kind of TLS that is named."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    guarded = {"authenticator": check_login, "auth_required": True}
    kinds = {
        "plain": {},
        "starttls": guarded | {"tls_context": tls, "require_starttls": True},
        "ssl": guarded | {"ssl_context": tls, "auth_require_tls": False},
    }

    def mail_through(kind, start_of_url, sender="SWING HQ <swing@club.org>"):
        postbox, port = Postbox(), free_port()
        if kind:
            server = Controller(postbox, "127.0.0.1", port, server_hostname="club", **kinds[kind])
            server.start()
            servers.callback(server.stop)
        monkeypatch.setenv("EMAIL_URL", f"{start_of_url}127.0.0.1:{port}")
        for name, value in service_urls.mail(otherwise="").items():
            setattr(settings, name, value)
        settings.DEFAULT_FROM_EMAIL = sender
        return postbox

    with ExitStack() as servers:
        yield mail_through


@pytest.mark.parametrize(
    ("kind", "url"),
    [("plain", "smtp://"), ("starttls", f"smtp+tls://{LOGIN}"), ("ssl", f"smtp+ssl://{LOGIN}")],
)
def test_a_password_is_reset_by_a_link_in_real_mail(client, ines, mail_through, kind, url):
    postbox = mail_through(kind, url)
    for address in ("nobody@example.com", ines.email):
        assert "on its way" in client.post("/account/reset/", {"email": address}, follow=True).text

    (letter,) = postbox.letters
    assert (letter["From"], letter["To"]) == ("SWING HQ <swing@club.org>", ines.email)
    form = client.get(re.search(r"http://testserver\S+", letter.get_content())[0]).url
    client.post(form, {"new_password1": "a-new-password", "new_password2": "a-new-password"})
    ines.refresh_from_db()
    assert ines.check_password("a-new-password")


@pytest.mark.parametrize(
    ("set_up", "logged"),
    [
        ((None, "smtp://"), "refused"),
        (("starttls", "smtp+tls://post:wrong@"), "535"),
        (("starttls", "smtp://"), "STARTTLS"),
        (("plain", "smtp://", "swing@localhost"), "Not one of ours"),
    ],
)
def test_mail_that_cannot_go_is_not_said_to_be_on_its_way(
    client, ines, mail_through, caplog, set_up, logged
):
    mail_through(*set_up)
    for address in (ines.email, "nobody@example.com"):
        page = client.post("/account/reset/", {"email": address})
        assert page.status_code == 503
        assert "no link was sent" in page.text
    assert logged in caplog.text
