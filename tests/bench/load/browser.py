"""One open page, which asks for what `live.js` and `outbox.js` would."""

import random
import re
import secrets
import time
from uuid import uuid4

from locust.contrib.fasthttp import FastHttpSession

POLL_SECONDS, PATIENCE_SECONDS = 1, 5

_STAMP = re.compile(r'id="live" hidden data-revision="(.+?)" data-seen="(\w+)"')


class Browser:
    def __init__(self, user, address, login, page, agent):
        self.page, self.agent = page, agent
        self.revision = self._seen = ""
        self._token = secrets.token_hex(16)
        self._cookies = {"Cookie": f"{login}; swing_csrf={self._token}"}
        events = user.environment.events.request
        self._client = FastHttpSession(
            address, events, user, network_timeout=PATIENCE_SECONDS, max_retries=0
        )

    def keep_up(self):
        time.sleep(random.uniform(0, POLL_SECONDS))
        while True:
            due = time.monotonic() + POLL_SECONDS
            self._poll()
            time.sleep(max(due - time.monotonic(), POLL_SECONDS / 2))

    def _poll(self):
        headers = {"Swing-Revision": self.revision, "Swing-Seen": self._seen}
        with self._request("GET", self.page, "poll: nothing new", headers) as answer:
            if answer.status_code == 204:
                self.revision = answer.headers["Swing-Revision"]
            elif answer.status_code == 200:
                answer.request_meta["name"] = "poll: page drawn"
                self._note_the_stamp(answer.text)

    def act(self, url, values, page=None):
        """Gives the answer's HTML. A refusal counts as an error."""
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": page or self.page,
            "Swing-Receipt": uuid4().hex,
        }
        data = values | {"key": secrets.token_hex(6), "csrfmiddlewaretoken": self._token}
        with self._request("POST", url, "action", headers, data=data) as answer:
            if answer.status_code != 200:
                answer.failure(f"{values.get('move', url)}: {answer.status_code}")
            elif page is None:
                self._note_the_stamp(answer.text)
            return answer.text or ""

    def download(self, url):
        with self._request("GET", url, "PDF", {}):
            pass

    def _note_the_stamp(self, html):
        if stamp := _STAMP.search(html):
            self.revision, self._seen = stamp.groups()

    def _request(self, method, url, name, headers, **options):
        return self._client.request(
            method, url, name, headers=self._cookies | headers, catch_response=True, **options
        )
