from django.test import Client
from django.urls import reverse

from campaigns.api.tokens import make_token

FULL_POWERS = {"campaign_id": None, "may_play": True, "sees_secrets": True}


class Program:
    """A chat bot with someone's token, or with none, and no cookies."""

    def __init__(self, user, name="Bot", **narrowed):
        self.user, self.name = user, name
        secret = user and make_token(user, name, **FULL_POWERS | narrowed)
        headers = {"Authorization": f"Bearer {secret}"} if user else {}
        self.client = Client(headers=headers, enforce_csrf_checks=True)

    @property
    def token(self):
        return self.user.tokens.get(name=self.name)

    def get(self, route, *ids, **query):
        return self.client.get(reverse(f"api:{route}", args=ids), query)

    def post(self, route, *ids, **body):
        url = reverse(f"api:{route}", args=ids)
        return self.client.post(url, body or "", "application/json")

    def read(self, route, *ids, **query):
        return answer(self.get(route, *ids, **query))

    def do(self, route, *ids, **body):
        return answer(self.post(route, *ids, **body))


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


def fault(response):
    """Such as "404 not_found: There is no such thing"."""
    assert response.json().keys() == {"error", "message"}
    return "{} {error}: {message}".format(response.status_code, **response.json())
