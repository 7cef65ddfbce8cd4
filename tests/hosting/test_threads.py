"""What stands between the network and Django's threads."""

import errno
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from unittest.mock import patch

import pytest

from swing.hosting.threads import HELD_IN_MEMORY, LARGEST_REQUEST, THREADS_FOR_PLAY
from swing.hosting.turns import PLACES
from tests.hosting.servers import answer_at

TOKEN = "a" * 32
FORM = {"Cookie": f"swing_csrf={TOKEN}", "Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture
def connect(site):
    with ExitStack() as lines:
        yield lambda: lines.enter_context(
            closing(HTTPConnection("127.0.0.1", site.port, timeout=30))
        )


def begin_upload(line, size):
    line.request("POST", "/import/", b"text=", FORM | {"Content-Length": size})
    return line


def test_slow_uploads_hold_no_thread(site, connect):
    for _ in range(2 * (PLACES + THREADS_FOR_PLAY)):
        begin_upload(connect(), 1000)
    assert answer_at(f"{site.url}/healthz") == (200, "ok\n")


def test_an_upload_that_is_too_large_or_goes_silent_is_refused(connect):
    assert begin_upload(connect(), LARGEST_REQUEST + 1).getresponse().status == 413
    with patch("swing.hosting.threads.SECONDS_OF_SILENCE", 0.01):
        assert begin_upload(connect(), 1000).getresponse().status == 408


def test_a_large_form_sent_in_chunks_arrives_whole(connect):
    line = connect()
    chunks = [b"padding=", b"x" * 2 * HELD_IN_MEMORY, f"&csrfmiddlewaretoken={TOKEN}".encode()]
    line.request("POST", "/account/log-in/", iter(chunks), FORM)
    assert line.getresponse().status == 200


def test_a_full_disk_is_reported_for_an_upload_and_a_download(site, connect):
    with patch("tempfile.SpooledTemporaryFile.write", side_effect=OSError(errno.ENOSPC, "Full")):
        assert begin_upload(connect(), 5).getresponse().status == 507
        assert answer_at(f"{site.url}/static/fonts/jost-latin-wght-normal.woff2")[0] == 507


def test_a_header_with_underscores_cannot_pass_for_another(connect):
    def status_with(header):
        line = connect()
        line.request("POST", "/account/log-in/", b"", FORM | {header: TOKEN})
        return line.getresponse().status

    assert status_with("X-CSRFToken") == 200
    assert status_with("X_CSRFToken") == 403
