"""One open page, which asks for what `static/js` would."""

import re
import secrets
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit
from uuid import uuid4

from gevent.event import Event
from gevent.lock import Semaphore
from locust.contrib.fasthttp import FastHttpSession

ACTIONS_PATIENCE_SECONDS, REDRAWS_PATIENCE_SECONDS = 5, 30
LONGEST_SILENCE_SECONDS, PAUSE_SECONDS = 35, 1.5

_BROKEN = {"request_type": "GET", "response_time": 0, "response_length": 0, "exception": OSError()}
_FOLDED = {"Swing-Folded": "true"}
_EDITION = re.compile(r'data-edition="(\w+)"')
_EVENT = re.compile(r'id="(?:event|settled)-([\w-]+)"')


class Browser:
    def __init__(self, user, address, login, page, agent):
        self.page, self.agent = page, agent
        # When each event at the table first came on to this screen.
        self.shown_at, self._edition = {}, "true"
        self._address, self._token = address, secrets.token_hex(16)
        self._cookies = {"Cookie": f"{login}; swing_csrf={self._token}"}
        self._rung, self._sending = Event(), Semaphore()
        self._report = user.environment.events.request
        self._for_actions, self._for_redraws = (
            FastHttpSession(address, self._report, user, network_timeout=seconds, max_retries=0)
            for seconds in (ACTIONS_PATIENCE_SECONDS, REDRAWS_PATIENCE_SECONDS)
        )

    def listen(self, url):
        while True:
            line = HTTPConnection(urlsplit(self._address).netloc, timeout=LONGEST_SILENCE_SECONDS)
            with closing(line), suppress(OSError, HTTPException):
                line.request("GET", url, headers=self._cookies)
                for words in line.getresponse():
                    # A hum's lines end in "\r\n".
                    if words == b"data: \n":
                        self._rung.set()
            self._report.fire(name="stream broke", **_BROKEN)
            time.sleep(PAUSE_SECONDS)

    def redraw_when_rung(self):
        while self._rung.wait():
            self._sending.wait()
            self._rung.clear()
            headers = self._cookies | _FOLDED | {"Swing-Redraw": self._edition}
            answer = self._for_redraws.get(self.page, name="redraw", headers=headers)
            self._note_edition(answer.text or "")
            for event in _EVENT.findall(answer.text or ""):
                self.shown_at.setdefault(event, time.time())

    def act(self, url, values, page=None):
        """Gives the answer's HTML. A refusal counts as an error."""
        headers = self._cookies | _FOLDED
        headers |= {"HX-Request": "true", "HX-Current-URL": page or self.page}
        data = values | {"receipt": uuid4().hex, "csrfmiddlewaretoken": self._token}
        with self._sending:
            html = self._for_actions.post(url, data, name="action", headers=headers).text or ""
            if not page:
                self._note_edition(html)
            return html

    def _note_edition(self, html):
        if found := _EDITION.search(html):
            self._edition = found[1]

    def download(self, url):
        self._for_actions.get(url, name="PDF", headers=self._cookies)
