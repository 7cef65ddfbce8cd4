"""A campaign's agents, as links and search know them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.core.selectors.team import Member
from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage, Pictured, Records, as_names
from campaigns.files.sieves import Sieve
from swing.prose.directory import Subject
from swing.prose.indexing import index_of
from swing.rules.dossiers.searching import details_of, house_names, story_of


def _address(campaign_id: UUID, subject: Subject) -> str:
    return reverse("agents:sheet", args=[subject.id])


def _postings(viewer: Viewer) -> QuerySet[Any]:
    return viewer.campaign.postings.filter(character__deleted_at=None)


def _names(viewer: Viewer) -> Iterator[QuerySet[Any, Any]]:
    yield as_names(_postings(viewer), "agent", name="character__name", id_="character")


def _passages(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    postings, rules = _postings(viewer).select_related("character"), viewer.rules
    # A sheet knows a house skill or stunt only by its key.
    if not sieve.lets_through(index_of(house_names(rules))):
        postings = sieve.narrow(postings, "character__words")
        postings = sieve.first(postings, "posted_at") if viewer.is_control else postings
    for member in (Member(posting, viewer) for posting in postings):
        agent = member.agent
        story, details = story_of(agent), details_of(agent, rules)
        yield Passage(
            id=member.id,
            kind="agent",
            label="Retired agent" if member.posting.retired else "Agent",
            name=agent.known_as,
            address=partial(reverse, "agents:sheet", args=[member.id]),
            when=member.posting.posted_at,
            index=index_of([agent.name, *story, *details, agent.notes]),
            texts=story,
            is_privy=member.standing.may_edit,
            notes=agent.notes,
            details=details,
            by_player=True,
            writer_id=member.character.owner_id,
        )


def _faces(viewer: Viewer, things: Sequence[Pictured]) -> Iterator[tuple[UUID, str]]:
    ids = [each.id for each in things if each.kind == "agent"]
    pictured = _postings(viewer).filter(character__in=ids).exclude(character__portrait="")
    for id_, digest in pictured.values_list("character", "character__portrait"):
        yield id_, reverse("agents:photo", args=[id_, digest])


RECORDS = Records({"agent": _address}, _names, _passages, faces=_faces)
