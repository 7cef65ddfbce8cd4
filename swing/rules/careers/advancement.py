"""Spending banked points. Each purchase adds its line to the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, LedgerKind, LedgerLine
from swing.rules.agents.aspects import first_unused_slot, slot_name, write_aspect
from swing.rules.agents.held_stunts import effects_held
from swing.rules.agents.skills import set_skill
from swing.rules.agents.stunts import invent_stunt, take_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, counted
from swing.rules.catalogue.effects import OpensSkill
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

ASPECT_CHANGE_PRICE = 1
NEW_ASPECT_PRICE = 5
REFRESH_PRICE = 5
STUNT_PRICE = 10


def skill_price(level: int) -> int:
    """A skill rises one level at a time, and each costs its own number."""
    return level


@dataclass(frozen=True)
class PurchaseOrder:
    """What every purchase comes with. The key ties its ledger line to its journal entry."""

    key: str
    reason: str
    on: date


def _check_not_held(agent: Agent, text: str) -> None:
    if any(alike(text, held) for held in agent.aspects.values()):
        raise Refusal(f"{agent.known_as} already has the aspect “{text}”. Write a different one.")


def enter_in_ledger(
    before: Agent,
    after: Agent,
    order: PurchaseOrder,
    kind: LedgerKind,
    target: str,
    what: str,
    price: int,
) -> Agent:
    line = LedgerLine(
        id=f"{kind}-{target}-{order.key}",
        kind=kind,
        order=order.key,
        target=target,
        points=-price,
        what=what,
        reason=order.reason,
        on=order.on,
    )
    if not before.commissioned:
        raise Refusal("A draft is changed in the builder. Commission the agent first.")
    if price > before.banked_points:
        cost = counted(price, "point")
        raise Refusal(f"That costs {cost}, and the bank holds {before.banked_points}. Play on.")
    # Until it is first set, FATE follows refresh. Buying must not hand any out, or take any away.
    bought, fate = after.with_line(line), figures.fate(before)
    return bought if figures.fate(bought) == fate else bought.with_condition(fate=fate)


def raise_skill(
    agent: Agent, order: PurchaseOrder, skill: str, level: int, rules: HouseRules
) -> Agent:
    raised = set_skill(agent, skill, level, rules)
    if level <= agent.level(skill):
        return agent
    name = rules.skill_name(skill)
    if level > agent.level(skill) + 1:
        raise Refusal(f"{name} rises one level at a time.")
    what = f"{name} to {ladder.rung(level)}"
    return enter_in_ledger(agent, raised, order, "skill", skill, what, skill_price(level))


def change_aspect(
    agent: Agent, order: PurchaseOrder, slot: str, text: str, rules: HouseRules
) -> Agent:
    changed = write_aspect(agent, slot, text, rules)
    _check_not_held(agent, text)
    what = f"{slot_name(slot)} was “{agent.aspects.get(slot, '')}”"
    return enter_in_ledger(agent, changed, order, "aspect_change", slot, what, ASPECT_CHANGE_PRICE)


def add_aspect(agent: Agent, order: PurchaseOrder, text: str) -> Agent:
    _check_not_held(agent, text)
    added = agent.but(aspects=agent.aspects | {first_unused_slot(agent): text})
    return enter_in_ledger(
        agent, added, order, "aspect", "", f"New aspect: “{text}”", NEW_ASPECT_PRICE
    )


def buy_stunt(
    agent: Agent, order: PurchaseOrder, key: str, choice: str, rules: HouseRules
) -> Agent:
    taken = take_stunt(agent, key, rules, choice=choice)
    what = f"New stunt: {rules.stunts[key].name}"
    return enter_in_ledger(agent, taken, order, "stunt", key, what, STUNT_PRICE)


def buy_own_stunt(agent: Agent, order: PurchaseOrder, name: str, rule: str) -> Agent:
    invented = invent_stunt(agent, name, rule)
    if invented == agent:
        raise Refusal(f"{agent.known_as} already has {name}. Invent a different stunt.")
    return enter_in_ledger(
        agent, invented, order, "stunt", "own", f"New stunt: {name}", STUNT_PRICE
    )


def buy_refresh(agent: Agent, order: PurchaseOrder) -> Agent:
    return enter_in_ledger(agent, agent, order, "refresh", "", "A point of refresh", REFRESH_PRICE)


def skills_open_to_transfer(agent: Agent, rules: HouseRules) -> list[str]:
    """Cantrips or Psychic Telepathy, bought in service, lets levels be moved in once."""
    bought = {line.target for line in agent.ledger if line.kind == "stunt"}
    used = {line.target for line in agent.ledger if line.kind == "transfer"}
    return [
        effect.skill
        for stunt, effect in effects_held(agent, OpensSkill, rules)
        if effect.levels_may_move and stunt.taken.key in bought and effect.skill not in used
    ]


def transfer_levels(
    agent: Agent, order: PurchaseOrder, skill: str, taken_from: Mapping[str, int], rules: HouseRules
) -> Agent:
    name = rules.skill_name(skill)
    if skill not in skills_open_to_transfer(agent, rules):
        raise Refusal(f"Levels move into {name} only once, after buying the stunt that opens it.")
    moved = agent
    for source, levels in taken_from.items():
        if source == skill or not 0 <= levels <= agent.level(source):
            raise Refusal(f"{rules.skill_name(source)} cannot give {counted(levels, 'level')}.")
        moved = set_skill(moved, source, moved.level(source) - levels, rules)
        moved = set_skill(moved, skill, moved.level(skill) + levels, rules)
    if moved == agent:
        raise Refusal("Choose at least one level to move.")
    what = f"Moved {counted(sum(taken_from.values()), 'level')} into {name}"
    return enter_in_ledger(agent, moved, order, "transfer", skill, what, 0)
