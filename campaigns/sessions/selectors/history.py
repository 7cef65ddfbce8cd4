"""Reading what the rules need in order to play nights again."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from campaigns.core.actions.fate_pool import pool_of
from campaigns.core.journal import PASSING_DAYS
from campaigns.core.selectors.team import members_among, serving
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import known_missions
from campaigns.missions.selectors.schemes import leads_present
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import sessions_after
from campaigns.sessions.selectors.older_nights import reckonings_of
from swing.journal.models import Entry
from swing.rules.agents import figures
from swing.rules.sessions.correcting import History, Rest
from swing.rules.sessions.reckoning import Reckoning
from swing.rules.sessions.situation import CampaignFacts, FateAndHarm, Situation


def situation_now(viewer: Viewer, also: Collection[str] = ()) -> Situation:
    """Of the serving agents, and `also` of these."""
    refresh = {str(n.id): max(figures.refresh(n.character.agent).value, 0) for n in serving(viewer)}
    members = members_among(viewer, {*refresh, *also})
    statuses = known_missions(viewer).values_list("id", "status")
    return Situation(
        agents={str(member.id): FateAndHarm.of(member.character.agent) for member in members},
        refresh=refresh,
        pool=pool_of(viewer),
        missions={str(id_): status for id_, status in statuses},
    )


def setting_of(viewer: Viewer, agents: Collection[str]) -> CampaignFacts:
    sequels = defaultdict(list)
    for source, target in leads_present(viewer.log_id).values_list("source", "target"):
        sequels[str(source)].append(str(target))
    sheets = {str(each.id): each.character.agent for each in members_among(viewer, set(agents))}
    return CampaignFacts(sheets, sequels, viewer.rules)


def unwritten_night(viewer: Viewer, *, at: int, is_on_paper: bool) -> Reckoning:
    return Reckoning(
        found=situation_now(viewer),
        at=at,
        fate_refresh=viewer.rules.fate_refresh,
        is_on_paper=is_on_paper,
    )


def is_still_being_played(viewer: Viewer, session: Session) -> bool:
    """If so, the sheets are as it has them. A reopened one is, unless the story has moved on."""
    if not session.has_ended:
        return True
    register = session.register
    ended_any = register.reckoning.outcomes if register.reckoning else register.ended
    has_moved_on = session.days_passed or ended_any or sessions_after(viewer, session).exists()
    return session.status == Session.Status.PLAYING and not has_moved_on


def history_of(viewer: Viewer, sessions: Sequence[Session]) -> History:
    """The sessions run up to the last that has ended."""
    registers = [session.register for session in sessions]
    agents = {id_ for each in registers for id_ in (*each.serving_at_end, *each.present)}
    agents |= {id_ for each in registers if each.reckoning for id_ in each.reckoning.found.agents}
    now = situation_now(viewer, also=agents)
    nights = reckonings_of(viewer, sessions, now)
    # The first of all may be about to have a forgotten night put before it.
    since = 0 if sessions[0].number == 1 else next(iter(nights.values())).at
    return History(nights, _rests(viewer, since), now)


def _rests(viewer: Viewer, since: int) -> list[Rest]:
    clearings = ["team.stress_cleared"]
    if viewer.rules.stress_recovery == "scene":
        clearings.append("table.end_scene")
    refreshings = ["team.fate_refreshed", "mission.ended", "session.started"]
    kinds = [*clearings, *refreshings, *PASSING_DAYS]
    entries = Entry.objects.filter(
        log=viewer.log_id, number__gt=since, kind__in=kinds, undone=False
    )
    return [
        Rest(
            at=number,
            days=details.get("days", 0),
            clears_stress=kind in clearings,
            refreshes_fate=details.get("refreshed", kind == "team.fate_refreshed"),
        )
        for number, kind, details in entries.order_by("number").values_list(
            "number", "kind", "details"
        )
    ]


def ended_from(viewer: Viewer, first: Session) -> list[Session]:
    return [each for each in (first, *sessions_after(viewer, first)) if each.has_ended]


def night_as_it_stands(viewer: Viewer, session: Session | None) -> tuple[Reckoning, list[Session]]:
    """What its form starts from, and the sessions after it."""
    if session is None or is_still_being_played(viewer, session):
        is_on_paper = session is None or session.status == Session.Status.PLANNED
        return unwritten_night(viewer, at=0, is_on_paper=is_on_paper), []
    sessions = ended_from(viewer, session)
    night = session.register.reckoning or history_of(viewer, sessions).nights[str(session.id)]
    return night, sessions[1:]
