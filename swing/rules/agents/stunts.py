"""Taking, inventing and dropping stunts."""

from swing.rules.agents.agent import Agent, TakenStunt, unused_id
from swing.rules.agents.skills import open_skills
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, fold
from swing.rules.house.house_rules import HouseRules, no_such_stunt

_OWN_ID_LETTERS = 24


def times_taken(agent: Agent, key: str) -> int:
    return sum(taken.key == key for taken in agent.stunts)


def take_stunt(agent: Agent, key: str, rules: HouseRules, *, choice: str = "") -> Agent:
    if key not in rules.stunts:
        raise Refusal(no_such_stunt(key, rules))
    taken = TakenStunt(id=unused_id(key, agent.stunts), key=key, choice=choice)
    return agent.but(stunts=(*agent.stunts, taken))


def own_stunt(agent: Agent, name: str, rule: str) -> TakenStunt:
    stem = fold(name).encode("ascii", "ignore").decode()[:_OWN_ID_LETTERS]
    return TakenStunt(id=unused_id(f"own-{stem}", agent.stunts), name=name, rule=rule)


def invent_stunt(agent: Agent, name: str, rule: str) -> Agent:
    if any(alike(taken.name, name) and taken.rule == rule for taken in agent.stunts):
        return agent
    return agent.but(stunts=(*agent.stunts, own_stunt(agent, name, rule)))


def taken_stunt(agent: Agent, stunt_id: str) -> TakenStunt:
    for taken in agent.stunts:
        if taken.id == stunt_id:
            return taken
    raise Refusal("That stunt has been dropped. Take it again first.")


def reword_stunt(agent: Agent, stunt_id: str, **wording: str) -> Agent:
    """Sets a catalogue stunt's `choice`, or the `name` and `rule` of the player's own."""
    reworded = taken_stunt(agent, stunt_id).but(**wording)
    stunts = (reworded if taken.id == stunt_id else taken for taken in agent.stunts)
    return agent.but(stunts=tuple(stunts))


def drop_stunt(agent: Agent, stunt_id: str, rules: HouseRules) -> Agent:
    """Dropping the last stunt that opens a skill gives that skill's points back.

    A consequence in the stunt's own slot goes with it.
    """
    dropped = agent.but(stunts=tuple(taken for taken in agent.stunts if taken.id != stunt_id))
    closed = open_skills(agent, rules).keys() - open_skills(dropped, rules).keys()
    skills = {skill: level for skill, level in agent.skills.items() if skill not in closed}
    consequences = {
        slot: each for slot, each in agent.condition.consequences.items() if slot != stunt_id
    }
    return dropped.but(skills=skills).with_condition(consequences=consequences)
