"""Control's word on one agent: consents, waivers, cover and catching up."""

from functools import partial
from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import member_of, serving
from campaigns.core.viewer import Viewer
from swing.journal.models import Entry
from swing.rules.agents import budgets
from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import waiver_key
from swing.rules.basics.problems import Refusal
from swing.rules.careers import service, veterans
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation.consents import requests_in
from swing.rules.creation.review import review
from swing.web.viewer import changing


def answer_request(viewer: Viewer, *, agent_id: UUID, key: str, allowed: int) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        asked = {each.key: each for each in requests_in(member.agent, viewer.rules)}.get(key)
        if asked is None:
            raise Refusal(f"{member.name} has since changed or dropped that. Look again.")
        filed = member.standing.approvals.filing(asked, allowed=bool(allowed))
        record.update(member.posting, answers=member.posting.answers | filed)
        kind = "consent.given" if allowed else "consent.declined"
        return record.write(kind, member.posting, agent=str(agent_id))


def answer_on_redraft(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        if on:
            member.change(record, budgets.return_to_draft)
            return record.write("agent.redrafted", member.character)
        member.change(record, partial(Agent.but, asks_for_draft=False))
        return record.write("redraft.declined", member.character, agent=str(agent_id))


def answer_on_veteran(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    """A yes commissions the agent as they stand, and waives whatever is still wrong."""
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        posting, agent = member.posting, member.character.agent
        if not posting.asks_as_veteran:
            return None
        record.update(posting, asks_as_veteran=False)
        if not on:
            record.update(member.character, agent=veterans.as_recruit(agent, viewer.rules))
            return record.write("veteran.declined", member.character, agent=str(agent_id))
        veteran = veterans.as_veteran(agent, posting.id.hex, timezone.localdate())
        waived = dict.fromkeys(map(waiver_key, review(veteran, viewer.rules).problems), True)
        record.update(posting, waivers=posting.waivers | waived)
        record.update(member.character, agent=veteran)
        return record.write("veteran.accepted", member.character, agent=str(agent_id))


def waive(viewer: Viewer, *, agent_id: UUID, problem: str) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        if problem not in map(waiver_key, review(member.agent, viewer.rules).problems):
            raise Refusal(f"{member.name} no longer has that problem.")
        record.update(member.posting, waivers=member.posting.waivers | {problem: True})
        return record.write("problem.waived", member.posting, agent=str(agent_id))


def set_unmasked(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        if on and member.agent.section != INTERNAL_AFFAIRS:
            raise Refusal(f"{member.name} is not in Section 11.")
        record.update(member.posting, unmasked=bool(on))
        kind = "agent.unmasked" if on else "agent.masked"
        return record.write(kind, member.posting, agent=str(agent_id))


def accept_points_brought(viewer: Viewer, *, agent_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        posting = member_of(viewer, agent_id).posting
        record.update(posting, points_brought=0)
        return record.write("points.accepted", posting, agent=str(agent_id))


def catch_up_owed(viewer: Viewer) -> dict[UUID, int]:
    """By agent. The team is those who are already level, and not other newcomers."""
    team = [each.character.agent for each in serving(viewer) if each.posting.caught_up]
    newcomers = [each for each in serving(viewer) if not each.posting.caught_up]
    median = service.median_points(team) if newcomers else 0
    owed = {each.id: median - service.points_settled(each.character.agent) for each in newcomers}
    return {agent_id: points for agent_id, points in owed.items() if points > 0}


def answer_on_catch_up(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        points, key = catch_up_owed(viewer).get(member.id), member.posting.id.hex
        if on and points:
            reason, today = "Catching up with the team", timezone.localdate()
            member.change(record, lambda agent: service.award(agent, key, points, reason, on=today))
        record.update(member.posting, caught_up=True)
        kind = "catch_up.given" if on else "catch_up.declined"
        return record.write(kind, member.character, agent=str(agent_id), order=key)
