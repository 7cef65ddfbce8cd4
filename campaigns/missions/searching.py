"""Finding words in missions. It reads bare columns, since loading every mission whole is slow."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet, TextField, Value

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
    """For Control: missions, then acts, then clues. One query reads them all."""
    access.require_control()
    blank = Value("", output_field=TextField())
    missions = (
        _missions(access)
        .order_by()
        .values_list(Value(0), "id", "campaign", "name", "briefing", "notes")
    )
    acts = _acts(access).values_list(Value(1), "id", "mission", "name", "notes", blank)
    clues = _clues(access).values_list(Value(2), "id", "act", "name", "learned", "notes")

    # Each row's mission, with its name. What lies under a deleted row never gets one.
    homes: dict[UUID, tuple[UUID, str]] = {}
    rows = sorted(missions.union(acts, clues, all=True), key=itemgetter(0))
    for depth, id_, parent, name, *texts in rows:
        if not (home := homes.get(parent) if depth else (id_, name)):
            continue
        homes[id_] = home
        if has_every_word(words, name, *texts):
            kind = ("Mission", f"Act of {home[1]}", f"Clue in {home[1]}")[depth]
            yield Row(kind, name, texts, home[0], (None, id_, parent)[depth])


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
