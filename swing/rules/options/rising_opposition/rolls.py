"""This option's rolls. Each says in its `target` what it is for, so nothing else must be kept."""

from swing.rules.basics.problems import Refusal
from swing.rules.options.rising_opposition.ledger import BASE
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage


def agent_for(stage: Stage, actor_id: str) -> Actor:
    agent = stage.played(actor_id)
    if not agent.is_agent:
        raise Refusal(f"{agent.name} does not work for SWING. Choose one of the team.")
    return agent


def send_on(
    stage: Stage, agent: Actor, skill: str, difficulty: int, about: str, *errand: str
) -> Stage:
    roll = new_roll(stage, agent, skill, difficulty, Aim.TASK)
    return put_on_table(stage, roll.but(about=about, target="/".join([BASE.key, *errand])))


def errand_of(roll: Roll) -> list[str]:
    """Empty for any other roll."""
    key, *errand = roll.target.split("/")
    return errand if key == BASE.key and roll.aim is Aim.TASK else []
