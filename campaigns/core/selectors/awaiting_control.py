"""What needs a word from Control."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from campaigns.core.actions.approving import catch_up_owed
from campaigns.core.selectors.team import Member, active
from campaigns.core.viewer import Viewer
from swing.rules.agents.approvals import waiver_key
from swing.rules.basics.problems import Breach, Problem
from swing.rules.basics.text import counted
from swing.rules.careers.veterans import as_recruit
from swing.rules.creation.consents import requests_in
from swing.rules.creation.review import review


@dataclass(frozen=True)
class Button:
    label: str
    name: str
    value: str


@dataclass(frozen=True)
class PendingDecision:
    """A question, and the buttons that answer it by posting to `route`."""

    agent_id: UUID
    agent_name: str
    question: str
    route: str
    buttons: tuple[Button, ...]
    detail: str = ""


def _yes_or_no(yes: str, no: str, name: str = "on", about: str = "") -> tuple[Button, ...]:
    return Button(yes, name, f"{about}1"), Button(no, name, f"{about}0")


def requests(viewer: Viewer) -> list[PendingDecision]:
    viewer.require_control()
    owed = catch_up_owed(viewer)
    return [each for member in active(viewer) for each in _requests(viewer, member, owed)]


def _requests(viewer: Viewer, member: Member, owed: dict[UUID, int]) -> Iterator[PendingDecision]:
    agent, who = member.character.agent, (member.id, member.name)
    for asked in requests_in(agent, viewer.rules):
        if member.standing.approvals.answer_on(asked) is None:
            buttons = _yes_or_no("Allow", "Decline", "answer", f"{asked.key}:")
            yield PendingDecision(
                *who, f"asks for {asked.name}", "campaigns:consent", buttons, asked.detail
            )
    if agent.asks_for_draft:
        buttons = _yes_or_no("Allow", "Decline")
        yield PendingDecision(*who, "asks to go back to draft", "campaigns:redraft", buttons)
    if member.posting.asks_as_veteran:
        buttons, detail = _yes_or_no("Allow", "Decline"), _beyond_a_recruit(viewer, member)
        yield PendingDecision(
            *who, "asks to serve as a veteran", "campaigns:veteran", buttons, detail
        )
    if points := member.posting.points_brought:
        question = f"arrives with {counted(points, 'point')} earned elsewhere"
        detail = "Look over the sheet. You can amend it, or take points back, under Advancement."
        yield PendingDecision(
            *who, question, "campaigns:accept_points", (Button("Accept", "on", "1"),), detail
        )
    if points := owed.get(member.id, 0):
        question = f"joined late, and is {counted(points, 'point')} behind the team"
        yield PendingDecision(
            *who, question, "campaigns:catch_up", _yes_or_no(f"Give {points}", "Leave it")
        )


def _beyond_a_recruit(viewer: Viewer, member: Member) -> str:
    problems = review(as_recruit(member.character.agent, viewer.rules), viewer.rules).problems
    return "\n".join(["If you decline, this is a draft.", *(each.message for each in problems)])


def out_of_line(viewer: Viewer) -> list[PendingDecision]:
    """What the house rules now forbid. A draft that is only unfinished is not out of line."""
    viewer.require_control()
    return [decision for member in active(viewer) for decision in _out_of_line(viewer, member)]


def problems_of(viewer: Viewer, member: Member) -> list[Problem]:
    agent = member.character.agent
    return [
        problem
        for problem in review(agent, viewer.rules).problems
        if (agent.commissioned or isinstance(problem, Breach))
        and waiver_key(problem) not in member.posting.waivers
    ]


def _out_of_line(viewer: Viewer, member: Member) -> Iterator[PendingDecision]:
    agent, who = member.character.agent, (member.id, member.name)
    # The question about a veteran already lists them.
    for problem in [] if member.posting.asks_as_veteran else problems_of(viewer, member):
        waive = (Button("Waive", "problem", waiver_key(problem)),)
        yield PendingDecision(*who, "is out of line", "campaigns:waive", waive, problem.message)
    for asked in requests_in(agent, viewer.rules):
        if member.standing.approvals.answer_on(asked) is False:
            allow = (Button("Allow after all", "answer", f"{asked.key}:1"),)
            question = f"still has {asked.name}, which you declined"
            yield PendingDecision(*who, question, "campaigns:consent", allow)
