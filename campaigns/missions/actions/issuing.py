"""Gadgets that Control issues for a mission, and recalls when it ends."""

from collections.abc import Callable, Collection
from functools import partial
from uuid import UUID

from django.db.models import Q
from pydantic_core import to_jsonable_python

from campaigns.core.selectors.team import Member, active, member_of, members_among
from campaigns.core.viewer import Viewer
from campaigns.missions.models import Mission
from campaigns.missions.selectors.plots import plot_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.agents.agent import Agent
from swing.rules.agents.items import SIGNATURE
from swing.rules.basics.problems import Refusal
from swing.rules.kit import mission_gadgets
from swing.rules.kit.recalls import Recalled, reissue, what_was_recalled
from swing.rules.kit.stores import add_item
from swing.rules.plots.plot import Status
from swing.web.tokens import new_id
from swing.web.viewer import changing


def issue_gadget(
    viewer: Viewer,
    *,
    mission_id: UUID,
    agent_id: UUID,
    name: str,
    article: str,
    description: str,
) -> Entry | None:
    """The entry is the agent's, and so does not name a mission that may still be secret."""
    with changing(viewer) as record:
        mission, member = plot_of(viewer, mission_id).mission, member_of(viewer, agent_id)
        if Status(mission.status).is_over:
            raise Refusal(f"{mission} is over. Reopen it first.")
        agent, item_id = member.character.agent, f"issued-{new_id()}"
        gadget = mission_gadgets.new_gadget(agent, article, name, description, viewer.rules)
        issued = gadget.but(id=item_id, issued_for=str(mission_id))
        member.change(record, partial(add_item, item=issued, rules=viewer.rules))
        return record.write("gadget.issued", member.character)


def recall_gadget(viewer: Viewer, *, mission_id: UUID, agent_id: UUID, item: str) -> Entry | None:
    """For one with any Signature, this is Control's word that the agent keeps it."""
    with changing(viewer) as record:
        mission, member = plot_of(viewer, mission_id).mission, member_of(viewer, agent_id)
        for gadget in mission_gadgets.issued_for(member.character.agent, {str(mission.id)}):
            if gadget.id == item:
                stays = gadget.times_fitted(SIGNATURE) > 0
                settle = partial(mission_gadgets.settle, item=gadget, stays=stays)
                _settle(viewer, record, member, settle)
        return record.write("gadget.recalled", member.character)


def _settle(
    viewer: Viewer, record: Recorder, member: Member, change: Callable[[Agent], Agent]
) -> None:
    before = member.character.agent
    member.change(record, change)
    if consents := mission_gadgets.consents_in_keeping(
        before, member.character.agent, viewer.rules
    ):
        record.update(member.posting, answers=member.posting.answers | consents)


def holders(viewer: Viewer, mission_ids: Collection[str]) -> list[Member]:
    """Those who have a gadget for these missions. The retired are read only if one of them may."""
    names_one = Q()
    for id_ in mission_ids:
        names_one |= Q(character__sheet__contains=id_)
    retired = viewer.campaign.postings.filter(names_one, retired=True)
    ids = [*(member.id for member in active(viewer)), *retired.values_list("character", flat=True)]
    return [
        member
        for member in members_among(viewer, set(map(str, ids)))
        if any(item.issued_for in mission_ids for item in member.character.agent.kit)
    ]


def recall_all(viewer: Viewer, record: Recorder, mission: Mission) -> None:
    mission_id, recalled = str(mission.id), []
    for member in holders(viewer, {mission_id}):
        before, approvals = member.character.agent, member.standing.approvals
        recall = partial(
            mission_gadgets.recall, missions={mission_id}, rules=viewer.rules, approvals=approvals
        )
        _settle(viewer, record, member, recall)
        recalled += what_was_recalled(str(member.id), before, member.character.agent, mission_id)
    record.update(mission, recalled=[*mission.recalled, *to_jsonable_python(recalled)])


def reissue_all(viewer: Viewer, record: Recorder, mission: Mission) -> None:
    """To those who are still in the campaign."""
    recalled = [Recalled.model_validate(each) for each in mission.recalled]
    for member in members_among(viewer, {each.agent for each in recalled}):
        for gadget in recalled:
            if gadget.agent == str(member.id):
                member.change(record, partial(reissue, recalled=gadget, rules=viewer.rules))
    record.update(mission, recalled=[])
