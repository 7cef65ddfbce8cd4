"""The few places in a campaign's header. Every other page lies within one, or in the menu."""

from typing import NamedTuple

from django.urls import reverse

from campaigns.core.viewer import Viewer

_FILES = "files threads opposition organisations opponents wars notebook"


class Place(NamedTuple):
    """It is current at its `url`, and under any of the addresses that it `holds`."""

    name: str
    url: str
    holds: tuple[str, ...]
    # The rest are in the menu, on a phone.
    is_on_a_phone: bool


def places_for(viewer: Viewer) -> list[Place]:
    home, is_control = viewer.home, viewer.is_control

    def place(name: str, folders: str, *, is_on_a_phone: bool) -> Place:
        holds = tuple(f"{home}{folder}/" for folder in folders.split())
        return Place(name, holds[0], holds, is_on_a_phone)

    hq = Place("HQ", home, (), is_on_a_phone=True)
    missions = place("Missions", "missions map", is_on_a_phone=is_control)
    files = place("Files", _FILES, is_on_a_phone=True)
    team = place("Team", "team", is_on_a_phone=False)
    sessions = place("Sessions", "sessions timeline", is_on_a_phone=False)
    table = place("Table", "table", is_on_a_phone=True)
    if is_control:
        return [hq, missions, files, team, sessions, table]
    own = Place("My agent", viewer.url("my_agent"), (reverse("agents:list"),), is_on_a_phone=True)
    return [hq, own, table, files, missions, team, sessions]
