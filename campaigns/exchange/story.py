"""Gathering the story so far. It is what the players know, whoever asks for it."""

from collections import defaultdict

from django.utils import timezone

from campaigns.core.access import Access
from campaigns.core.team import everyone
from campaigns.exchange.casebook import known_session
from campaigns.missions.handouts import handouts_for, text_for
from campaigns.missions.plots import all_plots, case_file_of
from campaigns.organisations.knowledge import known_organisations, known_people
from campaigns.sessions.diary import whole_diary
from campaigns.sessions.models import Session
from swing.rules.sessions.story import Story, StoryHandout, StoryMission, StorySession


def story_of(asker: Access, *, with_notes: bool) -> Story:
    """Control may add their own notes on each session."""
    access = Access(asker.user, asker.campaign_id, as_player=True)
    with_notes = with_notes and asker.is_control
    members = everyone(access)
    sheets = {each.id: each.standing.public_view_of(each.character) for each in members}
    cases = _cases(access)
    played = [session for session in whole_diary(access) if session.number]
    return Story(
        campaign=access.campaign.name,
        team=[sheets[each.id] for each in members if each.is_serving],
        retired=[sheets[each.id] for each in members if each.posting.retired],
        episodes=[_episode(access, session, with_notes) for session in played],
        cases=cases,
        organisations=list(known_organisations(access).values()),
        people=[person for person in known_people(access) if not person.organisation],
    )


def _episode(access: Access, session: Session, with_notes: bool) -> StorySession:
    known, notes = known_session(access, session), session.notes if with_notes else ""
    return StorySession(
        known.name, timezone.localdate(known.starts_at), known.present, known.recap, notes
    )


def _cases(access: Access) -> list[StoryMission]:
    exhibits = defaultdict(list)
    for row in handouts_for(access):
        exhibits[row.mission_id].append(StoryHandout(row.name, text_for(access, row)))
    return [
        StoryMission(case_file_of(access, n), exhibits[n.mission.id]) for n in all_plots(access)
    ]
