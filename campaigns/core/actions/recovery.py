"""Control's care of the team: stress, FATE and consequences."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from campaigns.core.actions.fate_pool import refresh_all_fate
from campaigns.core.selectors.team import member_of, serving
from campaigns.core.viewer import Viewer
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.condition import healing, play
from swing.web.viewer import changing


def clear_team_stress(viewer: Viewer) -> Entry | None:
    with changing(viewer) as record:
        for member in serving(viewer):
            member.change(record, play.clear_stress)
        return record.write("team.stress_cleared", viewer.campaign)


def refresh_team_fate(viewer: Viewer) -> Entry | None:
    with changing(viewer) as record:
        refresh_all_fate(viewer, record)
        return record.write("team.fate_refreshed", viewer.campaign)


def _tend(viewer: Viewer, agent_id: UUID, care: Callable[..., Agent], kind: str) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        member.change(record, partial(care, rules=viewer.rules))
        return record.write(kind, member.character, agent=str(agent_id))


def treat(viewer: Viewer, *, agent_id: UUID, slot: str, steps: int) -> Entry | None:
    care = partial(healing.treat, slot_id=slot, steps=steps)
    return _tend(viewer, agent_id, care, "consequence.treated")


def lessen(viewer: Viewer, *, agent_id: UUID, slot: str) -> Entry | None:
    return _tend(viewer, agent_id, partial(healing.lessen, slot_id=slot), "consequence.lessened")


def remove_consequence(viewer: Viewer, *, agent_id: UUID, slot: str) -> Entry | None:
    care = partial(play.write_consequence, slot=slot, text="")
    return _tend(viewer, agent_id, care, "consequence.removed")
