"""Gathering the story so far. It is what the players know, whoever asks for it."""

from collections import defaultdict
from operator import attrgetter
from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.casebook import known_session
from campaigns.files.models import File
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.paper import as_the_team, on_paper, thread_on_paper
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from campaigns.missions.selectors.handouts import handouts_for, text_for
from campaigns.missions.selectors.plots import all_plots, case_file_of
from campaigns.organisations.selectors.knowledge import known_organisations, known_people
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import diary_of
from swing.prose.links import for_anyone
from swing.rules.basics.text import plain
from swing.rules.sessions.story import (
    Story,
    StoryAccount,
    StoryFile,
    StoryHandout,
    StoryMission,
    StorySession,
)


def story_of(asker: Viewer, *, with_notes: bool) -> Story:
    """Control may add their own notes on each session."""
    viewer = as_the_team(asker)
    with_notes = with_notes and asker.is_control
    members = everyone(viewer)
    sheets = {each.id: each.standing.public_view_of(each.character) for each in members}
    cases, accounts = _cases(viewer), _accounts(viewer)
    played = [session for session in diary_of(viewer) if session.number]
    return Story(
        campaign=viewer.campaign.name,
        team=[sheets[each.id] for each in members if each.is_serving],
        retired=[sheets[each.id] for each in members if each.posting.retired],
        episodes=[_episode(viewer, each, accounts[each.id], with_notes) for each in played],
        cases=cases,
        organisations=list(known_organisations(viewer).values()),
        people=[person for person in known_people(viewer) if not person.organisation],
        files=_files(viewer),
        threads=sorted(
            (thread_on_paper(viewer, each) for each in threads_for(viewer).reverse()),
            key=attrgetter("is_settled"),
        ),
    )


def _files(viewer: Viewer) -> list[StoryFile]:
    files = files_for(viewer).defer("words", "open_words").order_by("created_at", "id")
    kinds = File.Kind.values
    return on_paper(viewer, sorted(files, key=lambda n: (kinds.index(n.kind), plain(n.name))))


def _accounts(viewer: Viewer) -> defaultdict[UUID, list[StoryAccount]]:
    """By session."""
    sessions = diary_of(viewer).values("id")
    notes = notes_if_subject_known(viewer).filter(about__in=sessions, by_player=True)
    accounts = defaultdict(list)
    for note in notes.defer("words", "open_words").order_by("created_at"):
        if text := for_anyone(note.text):
            by = note.signature  # type: ignore[attr-defined]
            accounts[note.about].append(StoryAccount(by, text))
    return accounts


def _episode(
    viewer: Viewer, session: Session, accounts: list[StoryAccount], with_notes: bool
) -> StorySession:
    known, notes = known_session(viewer, session), session.notes if with_notes else ""
    return StorySession(
        known.name, timezone.localdate(known.starts_at), known.present, known.recap, notes, accounts
    )


def _cases(viewer: Viewer) -> list[StoryMission]:
    exhibits = defaultdict(list)
    for row in handouts_for(viewer):
        exhibits[row.mission_id].append(StoryHandout(row.name, text_for(viewer, row)))
    return [
        StoryMission(case_file_of(viewer, n), exhibits[n.mission.id]) for n in all_plots(viewer)
    ]
