"""Finding words in missions. It reads bare columns, since loading every mission whole is slow."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.access import Access
from campaigns.missions.models import Act, Clue, Mission
from swing.rules import plot
from swing.rules.case_file import CaseFile, case_file
from swing.rules.text import has_every_word


class Row(NamedTuple):
    kind: str
    name: str
    texts: list[str]
    mission: UUID
    act: UUID | None = None


def _missions(access: Access) -> QuerySet[Mission]:
    return access.campaign.missions.filter(deleted_at=None).order_by("-created_at")


def _acts(access: Access) -> QuerySet[Act]:
    return Act.objects.filter(log=access.campaign.log_id, deleted_at=None)


def _clues(access: Access) -> QuerySet[Clue]:
    return Clue.objects.filter(log=access.campaign.log_id, deleted_at=None)


def rows_with(access: Access, words: list[str]) -> Iterator[Row]:
    """For Control: missions, then acts, then clues."""
    access.require_control()
    names = {}
    for mission, name, *texts in _missions(access).values_list("id", "name", "briefing", "notes"):
        names[mission] = name
        if has_every_word(words, name, *texts):
            yield Row("Mission", name, texts, mission)
    missions = {}
    for act, mission, name, notes in _acts(access).values_list("id", "mission", "name", "notes"):
        if mission in names:
            missions[act] = mission
            if has_every_word(words, name, notes):
                yield Row(f"Act of {names[mission]}", name, [notes], mission, act)
    clues = _clues(access).order_by("-updated_at").values_list("act", "name", "learned", "notes")
    for act, name, *texts in clues:
        if has_every_word(words, name, *texts) and act in missions:
            yield Row(f"Clue in {names[missions[act]]}", name, texts, missions[act], act)


def case_files_with(access: Access, words: list[str]) -> Iterator[CaseFile]:
    """For players: each mission cut down to the clues with these words, and then projected."""
    marked = _acts(access).exclude(marks=[]).values_list("id", "mission", "marks")
    acts_with_marks = {id_: (mission, marks) for id_, mission, marks in marked}
    # Only a clue with a mark can be known, so the rest are not even read.
    found = {mark["clue"] for _, marks in acts_with_marks.values() for mark in marks} - {None}
    clues, acts = defaultdict(list), defaultdict(list)
    for id_, act, name, learned in Clue.objects.filter(id__in=found).values_list(
        "id", "act", "name", "learned"
    ):
        if has_every_word(words, name, learned):
            clues[act].append(plot.Clue(id=str(id_), name=name, learned=learned))
    for act, matching in clues.items():
        mission, marks = acts_with_marks[act]
        acts[mission].append(plot.Act(id=str(act), name="", clues=matching, marks=marks))
    started = _missions(access).exclude(status=plot.Status.PLANNED)
    for id_, name, briefing in started.values_list("id", "name", "briefing"):
        if acts[id_] or has_every_word(words, name, briefing):
            yield case_file(
                plot.Mission(id=str(id_), name=name, briefing=briefing, acts=acts[id_]), {}
            )
