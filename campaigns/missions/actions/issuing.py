"""Gadgets that Control issues for a mission, and recalls when it ends."""

from collections.abc import Iterable
from functools import partial
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.team import active, member_of
from campaigns.missions.models import Mission
from campaigns.missions.plots import plot_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.kit import missions
from swing.rules.kit.stores import add_item
from swing.rules.plot import Status
from swing.rules.problems import Refusal


def issue_gadget(
    access: Access,
    mission_id: UUID,
    key: str,
    agent_id: UUID,
    name: str,
    article: str,
    description: str,
) -> Entry | None:
    """The entry is the agent's, and so does not name a mission that may still be secret."""
    with acting(access) as record:
        mission, member = plot_of(access, mission_id).mission, member_of(access, agent_id)
        if Status(mission.status).is_over:
            raise Refusal(f"{mission} is over. Reopen it first.")
        agent, item_id = member.character.agent, f"issued-{key}"
        if any(item.id == item_id for item in agent.kit):
            return None
        gadget = missions.new_gadget(agent, article, name, description, access.rules)
        issued = gadget.but(id=item_id, issued_for=str(mission_id))
        member.change(record, partial(add_item, item=issued, rules=access.rules))
        return record.write("gadget.issued", member.character)


def recall_gadget(access: Access, mission_id: UUID, agent_id: UUID, item_id: str) -> Entry | None:
    with acting(access) as record:
        mission, member = plot_of(access, mission_id).mission, member_of(access, agent_id)
        for item in missions.issued_for(member.character.agent, {str(mission.id)}):
            if item.id == item_id:
                member.change(record, partial(missions.hand_back, item=item))
        return record.write("gadget.recalled", member.character)


def recall_all(access: Access, record: Recorder, ended: Iterable[Mission]) -> None:
    if ids := {str(mission.id) for mission in ended}:
        for member in active(access):
            member.change(record, partial(missions.recall, missions=ids))
