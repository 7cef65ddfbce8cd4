"""Sessions and jottings, as links and search know them."""

from collections.abc import Iterator
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import Case, CharField, QuerySet, Value, When
from django.db.models.functions import Cast, Concat
from django.urls import reverse

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage, Records, as_names
from campaigns.files.selectors.directory import directory_of
from campaigns.files.sieves import Sieve
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import diary_of
from campaigns.sessions.selectors.jottings import jottings_for
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets

_NAME = Case(
    When(number=0, then=Value("Planned session")),
    default=Concat(Value("Session "), Cast("number", CharField())),
)


def _address(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:session", args=[campaign_id, subject.id])


def _names(viewer: Viewer) -> Iterator[QuerySet[Any, Any]]:
    yield as_names(diary_of(viewer), "session", name=_NAME, aliases="title")


def _jottings(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    rows = sieve.first(sieve.narrow(jottings_for(viewer), "words"), "created_at")
    columns = ("id", "session", "created_at", "index", "line")
    for id_, session, when, index, line in rows.values_list(*columns):
        is_gathered = session in directory_of(viewer).by_id
        address = partial(viewer.url, *(("session", session) if is_gathered else ("table",)))
        yield Passage(id_, "jotting", "Jotting", "", address, when, index, (), True, notes=line)


def _passages(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    if viewer.is_control:
        yield from _jottings(viewer, sieve)
    sessions = sieve.narrow(diary_of(viewer), "words" if viewer.is_control else "open_words")
    columns = ("id", "number", "title", "starts_at", "index", "recap", "notes")
    rows = sieve.first(sessions, "starts_at").values_list(*columns)
    for id_, number, title, starts_at, index, recap, notes in rows:
        yield Passage(
            id=id_,
            kind="session",
            label=str(Session(number=number)),
            name=title,
            address=partial(viewer.url, "session", id_),
            when=starts_at,
            index=index,
            texts=[recap if viewer.is_control else without_secrets(recap)],
            is_privy=viewer.is_control,
            notes=notes if viewer.is_control else "",
        )


RECORDS = Records({"session": _address}, _names, _passages)
