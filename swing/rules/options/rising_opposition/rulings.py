"""Control's moves. They take a mission on trust, since one that is only planned is not at hand."""

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition.ledger import (
    BASE,
    MOST_DAYS,
    RATINGS,
    RatedAct,
    Reason,
    Work,
)
from swing.rules.table.state.stage import Stage


def _with_act(stage: Stage, mission: str, act: RatedAct) -> Stage:
    docket = BASE.docket(stage, mission)
    return stage if act == docket.act(act.id) else BASE.with_docket(stage, docket.with_act(act))


def _check_days(number: int) -> None:
    if not 0 <= number <= MOST_DAYS:
        raise Refusal(f"Days are counted from 0 to {MOST_DAYS}.")


def set_rating(stage: Stage, mission: str, act: str, number: int) -> Stage:
    if number not in RATINGS:
        span = f"{ladder.rung(RATINGS[0])} to {ladder.rung(RATINGS[-1])}"
        raise Refusal(f"A rating runs from {span}.")
    return _with_act(stage, mission, BASE.docket(stage, mission).act(act).but(start=number))


def let_climb(stage: Stage, mission: str, act: str) -> Stage:
    return _with_act(stage, mission, BASE.docket(stage, mission).act(act).but(start=None))


def add_reason(stage: Stage, mission: str, act: str, text: str, number: int) -> Stage:
    if not 0 < abs(number) <= RATINGS[-1]:
        raise Refusal(f"A ruling moves the rating up or down by 1 to {RATINGS[-1]}.")
    reason = Reason(id=stage.key, work=Work.RULING, amount=number, text=text)
    return _with_act(stage, mission, BASE.docket(stage, mission).act(act).with_reason(reason))


def strike_reason(stage: Stage, mission: str, act: str, reason: str) -> Stage:
    """The team can then try that skill, or the plan, again. The days stay spent."""
    rated = BASE.docket(stage, mission).act(act)
    others = tuple(each for each in rated.reasons if each.id != reason)
    return _with_act(stage, mission, rated.but(reasons=others))


def set_deadline(stage: Stage, mission: str, number: int) -> Stage:
    _check_days(number)
    return BASE.with_docket(stage, BASE.docket(stage, mission).but(deadline=number))


def set_days_spent(stage: Stage, mission: str, number: int) -> Stage:
    _check_days(number)
    return BASE.with_docket(stage, BASE.docket(stage, mission).but(days_spent=number))


def show_deadline(stage: Stage, mission: str, on: bool) -> Stage:
    return BASE.with_docket(stage, BASE.docket(stage, mission).but(is_shown=on))


def bring_to_table(stage: Stage, mission: str) -> Stage:
    if all(each.id != mission for each in stage.missions()):
        raise Refusal("Only a running mission can be at the table. Start it first.")
    return BASE.with_changes(stage, at_table=mission)


def forget(stage: Stage, missions: list[str]) -> Stage:
    ledger = BASE.state_in(stage.top)
    others = tuple(each for each in ledger.dockets if each.id not in missions)
    return BASE.with_changes(stage, dockets=others)
