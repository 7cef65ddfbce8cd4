"""The yardstick: a view that reads one row, reached with no middleware."""

import json

from django.http import HttpResponse
from django.test import Client, override_settings
from django.urls import path

from characters.models import Character
from swing.urls import urlpatterns as site


def read_one_row(request, agent_id):
    return HttpResponse(json.loads(Character.objects.get(id=agent_id).sheet)["name"])


urlpatterns = [path("floor/<uuid:agent_id>/", read_one_row), *site]


def floor_request(character):
    client = Client()
    with override_settings(MIDDLEWARE=[]):
        client.handler.load_middleware()
    return lambda: client.get(f"/floor/{character.id}/")
