"""Which of a campaign's entries a player may read."""

from django.db.models import Q

from campaigns.core.journal import WORDING
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.files import files_for, written_by
from campaigns.missions.models import Act
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import known_missions
from characters.models import Character
from swing.journal.models import Entry

# A kind that is not listed is kept from the players, so a new one is secret until it is added.
_ALWAYS_OPEN = [
    "campaign.founded", "campaign.renamed", "date.set", "date.dropped",
    "rules.changed", "rules.set",
    "rules.skill_added", "rules.skill_withdrawn", "rules.skill_restored",
    "rules.stunt_added", "rules.stunt_banned", "rules.stunt_allowed",
    "rules.kit_added", "rules.kit_removed",
    "rules.option_on", "rules.option_off", "rules.option_tuned",
    "seat.taken", "seat.left", "seat.removed", "seat.joined_up", "seat.promoted", "seat.demoted",
    "agent.joined", "agent.left", "agent.handed_over", "agent.commissioned",
    "agent.taken", "agent.retired", "agent.recalled",
    "stress.marked", "stress.cleared", "fate.set", "fate.refreshed", "swing_dice.set",
    "consequence.written", "consequence.treated", "consequence.lessened", "consequence.removed",
    "temporary_aspect.added", "temporary_aspect.removed",
    "advance.skill", "advance.stunt", "advance.refresh", "advance.transfer",
    "points.awarded", "catch_up.given", "team.stress_cleared", "team.fate_refreshed", "days.passed",
    "session.planned", "session.replanned", "session.cancelled", "session.started",
    "session.joined", "session.ended", "session.reopened", "session.logged",
]  # fmt: skip
_A_WRITERS_OWN = [
    "file.changed", "file.deleted", "note.added", "note.changed", "note.deleted",
    "thread.added", "thread.changed", "thread.settled", "thread.reopened", "thread.deleted",
    "answer.coming", "answer.not_coming", "intention.said",
]  # fmt: skip
_OPEN_IN_A_KNOWN_MISSION = [
    "mission.started", "mission.ended", "mission.reopened",
    "clue.found", "clue.found_by", "handout.revealed",
]  # fmt: skip
_WEEK_OF_WAR = "war.week_ended"


def open_to_player(viewer: Viewer) -> Q:
    postings = viewer.campaign.postings
    own = postings.filter(character__owner=viewer.player_id).values_list("id", "character")
    known = known_missions(viewer)
    public = (
        Q(kind__in=_ALWAYS_OPEN)
        | Q(kind=_WEEK_OF_WAR, details__days__gt=0)
        | Q(kind__in=_OPEN_IN_A_KNOWN_MISSION, subject__in=known.values("id"))
        | Q(kind="agent.unmasked", subject__in=postings.filter(unmasked=True).values("id"))
        | Q(kind="file.revealed", subject__in=files_for(viewer).values("id"))
    )
    # A villain's sheet writes the same kinds of entry as an agent's.
    villains = Character.with_deleted.villains().filter(log=viewer.log_id)
    public &= Q(undone=False) & ~Q(subject__in=villains.values("id"))
    theirs = Q(actor=viewer.user, kind__in=_A_WRITERS_OWN, details__players_may_undo=True)
    own_files = files_for(viewer).filter(written_by(viewer))
    theirs |= Q(kind="file.opened", subject__in=own_files.values("id"))
    return Q(subject__in=[id_ for ids in own for id_ in ids]) | theirs | public


def _as_days_passed(viewer: Viewer, week: Entry) -> Entry:
    """A date that moved with no line to explain it would tell of the war."""
    details = {"days": week.details["days"]}
    if imported := week.details.get("imported"):
        details["imported"] = imported | {"words": WORDING["days.passed"].format(**details)}
    return Entry(
        log_id=week.log_id,
        number=week.number,
        at=week.at,
        actor=week.actor,
        kind="days.passed",
        subject=viewer.campaign_id,
        details=details,
    )


def still_known(viewer: Viewer, entries: list[Entry]) -> list[Entry]:
    """As a player reads them, without the clues and handouts that Control has since taken back."""
    missions = {entry.subject for entry in entries if "clue" in entry.details}
    acts = Act.objects.filter(mission__in=missions)
    known = {mark["clue"] for marks in acts.values_list("marks", flat=True) for mark in marks}

    named = [entry.details["handout"] for entry in entries if "handout" in entry.details]
    handouts = list(handouts_for(viewer).filter(id__in=named))
    known |= {str(handout.id) for handout in handouts}
    return [
        _as_days_passed(viewer, entry) if entry.kind == _WEEK_OF_WAR else entry
        for entry in entries
        if all(entry.details[kind] in known for kind in {"clue", "handout"} & entry.details.keys())
    ]
