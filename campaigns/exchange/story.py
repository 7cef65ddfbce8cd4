"""Gathering the story so far. It is what the players know, whoever asks for it."""

from collections import defaultdict

from django.utils import timezone

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.exchange.casebook import known_session
from campaigns.missions.selectors.handouts import handouts_for, text_for
from campaigns.missions.selectors.plots import all_plots, case_file_of
from campaigns.organisations.selectors.knowledge import known_organisations, known_people
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import diary_of
from swing.rules.sessions.story import Story, StoryHandout, StoryMission, StorySession


def story_of(asker: Viewer, *, with_notes: bool) -> Story:
    """Control may add their own notes on each session."""
    viewer = Viewer(asker.user, asker.campaign_id, as_player=True)
    with_notes = with_notes and asker.is_control
    members = everyone(viewer)
    sheets = {each.id: each.standing.public_view_of(each.character) for each in members}
    cases = _cases(viewer)
    played = [session for session in diary_of(viewer) if session.number]
    return Story(
        campaign=viewer.campaign.name,
        team=[sheets[each.id] for each in members if each.is_serving],
        retired=[sheets[each.id] for each in members if each.posting.retired],
        episodes=[_episode(viewer, session, with_notes) for session in played],
        cases=cases,
        organisations=list(known_organisations(viewer).values()),
        people=[person for person in known_people(viewer) if not person.organisation],
    )


def _episode(viewer: Viewer, session: Session, with_notes: bool) -> StorySession:
    known, notes = known_session(viewer, session), session.notes if with_notes else ""
    return StorySession(
        known.name, timezone.localdate(known.starts_at), known.present, known.recap, notes
    )


def _cases(viewer: Viewer) -> list[StoryMission]:
    exhibits = defaultdict(list)
    for row in handouts_for(viewer):
        exhibits[row.mission_id].append(StoryHandout(row.name, text_for(viewer, row)))
    return [
        StoryMission(case_file_of(viewer, n), exhibits[n.mission.id]) for n in all_plots(viewer)
    ]
