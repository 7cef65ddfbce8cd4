"""Recording what a finished mission did to an organisation."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import plot_of
from campaigns.organisations.actions.allying import lose_cohesion
from campaigns.organisations.actions.warring import WhoseTurn
from campaigns.organisations.selectors.opposition import alliance_of, chosen_organisation
from campaigns.organisations.selectors.wars import war_rows_of, wars_being_fought
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.plots.plot import Mission
from swing.rules.wars import war as war_rules
from swing.rules.wars.damage import inflict
from swing.rules.wars.turns_taken import Damage
from swing.web.viewer import changing


class Engagement(NamedTuple):
    """The attack that a mission stands in for."""

    war: UUID
    week: int
    side: int


def record_damage(
    viewer: Viewer,
    *,
    mission_id: UUID,
    damage: Damage,
    engagement: Engagement | None,
    plotters: Sequence[UUID],
) -> Entry | None:
    """`plotters` are the members of an alliance whose plot this foiled."""
    with changing(viewer) as record:
        found = plot_of(viewer, mission_id)
        mission = found.mission
        if not (found.whole.status.is_finished and mission.organisation_id):
            raise Refusal(
                "Damage is recorded once a mission against an organisation is won or lost."
            )
        if mission.debriefed:
            raise Refusal(
                "This mission’s damage is on record. Undo that in the journal to change it."
            )
        if engagement:
            _count_in_the_war(viewer, record, found.whole, damage, engagement)
        else:
            victim = chosen_organisation(viewer, damage.target)
            record.update(victim, document=inflict(victim.organisation, damage)[0])
        alliance = alliance_of(viewer, chosen_organisation(viewer, mission.organisation_id))
        if plotters and alliance:
            lose_cohesion(record, alliance, plotters)
        record.update(mission, debriefed=True)
        details = {"organisation": damage.target, "stress": damage.stress, "track": damage.track}
        return record.write("mission.debriefed", mission, mission=str(mission_id), **details)


def _count_in_the_war(
    viewer: Viewer, record: Recorder, mission: Mission, damage: Damage, engagement: Engagement
) -> None:
    if all(war.id != engagement.war for war in wars_being_fought(viewer)):
        raise Refusal("That war is no longer being fought.")
    war_rows = war_rows_of(viewer, engagement.war)
    war_rows.open_week(engagement.week)
    orders = WhoseTurn(engagement.week, engagement.side).orders()
    war_rows.store(record, war_rules.settle_by_mission(war_rows.war_week, orders, mission, damage))
