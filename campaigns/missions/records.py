"""Missions, their parts and handouts, as links, the Files page and search know them.

It reads bare columns, since loading every mission whole is slow.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.urls import reverse

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import BLANK, Card, Passage, Records, as_names
from campaigns.files.sieves import Sieve
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import (
    acts_in_view,
    clues_in_view,
    missions_in_view,
    scenes_in_view,
)
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets

_LABELS = {
    "mission": "Mission",
    "act": "Act of {}",
    "scene": "Scene in {}",
    "clue": "Clue in {}",
    "handout": "Handout",
}
_A_SCENES_WORDS = Concat(
    *("text", Value("\n\n"), "place", Value("\n\n"), "cast"),
    *(Value("\n\n"), "aspects", Value("\n\n"), "zones"),
    output_field=TextField(),
)


def _board(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:board", args=[campaign_id, subject.id])


def _handouts_file(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:file", args=[campaign_id, subject.id])


def _names(viewer: Viewer) -> Iterator[QuerySet[Any, Any]]:
    yield as_names(missions_in_view(viewer), "mission")
    yield as_names(handouts_for(viewer), "handout", within="mission")


def _cards(viewer: Viewer) -> Iterator[Card]:
    columns = ("id", "name", "mission__name", "created_at", "revealed")
    for id_, name, mission, since, revealed in handouts_for(viewer).values_list(*columns):
        yield Card(id_, "handout", name, f"From {mission}", since, revealed)


def _alike(viewer: Viewer, sieve: Sieve) -> Iterator[QuerySet[Any, Any]]:
    """Each kind in the same columns, so that one query reads them all."""

    def columns(
        rows: QuerySet[Any], kind: str, to_mission: str, act: str, text: str, notes: str
    ) -> QuerySet[Any, Any]:
        alike: QuerySet[Any, Any] = (
            sieve.narrow(rows.order_by(), "words" if viewer.is_control else "open_words")
            .annotate(when=F(f"{to_mission}created_at"))
            .values_list(
                *("id", "fit", "when", "index", Value(kind), "name", F(act)),
                *(F(f"{to_mission}id"), F(f"{to_mission}name"), F(text) if text else BLANK),
                F(notes) if notes and viewer.is_control else BLANK,
            )
        )
        return alike

    yield columns(missions_in_view(viewer), "mission", "", "id", "briefing", "notes")
    yield columns(clues_in_view(viewer), "clue", "act__mission__", "act", "learned", "notes")
    yield columns(handouts_for(viewer), "handout", "mission__", "id", "text", "")
    if viewer.is_control:
        yield columns(acts_in_view(viewer), "act", "mission__", "id", "", "notes")
        scenes = scenes_in_view(viewer).annotate(whole=_A_SCENES_WORDS)
        yield columns(scenes, "scene", "act__mission__", "act", "", "whole")


def _address(viewer: Viewer, kind: str, id_: UUID, mission: UUID, act: UUID) -> str:
    if kind == "handout":
        return viewer.url("file", id_)
    if kind == "scene":
        return f"{viewer.url('plan', mission)}#scene-{id_}"
    in_its_act = f"?act={act}" if viewer.is_control and kind != "mission" else ""
    return viewer.url("board", mission) + in_its_act + (f"#clue-{id_}" if kind == "clue" else "")


def _passages(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    first, *others = _alike(viewer, sieve)
    rows = sieve.first(first.union(*others, all=True), "when")
    for id_, _, when, index, kind, name, act, mission, missions_name, text, notes in rows:
        label = _LABELS[kind].format(missions_name)
        url = partial(_address, viewer, kind, id_, mission, act)
        text = text if viewer.is_control else without_secrets(text)
        texts = [text, name] if kind == "clue" else [text]
        yield Passage(id_, kind, label, name, url, when, index, texts, viewer.is_control, notes)


RECORDS = Records({"mission": _board, "handout": _handouts_file}, _names, _passages, _cards)
