"""A night stored in format 1 has no reckoning. The journal is read backwards to make one."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Session
from swing.journal.differences import Diverged, inverse, replayed
from swing.journal.models import Entry
from swing.rules.agents.agent import Condition, Consequence
from swing.rules.condition.play import fresh_pool
from swing.rules.plots.plot import Status
from swing.rules.sessions.reckoning import Reckoning
from swing.rules.sessions.situation import FateAndHarm, Situation


def reckonings_of(
    viewer: Viewer, sessions: Sequence[Session], now: Situation
) -> dict[str, Reckoning]:
    """By id, and in order. The sessions run up to the last that has ended."""
    entries = Entry.objects.defer(None).filter(log=viewer.log_id, undone=False)
    nights: dict[str, Reckoning] = {}
    situation, since = now, entries
    for session in reversed(sessions):
        register = session.register
        if not (night := register.reckoning):
            at = register.closed_at[0]
            for entry in since.filter(number__gt=at).order_by("-number").iterator():
                situation = rewound(situation, entry)
            closing = entries.filter(number=at).first()
            before = rewound(situation, closing) if closing else situation
            # An imported journal says nothing of what each entry changed.
            is_known = bool(closing and closing.changes) or session is sessions[-1]
            night = _reckoning(viewer, session, before, situation, now, is_known=is_known)
            situation, since = before, entries.filter(number__lt=at)
        else:
            situation = night.found.but(agents=situation.agents | night.found.agents)
            since = entries.filter(number__lt=night.at)
        nights[str(session.id)] = night
    return dict(reversed(nights.items()))


def _reckoning(
    viewer: Viewer,
    session: Session,
    before: Situation,
    after: Situation,
    now: Situation,
    *,
    is_known: bool,
) -> Reckoning:
    """All its harm is taken to have been marked live."""
    register = session.register
    outcomes = {
        id_: outcome
        for id_ in register.ended
        for outcome in (now.status(id_), after.status(id_))
        if outcome.is_over
    }
    refresh = {id_: n for id_, n in after.refresh.items() if id_ in register.serving_at_end}
    at_refresh = {id_ for id_, n in refresh.items() if after.agents[id_].fate == n}
    agents = {}
    for id_ in after.agents.keys() & {*register.serving_at_end, *register.present}:
        harmed = _as_play_stopped(session, id_, after.agents[id_], is_known=is_known)
        was_refreshed = outcomes and id_ in at_refresh
        agents[id_] = harmed.but(fate=(before if was_refreshed else after).agents[id_].fate)
    missions = before.missions | dict.fromkeys(outcomes, Status.RUNNING)
    return Reckoning(
        found=Situation(agents=agents, refresh=refresh, pool=before.pool, missions=missions),
        at=register.closed_at[0],
        fate_refresh=viewer.rules.fate_refresh,
        earned_in=tuple(sorted(after.running & set(register.missions))),
        days=session.days_passed,
        outcomes=outcomes,
        refresh_by_order=bool(outcomes and after.running & before.running)
        and at_refresh == refresh.keys(),
    )


def _as_play_stopped(
    session: Session, agent: str, after: FateAndHarm, *, is_known: bool
) -> FateAndHarm:
    register = session.register
    if session.days_passed:
        kept = register.before_healing.get(agent, Condition())
        return after.but(stress=kept.stress, consequences=kept.consequences, wear=kept.wear)
    told = {n.slot: Consequence(text=n.text) for n in register.hurts if n.agent == agent}
    fate_and_harm = after if is_known else FateAndHarm(fate=after.fate)
    return fate_and_harm.but(consequences=told | fate_and_harm.consequences)


def rewound(situation: Situation, entry: Entry) -> Situation:
    """Each box that is as the entry left it goes back to what it was."""
    agents, missions, pool = dict(situation.agents), dict(situation.missions), situation.pool
    for id_, change in entry.changes.items():
        if id_ in agents:
            sheet = {"sheet": {"condition": agents[id_].model_dump(mode="json")}}
            condition = _reverted(sheet, change["differences"])["sheet"]["condition"]
            # FATE that has never been set is at refresh.
            if condition["fate"] is None:
                condition["fate"] = situation.refresh.get(id_, agents[id_].fate)
            agents[id_] = FateAndHarm.model_validate(condition)
        elif change["model"] == "missions.mission":
            row = _reverted({"status": situation.status(id_)}, change["differences"])
            missions[id_] = Status(row["status"])
        elif change["model"] == "campaigns.campaign":
            was = _reverted({"control_fate": pool}, change["differences"])["control_fate"]
            pool = fresh_pool([*situation.refresh.values()]) if was is None else was
    started = {id_: status for id_, status in missions.items() if status is not Status.PLANNED}
    return situation.but(agents=agents, missions=started, pool=pool)


def _reverted(part_of_a_row: dict[str, Any], differences: list[Any]) -> dict[str, Any]:
    for difference in differences:
        with suppress(Diverged):
            part_of_a_row = replayed(part_of_a_row, [inverse(difference)])
    return part_of_a_row
