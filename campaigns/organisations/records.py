"""Organisations and opponents, as links, the Files page and search know them.

A person goes by their file, so here they have only what is on their sheet.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse
from pydantic_core import from_json

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Card, Passage, Pictured, Records, as_names
from campaigns.files.selectors.directory import directory_of
from campaigns.files.sieves import Sieve
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.knowledge import known_of, pieces_of
from campaigns.organisations.selectors.opposition import opponents_present
from swing.prose.directory import Subject
from swing.prose.indexing import index_of
from swing.rules.dossiers.searching import details_of, house_names, story_of
from swing.rules.opposition.opponent import kind_names
from swing.rules.organisations.intelligence import NAME, UNIDENTIFIED_PERSON


def _dossier(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:organisation", args=[campaign_id, subject.id])


def _sheet(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:opponent", args=[campaign_id, subject.id])


def _named_organisations(viewer: Viewer) -> QuerySet[Organisation]:
    every = viewer.campaign.organisations.all()
    return every if viewer.is_control else every.filter(revealed__has_key=NAME)


def _hazards(viewer: Viewer) -> QuerySet[Opponent]:
    return viewer.campaign.opponents.filter(file=None)


def _names(viewer: Viewer) -> Iterator[QuerySet[Any, Any]]:
    yield as_names(_named_organisations(viewer), "organisation")
    if viewer.is_control:
        yield as_names(_hazards(viewer), "hazard")


def _cards(viewer: Viewer) -> Iterator[Card]:
    for row in _named_organisations(viewer):
        told = row.power if viewer.is_control else known_of(row, people=[])
        concept = told.concept if told else ""
        yield Card(row.id, "organisation", row.name, concept, row.created_at, NAME in row.revealed)
    if viewer.is_control:
        yield from _opponents_cards(viewer)


def _opponents_cards(viewer: Viewer) -> Iterator[Card]:
    columns = ("id", "file", "kind", "name", "created_at", Coalesce("character__sheet", "sheet"))
    kinds = kind_names()
    for id_, file, kind, name, since, sheet in viewer.campaign.opponents.values_list(*columns):
        stored = from_json(sheet)
        summary = stored.get("concept") or stored.get("detail", "")
        yield Card(file or id_, "hazard", name, summary, since, False, label=kinds[kind])


def _faces(viewer: Viewer, things: Sequence[Pictured]) -> Iterator[tuple[UUID, str]]:
    """A villain's portrait is for Control alone."""
    files = [each.id for each in things if each.kind == "person" and viewer.is_control]
    villains = viewer.campaign.opponents.filter(file__in=files, character__portrait__gt="")
    for file, villain, digest in villains.values_list("file", "character", "character__portrait"):
        yield file, reverse("agents:photo", args=[villain, digest])


def _organisations(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    rows = sieve.narrow(viewer.campaign.organisations.all(), "words")
    for row in sieve.first(rows, "created_at") if viewer.is_control else rows:
        if viewer.is_control:
            name, notes = row.name, row.power.notes
            texts = [text for text in row.texts() if text != notes]
        elif known := known_of(row, people=[]):
            name, notes = known.name, ""
            texts = [known.concept, *known.aspects, *(each.name for each in known.holdings)]
        else:
            continue
        label = "Alliance" if row.is_alliance and viewer.is_control else "Organisation"
        # A stand-in for its name is not in the sieve's index, so must not be in this one.
        index = index_of([name if name == row.name else "", *texts, notes])
        yield Passage(
            id=row.id,
            kind="organisation",
            label=label,
            name=name,
            address=partial(viewer.url, "organisation", row.id),
            when=row.created_at,
            index=index,
            texts=texts,
            is_privy=viewer.is_control,
            notes=notes,
        )


def _opponents(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    rows = opponents_present(viewer)
    if not viewer.is_control:
        rows = rows.exclude(revealed={}).exclude(file=None)
    # A villain's sheet knows a house skill or stunt only by its key.
    if not (viewer.is_control and sieve.lets_through(index_of(house_names(viewer.rules)))):
        rows = sieve.narrow(rows, Coalesce("character__words", "words"))
        rows = sieve.first(rows, "created_at") if viewer.is_control else rows
    for row in rows:
        yield _as_control_knows(viewer, row) if viewer.is_control else _as_uncovered(viewer, row)


def _as_control_knows(viewer: Viewer, row: Opponent) -> Passage:
    notes, details = row.figure.notes, []
    if villain := row.character and row.character.agent:
        texts, details = story_of(villain), details_of(villain, viewer.rules)
    else:
        texts = [text for text in row.texts() if text != notes]
    return Passage(
        id=row.file_id or row.id,
        kind="person" if row.file_id else "hazard",
        label=kind_names()[row.kind],
        name=str(row),
        address=partial(viewer.url, "file" if row.file_id else "opponent", row.file_id or row.id),
        when=row.created_at,
        index=index_of([str(row), *texts, *details, notes]),
        texts=texts,
        is_privy=True,
        notes=notes,
        details=details,
    )


def _as_uncovered(viewer: Viewer, row: Opponent) -> Passage:
    """Until its name is revealed, nothing ties it to its file, even if they know that."""
    texts = sorted(n.words for n in pieces_of(row) if n.is_revealed and n.key != NAME)
    file = directory_of(viewer).by_id.get(row.file_id) if NAME in row.revealed else None
    return Passage(
        id=file.id if file else row.id,
        kind="person",
        label="Person",
        name=file.name if file else UNIDENTIFIED_PERSON,
        address=partial(viewer.url, *(("file", file.id) if file else ("opposition",))),
        when=row.created_at,
        index=index_of(texts),
        texts=texts,
    )


def _passages(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    yield from _organisations(viewer, sieve)
    yield from _opponents(viewer, sieve)


RECORDS = Records({"organisation": _dossier, "hazard": _sheet}, _names, _passages, _cards, _faces)
