"""Finding words in missions. It reads bare columns, since loading every mission whole is slow."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Left
from pydantic_core import from_json

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Act, Clue
from campaigns.missions.selectors.plots import known_missions
from swing.journal.models import may_have
from swing.rules.basics.text import has_every_word
from swing.rules.plots import plot
from swing.rules.plots.case_file import CaseFile, case_file


class Row(NamedTuple):
    kind: str
    name: str
    texts: list[str]
    mission: UUID
    act: UUID | None = None


def _clues(viewer: Viewer, words: list[str]) -> QuerySet[Clue]:
    present = Q(act__deleted_at=None, act__mission__deleted_at=None)
    return Clue.objects.filter(present, may_have(words), log=viewer.log_id)


def rows_with(viewer: Viewer, words: list[str]) -> Iterator[Row]:
    """For Control: missions, then acts, then clues. One query reads them all."""
    viewer.require_control()
    missions = viewer.campaign.missions.filter(may_have(words))
    acts = Act.objects.filter(may_have(words), log=viewer.log_id, mission__deleted_at=None)
    clues, blank = _clues(viewer, words), Value("", output_field=TextField())
    rows = missions.values_list(
        Value(0), "id", "campaign", blank, "name", "briefing", "notes"
    ).union(
        acts.values_list(Value(1), "mission", "id", "mission__name", "name", "notes", blank),
        clues.values_list(
            Value(2), "act__mission", "act", "act__mission__name", "name", "learned", "notes"
        ),
        all=True,
    )
    for depth, mission, act, home, name, *texts in sorted(rows, key=itemgetter(0)):
        if has_every_word(words, name, *texts):
            kind = ("Mission", f"Act of {home}", f"Clue in {home}")[depth]
            yield Row(kind, name, texts, mission, act if depth else None)


class _MarkedClue(NamedTuple):
    id: UUID
    name: str
    learned: str
    marks_of_its_act: str

    def as_an_act(self) -> plot.Act:
        """An act that holds this clue alone."""
        clue = plot.Clue(id=str(self.id), name=self.name, learned=self.learned)
        marks = [mark for mark in from_json(self.marks_of_its_act) if mark["clue"] == clue.id]
        return plot.Act(id=clue.id, name="", clues=(clue,), marks=marks)


def case_files_with(viewer: Viewer, words: list[str]) -> Iterator[CaseFile]:
    """For players: each mission cut down to the clues with these words, and then projected.

    They are built one at a time, since a search stops when it has enough.
    """
    clues = _marked_clues_that_may_have(viewer, words)
    started = known_missions(viewer).order_by("-created_at")
    for id_, name, briefing in started.values_list("id", "name", "briefing"):
        hits = (clue for clue in clues[id_] if has_every_word(words, clue.name, clue.learned))
        acts = [act for clue in hits if (act := clue.as_an_act()).marks]
        if acts or has_every_word(words, name, briefing):
            mission = plot.Mission(id=str(id_), name=name, briefing=briefing, acts=acts)
            yield case_file(mission, {})


def _marked_clues_that_may_have(viewer: Viewer, words: list[str]) -> dict[UUID, list[_MarkedClue]]:
    """By mission. Only a clue with a mark can be known, so the rest are not even read."""
    # The databases write only the start of an id alike.
    start_of_id = Left(Cast("id", TextField()), 8, output_field=TextField())
    clues = _clues(viewer, words).annotate(marks=Cast("act__marks", TextField()))
    rows = clues.filter(marks__contains=start_of_id)
    marked = defaultdict(list)
    for mission, *columns in rows.values_list("act__mission", "id", "name", "learned", "marks"):
        marked[mission].append(_MarkedClue(*columns))
    return marked
