"""Portraits on their way to a template."""

from base64 import b64encode
from collections.abc import Mapping
from types import MappingProxyType

from swing.rules.agents.agent import Agent

# Passport photographs as JPEGs, by the digest that an agent's sheet holds.
Photos = Mapping[str, bytes]
NO_PHOTOS: Photos = MappingProxyType({})


def photo_data(agent: Agent, photos: Photos) -> str | None:
    return encoded(photos.get(agent.portrait, b""))


def encoded(jpeg: bytes) -> str | None:
    return b64encode(jpeg).decode() if jpeg else None
