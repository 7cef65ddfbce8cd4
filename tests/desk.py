from django.test import Client
from django.urls import reverse

from characters.actions.roster import recruit
from characters.models import Character
from characters.standing import standing_of


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


class Desk:
    """One agent, open in its owner's browser."""

    def __init__(self, owner, agent):
        self.character = recruit(owner, agent)
        self.standing = standing_of(owner, self.character)
        self.client = client_of(owner)

    @property
    def agent(self):
        return Character.objects.get(id=self.character.id).agent

    def url(self, route, *ids):
        return reverse(f"agents:{route}", args=[self.character.id, *ids])

    def get(self, route, *ids, **query):
        return self.client.get(self.url(route, *ids), query)

    def post(self, route, *ids, **data):
        """As HTMX sends it."""
        return self.client.post(self.url(route, *ids), data, headers={"HX-Request": "true"})

    def submit(self, route, **data):
        """As a browser without JavaScript sends it."""
        return self.client.post(self.url(route), data)

    def change(self, route, **data):
        """Makes a change, and gives the number that would undo it."""
        response = self.post(route, **data)
        assert response.status_code == 200, response.context["notice"]["refusal"]
        return response.context["notice"]["undo"].number


def refusal(response):
    assert response.status_code == 422
    return response.context["notice"]["refusal"]
