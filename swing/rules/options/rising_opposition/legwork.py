"""Legwork and the plan: rolls against the act's rating, which move it."""

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition.ledger import BASE, MOST_DAYS, Reason, Work
from swing.rules.options.rising_opposition.ratings import CurrentAct, current_act_at
from swing.rules.options.rising_opposition.rolls import agent_for, errand_of, send_on
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage

PLANNING_SKILLS = ("leadership", "investigation", "academics")
# The book's line for both a significant success and a bad failure.
WIDE_MARGIN = 3


def change_for(shifts: int, rules: HouseRules) -> int:
    if shifts >= 0:
        return -BASE.figure(rules, "work_triumph" if shifts >= WIDE_MARGIN else "work_success")
    return BASE.figure(rules, "work_blunder" if shifts <= -WIDE_MARGIN else "work_failure")


def results(rules: HouseRules) -> list[tuple[str, int]]:
    margins = {
        f"Succeeds by {WIDE_MARGIN} or more": WIDE_MARGIN,
        "Succeeds": 0,
        "Fails": -1,
        f"Fails by {WIDE_MARGIN} or more": -WIDE_MARGIN,
    }
    return [(words, change_for(shifts, rules)) for words, shifts in margins.items()]


def planning_skill(agent: Actor) -> str:
    return agent.best_of(PLANNING_SKILLS)


def skills_tried(stage: Stage, current: CurrentAct, work: Work) -> list[str]:
    """In this act. Rolls that are still open count, or two agents could both be first."""
    done = [each.skill for each in current.rating.reasons if each.work is work]
    return done + [each.acting.skill for each in _under_way(stage, current, work)]


def _under_way(stage: Stage, current: CurrentAct, work: Work) -> list[Roll]:
    errand = [work, current.mission.id, current.act.id]
    return [roll for roll in stage.open_rolls if errand_of(roll) == errand]


def is_out_of_time(stage: Stage, current: CurrentAct) -> bool:
    """A hidden deadline stops nobody, since that would give it away."""
    docket, days = current.docket, BASE.figure(stage.rules, "legwork_days")
    needed = days * (1 + len(_under_way(stage, current, Work.LEGWORK)))
    return bool(docket.deadline and docket.is_shown and days) and needed > docket.days_left


def _filed(stage: Stage, mission_id: str, act_id: str, reason: Reason) -> Stage:
    docket = BASE.docket(stage, mission_id)
    days = BASE.figure(stage.rules, "legwork_days") if reason.work is Work.LEGWORK else 0
    docket = docket.with_act(docket.act(act_id).with_reason(reason))
    return BASE.with_docket(stage, docket.but(days_spent=min(docket.days_spent + days, MOST_DAYS)))


def settle(stage: Stage, roll: Roll) -> Stage:
    match errand_of(roll):
        case [Work.LEGWORK | Work.PLAN as work, mission_id, act_id]:
            pass
        case _:
            return stage
    reason = Reason(
        id=roll.id,
        work=Work(work),
        amount=change_for(roll.shifts or 0, stage.rules),
        text=roll.about,
        name=roll.acting.name,
        skill=roll.acting.skill,
    )
    try:
        stage = _filed(stage, mission_id, act_id, reason)
    except Refusal as full:
        # The roll must still be able to leave the table.
        return stage.with_news(roll, f"It changes nothing. {full}")
    current = current_act_at(stage)
    if current is None or current.act.id != act_id:
        return stage
    return stage.with_news(roll, f"The opposition stands at {ladder.rung(current.rating.value)}.")


def _current_act_for(stage: Stage, act_id: str) -> CurrentAct:
    current = current_act_at(stage)
    if current is None:
        raise Refusal("That needs a mission. Control can start one from Missions.")
    if current.act.id != act_id:
        raise Refusal(f"The team is now in “{current.act.name}”. Try again for that act.")
    return current


def _set_to(
    stage: Stage, current: CurrentAct, agent: Actor, skill: str, work: Work, about: str
) -> Stage:
    # If there is no room for its result, say so before the dice fall.
    _filed(stage, current.mission.id, current.act.id, Reason(id=stage.key, work=work, amount=0))
    errand = (work, current.mission.id, current.act.id)
    return send_on(stage, agent, skill, current.rating.value, about, *errand)


# Moves. Control can go past each limit.


def do_legwork(stage: Stage, actor: str, act: str, skill: str, text: str) -> Stage:
    agent, current = agent_for(stage, actor), _current_act_for(stage, act)
    if not stage.participant.is_control:
        if is_out_of_time(stage, current):
            days = counted(BASE.figure(stage.rules, "legwork_days"), "day")
            raise Refusal(f"Legwork takes {days}, and there is no time. Ask Control for longer.")
        if skill in skills_tried(stage, current, Work.LEGWORK):
            name = stage.rules.skill_name(skill)
            raise Refusal(f"The team has tried {name} in this act. Choose another skill.")
    about = f"Legwork: {text}" if text else "Legwork"
    return _set_to(stage, current, agent, skill, Work.LEGWORK, about)


def make_plan(stage: Stage, actor: str, act: str) -> Stage:
    agent, current = agent_for(stage, actor), _current_act_for(stage, act)
    if skills_tried(stage, current, Work.PLAN) and not stage.participant.is_control:
        raise Refusal("An act has one plan, and this one is made. Control can allow another.")
    return _set_to(stage, current, agent, planning_skill(agent), Work.PLAN, "The plan")
