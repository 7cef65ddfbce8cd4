"""Reading portraits: their addresses, their photographs for print, and the room they take."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse

from characters.models import Character, Portrait
from swing.journal.picture_allowance import MAKE_ROOM, check_room_for_pictures
from swing.rules.agents.agent import Agent


@dataclass(frozen=True)
class PortraitLinks:
    photo: str
    whole: str


def links_to_portrait(
    agent: Agent, key: UUID | str, routes: str = "agents"
) -> PortraitLinks | None:
    """`key` is the character's id, or its token for the `shared` routes."""
    if not agent.portrait:
        return None
    return PortraitLinks(
        photo=reverse(f"{routes}:photo", args=[key, agent.portrait]),
        whole=reverse(f"{routes}:portrait", args=[key, agent.portrait]),
    )


def photos_of(characters: Iterable[Character]) -> dict[str, bytes]:
    """By digest, in one query, or in none if nobody has a portrait."""
    found = Portrait.objects.worn_by(characters).values_list("digest", "photo")
    return {digest: bytes(photo) for digest, photo in found}


def pictures_of(characters: Iterable[Character]) -> dict[str, bytes]:
    """The whole pictures, by digest."""
    found = Portrait.objects.worn_by(characters).values_list("digest", "jpeg")
    return {digest: bytes(jpeg) for digest, jpeg in found}


def bytes_held(log_id: UUID) -> int:
    """Those that are kept only for an undo or a restoring take none of the allowance."""
    present = Portrait.objects.filter(character__log=log_id, character__deleted_at=None)
    return sum(present.worn().values_list("size", flat=True))


def check_room_for_portrait(character: Character, log_id: UUID, way_out: str = MAKE_ROOM) -> None:
    """For a character who is about to enter that Log, or to be restored to it."""
    check_room_for_pictures(log_id, Portrait.objects.worn_by([character]).total_size(), way_out)
