from django.conf import settings
from django.test import Client
from django.urls import resolve, reverse
from django.utils.crypto import get_random_string

from characters.actions.roster import recruit
from characters.models import Character
from characters.viewer import AgentViewer
from swing.web.tokens import new_id

# The page that offers each of an agent's changes, where that is not the sheet.
_OFFERED_ON = {
    "identity": "identity commission return_to_draft set_portrait remove_portrait",
    "review": "eric deal_again",
    "aspects": "aspects keep_secret",
    "skills": "skills",
    "stunts": "stunts drop_stunt invent_stunt stunt_details",
    "kit": "kit standard_issue design_item remove_item",
    "workshop": "workshop fit_advance remove_advance item_origin item_stunt redesign_item",
    "dice": "dice",
}


def page_offering(url):
    """For a campaign's changes it is blank, which the site takes for the front page."""
    match = resolve(url)
    if match.namespace != "agents" or "agent_id" not in match.kwargs:
        return ""
    pages = (page for page, routes in _OFFERED_ON.items() if match.url_name in routes.split())
    page = next(pages, "advancement" if "/advancement/" in url else "sheet")
    ids = list(match.kwargs.values())
    return reverse(f"agents:{page}", args=ids if page == "workshop" else ids[:1])


def post_as_htmx(client, url, data, page=None, more_headers=None):
    headers = {"HX-Request": "true", "HX-Current-URL": page or page_offering(url)}
    headers |= more_headers or {}
    return client.post(url, {"receipt": new_id()} | data, headers=headers, follow="receipt" in data)


def client_of(user):
    client = Client()
    client.force_login(user)
    client.cookies[settings.CSRF_COOKIE_NAME] = get_random_string(32)
    return client


class Desk:
    """One agent, open in its owner's browser."""

    def __init__(self, owner, agent):
        self.owner, self.character = owner, recruit(owner, agent)
        self.client = client_of(owner)

    @property
    def viewer(self):
        return AgentViewer.of(self.owner, self.character.id)

    @property
    def agent(self):
        return Character.objects.get(id=self.character.id).agent

    def url(self, route, *ids):
        return reverse(f"agents:{route}", args=[self.character.id, *ids])

    def get(self, route, *ids, **query):
        return self.client.get(self.url(route, *ids), query)

    def post(self, route, *ids, page=None, **data):
        """As HTMX sends it, from the page that offers it or else from this one."""
        return post_as_htmx(self.client, self.url(route, *ids), data, page and self.url(page))

    def submit(self, route, **data):
        """As a browser without JavaScript sends it."""
        url = self.url(route)
        return self.client.post(url, data, headers={"Referer": page_offering(url)})

    def change(self, route, **data):
        """Makes a change, and gives the number that would undo it."""
        response = self.post(route, **data)
        assert response.status_code == 200, response.context["notice"]["refusal"]
        # `context` would also hold whatever a live page has had drawn meanwhile.
        return response.context_data["notice"]["undo"].number


def refusal(response):
    assert response.status_code == 422
    return response.context["notice"]["refusal"]
