"""What a session does to an agent: its two points, and a fresh start."""

from collections.abc import Sequence
from datetime import date
from statistics import median_low
from typing import Literal

from swing.rules.agents import figures
from swing.rules.agents.agent import MOST_SESSIONS_PLAYED, Agent, LedgerLine
from swing.rules.agents.held_stunts import effects_held
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.effects import SwingDice
from swing.rules.condition.play import refresh_fate
from swing.rules.house.house_rules import HouseRules

MOST_POINTS_AWARDED = 999

Moment = Literal["start", "end"]


def earns_point(points_for: str, *, is_present: bool, was_serving: bool) -> bool:
    """For one end of a session, whose points go to those `serving`, those `present` or `nobody`."""
    if is_present:
        return points_for != "nobody"
    return points_for == "serving" and was_serving


def settle_point(agent: Agent, session: str, moment: Moment, *, earned: bool, on: date) -> Agent:
    """Gives or takes back the point for one end of a session. Its id means it counts once."""
    key = f"{session}-{moment}"
    points = agent.session_points | {key: on}
    if not earned:
        del points[key]
    return agent.but(session_points=points)


def whole_ledger(agent: Agent) -> list[LedgerLine]:
    """Everything earned and spent, oldest first."""
    earned = []
    # Within a day: starts, then ends, and then what was bought with them.
    for key, on in sorted(agent.session_points.items(), key=lambda each: each[0].endswith("end")):
        session, _, moment = key.rpartition("-")
        what = f"{moment.capitalize()} of a session"
        earned.append(LedgerLine(id=key, kind="session", order=session, points=1, what=what, on=on))
    return sorted([*earned, *agent.ledger], key=lambda line: line.on)


def count_session(agent: Agent, change: int) -> Agent:
    if change > 0 and agent.sessions_played >= MOST_SESSIONS_PLAYED:
        raise Refusal(
            f"{agent.known_as} has played {MOST_SESSIONS_PLAYED:,} sessions, and must retire."
        )
    return agent.but(sessions_played=max(agent.sessions_played + change, 0))


def start_session(agent: Agent, rules: HouseRules) -> Agent:
    """Once-a-session stunts are ready again, and Luck brings its SWING die."""
    lucky = sum(effect.each_session for _, effect in effects_held(agent, SwingDice, rules))
    fresh = agent.with_condition(
        used_stunts=(), swing_dice=max(agent.condition.swing_dice, lucky), fate=figures.fate(agent)
    )
    return refresh_fate(fresh) if session_refreshes_fate(rules) else fresh


def session_refreshes_fate(rules: HouseRules) -> bool:
    return rules.fate_refresh == "session"


def ending_refreshes_fate(rules: HouseRules, *, others_running: bool, by_order: bool) -> bool:
    """A mission's end does. While another runs, that takes Control's order."""
    return rules.fate_refresh == "mission" and (by_order or not others_running)


def ending_asks_about_fate(rules: HouseRules, *, others_running: bool) -> bool:
    return rules.fate_refresh == "mission" and others_running


def record_session(agent: Agent, key: str, rules: HouseRules, *, on: date) -> Agent:
    """A whole session, for an agent with no campaign to keep count."""
    if not agent.commissioned:
        raise Refusal("Only a commissioned agent can play a session. Commission this one first.")
    played = settle_point(agent, key, "start", earned=True, on=on)
    played = settle_point(played, key, "end", earned=True, on=on)
    return count_session(start_session(played, rules), 1)


def award(agent: Agent, key: str, points: int, reason: str, *, on: date) -> Agent:
    if not 0 < abs(points) <= MOST_POINTS_AWARDED:
        raise Refusal(f"Points run from 1 to {MOST_POINTS_AWARDED}, or below 0 to take some back.")
    what = "Awarded by Control" if points > 0 else "Taken back by Control"
    line = LedgerLine(
        id=f"award-{key}", kind="award", order=key, points=points, what=what, reason=reason, on=on
    )
    return agent.with_line(line)


def median_points(team: Sequence[Agent]) -> int:
    """What catch-up points bring a latecomer to."""
    return median_low(map(points_settled, team)) if team else 0


def points_settled(agent: Agent) -> int:
    """Without the point of a session still in play, which a latecomer can yet get for itself."""
    ended = sum(key.endswith("-end") for key in agent.session_points)
    started = sum(key.endswith("-start") for key in agent.session_points)
    return agent.points_earned - (started > ended)
