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
    clues = defaultdict(list)
    for id_, act, name, learned in _clues(access).values_list("id", "act", "name", "learned"):
        if has_every_word(words, name, learned):
            clues[act].append(plot.Clue(id=str(id_), name=name, learned=learned))
    # Only an act with marks can have findings.
    acts = defaultdict(list)
    for id_, mission, marks in (
        _acts(access).filter(id__in=clues).values_list("id", "mission", "marks")
    ):
        if marks:
            acts[mission].append(plot.Act(id=str(id_), name="", clues=clues[id_], marks=marks))
    started = _missions(access).exclude(status=plot.Status.PLANNED)
    for id_, name, briefing in started.values_list("id", "name", "briefing"):
        cut_down = plot.Mission(id=str(id_), name=name, briefing=briefing, acts=acts[id_])
        yield case_file(cut_down, {})
