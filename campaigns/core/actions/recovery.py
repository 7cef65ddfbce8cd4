"""Control's care of the team: stress, FATE and consequences."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.fate_pool import refresh_all_fate
from campaigns.core.team import member_of, serving
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.condition import healing, play


def clear_team_stress(access: Access) -> Entry | None:
    with acting(access) as record:
        for member in serving(access):
            member.change(record, play.clear_stress)
        return record.write("team.stress_cleared", access.campaign)


def refresh_team_fate(access: Access) -> Entry | None:
    with acting(access) as record:
        refresh_all_fate(access, record)
        return record.write("team.fate_refreshed", access.campaign)


def _tend(access: Access, agent_id: UUID, care: Callable[..., Agent], kind: str) -> Entry | None:
    with acting(access) as record:
        member = member_of(access, agent_id)
        member.change(record, partial(care, rules=access.rules))
        return record.write(kind, member.character, agent=str(agent_id))


def treat(access: Access, agent_id: UUID, slot: str, steps: int) -> Entry | None:
    care = partial(healing.treat, slot_id=slot, steps=steps)
    return _tend(access, agent_id, care, "consequence.treated")


def lessen(access: Access, agent_id: UUID, slot: str) -> Entry | None:
    return _tend(access, agent_id, partial(healing.lessen, slot_id=slot), "consequence.lessened")


def remove_consequence(access: Access, agent_id: UUID, slot: str) -> Entry | None:
    care = partial(play.write_consequence, slot=slot, text="")
    return _tend(access, agent_id, care, "consequence.removed")
