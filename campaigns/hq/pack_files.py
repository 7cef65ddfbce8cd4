"""Choosing the few files that matter tonight, out of what may be thousands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from uuid import UUID

from django.db.models.functions import Coalesce

from campaigns.core.viewer import Viewer
from campaigns.files.models import File, Thread
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.paper import files_named_in, on_paper, thread_on_paper
from campaigns.files.selectors.remarks import open_threads
from campaigns.missions.selectors.plots import RUNNING, case_file_of, plots_where
from campaigns.sessions.selectors.diary import played_sessions
from campaigns.sessions.selectors.recap import recap_as_written
from swing.printing.pack import NamedFiles, WhosWho
from swing.prose.secrets import without_secrets
from swing.rules.basics.text import plain
from swing.rules.plots.plot import Mission
from swing.rules.sessions.story import StoryFile

MOST_PEOPLE = 18
MOST_THREADS = 12
MOST_NAMED_FILES = 40
# Of the named files' texts together. It is some 40 pages.
MOST_LETTERS = 150_000
_RECAPS = 3
_TOO_LONG = "*Its text is too long for the pack. Read it under Files.*"


def whos_who(team: Viewer) -> WhosWho:
    """Only what the team has read decides who is chosen, so the choice tells them nothing."""
    threads = list(open_threads(team)[:MOST_THREADS])
    people = files_for(team).filter(kind=File.Kind.PERSON)
    newest_first = people.order_by(Coalesce("known_at", "created_at").desc(), "id")
    known = dict.fromkeys(newest_first.values_list("id", flat=True))
    named = [id_ for id_ in files_named_in(team, _lately_told(team, threads)) if id_ in known]
    chosen = _in_order(team, list(dict.fromkeys([*named, *known]))[:MOST_PEOPLE])
    return WhosWho(
        people=sorted(chosen, key=lambda person: plain(person.name)),
        people_known=len(known),
        threads=[thread_on_paper(team, each) for each in threads],
        threads_open=open_threads(team).count(),
    )


def _lately_told(team: Viewer, threads: Sequence[Thread]) -> Iterator[str]:
    """What matters most comes first."""
    recaps = [recap_as_written(team, each) for each in played_sessions(team).reverse()[:_RECAPS]]
    yield from recaps[:1]
    for plot in plots_where(team, RUNNING):
        case = case_file_of(team, plot, without_secrets)
        yield case.briefing
        yield from (f"{n.name}\n\n{n.learned}" for act in case.acts[::-1] for n in act.findings)
    yield from (without_secrets(thread.line) for thread in threads)
    yield from recaps[1:]


def named_files(viewer: Viewer, missions: Sequence[Mission]) -> NamedFiles:
    """For Control, whether or not the team knows them."""
    viewer.require_control()
    named = files_named_in(viewer, (text for each in missions for text in _texts_of(each)))
    files, room = [], MOST_LETTERS
    for file in _in_order(viewer, named[:MOST_NAMED_FILES]):
        fits = len(file.text) <= room
        room -= len(file.text) if fits else 0
        files.append(file if fits else replace(file, text=_TOO_LONG))
    return NamedFiles(sorted(files, key=lambda file: plain(file.name)), len(named))


def _texts_of(mission: Mission) -> Iterator[str]:
    yield from (mission.briefing, mission.notes)
    for act in mission.acts:
        yield from (act.name, act.notes)
        yield from (text for n in act.scenes for text in (n.name, n.place, n.cast, n.text))
        yield from (text for clue in act.clues for text in (clue.name, clue.learned, clue.notes))


def _in_order(viewer: Viewer, ids: Sequence[UUID]) -> list[StoryFile]:
    found = files_for(viewer).defer("words", "open_words").in_bulk(ids)
    return on_paper(viewer, [found[id_] for id_ in ids if id_ in found])
