"""ERIC deals one line of a draft again, to suit the rest of it."""

from collections.abc import Sequence
from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import aspect_slots, write_aspect
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.inspiration import examples_for
from swing.rules.agents.stunts import drop_stunt, taken_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import gist
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation import eric
from swing.rules.creation.casting import Casting, cast
from swing.rules.creation.outfitting import draw_kit
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.stores import remove_item

# A line is dealt from among so many of the best ideas, or sections.
_BEST_FEW = 4
_MOST_DEALS = 20
_NOTHING_ELSE = "ERIC has nothing else for that line. Write one of your own."


def deal_again(
    agent: Agent,
    line: str,
    rules: HouseRules,
    random: Random,
    *,
    others: Sequence[Agent] = (),
    seen: Agent | None = None,
) -> Agent:
    """`line` is a field such as `name` or `kit`, `aspects.<slot>`, `stunts.<id>` or `agent`."""
    if not agent.is_draft:
        raise Refusal("ERIC deals again only for a draft. Go back to draft first.")
    rules = rules_for(agent, rules)
    if line == "agent":
        return eric.fill_blanks(_wiped(agent, rules), rules, random, others=[*others, agent])
    for _ in range(_MOST_DEALS):
        dealt = _deal(agent, line, cast(agent, rules, random, others, seen), rules, random)
        if dealt != agent:
            return dealt
    raise Refusal(_NOTHING_ELSE)


def _deal(agent: Agent, line: str, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    match line.split("."):
        case ["name" | "concept" | "appearance" | "background"]:
            ideas = casting.ideas(line, agent, random)
            return agent.but(**{line: _another(ideas, [getattr(agent, line)], casting, random)})
        case ["languages"]:
            spoken = eric.languages_for(agent, casting, rules, random)
            return agent.but(languages=spoken or agent.languages)
        case ["section"]:
            return _transferred(agent, casting, rules, random)
        case ["aspects", slot] if slot in aspect_slots(agent, rules):
            return _with_another_aspect(agent, slot, casting, rules, random)
        case ["skills"]:
            return eric.spend_skill_points(agent.but(skills={}), casting, rules, random)
        case ["stunts", stunt_id]:
            return _with_another_stunt(agent, stunt_id, casting, rules, random)
        case ["kit"]:
            return draw_kit(_without_stores(agent), casting.archetype, rules, random)
    raise Refusal(f"There is no line called “{line}”.")


def _another(ideas: list[str], written: Sequence[str], casting: Casting, random: Random) -> str:
    used = set(map(gist, written))
    unused = [idea for idea in ideas if gist(idea) not in used][:_BEST_FEW]
    if not unused:
        raise Refusal(_NOTHING_ELSE)
    return random.choice([idea for idea in unused if not casting.is_taken(idea)] or unused)


def _with_another_aspect(
    agent: Agent, slot: str, casting: Casting, rules: HouseRules, random: Random
) -> Agent:
    ideas = casting.aspect_ideas(slot, agent, random)
    text = _another(ideas, list(agent.aspects.values()), casting, random)
    return write_aspect(agent, slot, text, rules)


def _transferred(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    """To one that can use their skills. A stock section aspect follows, and a mole stays one."""
    was = agent.apparent_section
    others = [number for number in rules.sections if number not in (was, INTERNAL_AFFAIRS)]
    others.sort(key=lambda number: -sum(map(agent.level, rules.sections[number].skills)))
    field = "cover_section" if agent.section == INTERNAL_AFFAIRS else "section"
    moved = agent.but(**{field: random.choice(others[:_BEST_FEW])})
    if agent.aspects.get("section") in examples_for("section", was):
        return _with_another_aspect(moved, "section", casting, rules, random)
    return moved


def _with_another_stunt(
    agent: Agent, stunt_id: str, casting: Casting, rules: HouseRules, random: Random
) -> Agent:
    old = taken_stunt(agent, stunt_id)
    place = agent.stunts.index(old)
    barred = (*rules.banned_stunts, old.key or "")
    one_more = rules.but(stunt_count=len(agent.stunts), banned_stunts=barred)
    dealt = eric.pick_stunts(_without_stunt(agent, stunt_id, rules), casting, one_more, random)
    if len(dealt.stunts) < len(agent.stunts):
        raise Refusal(_NOTHING_ELSE)
    *kept, new = dealt.stunts
    return dealt.but(stunts=(*kept[:place], new, *kept[place:]))


def _without_stunt(agent: Agent, stunt_id: str, rules: HouseRules) -> Agent:
    """Its kit goes too, or that would be left waiting for Control's consent."""
    key = taken_stunt(agent, stunt_id).key
    agent = drop_stunt(agent, stunt_id, rules)
    if all(taken.key != key for taken in agent.stunts):
        for item in agent.kit:
            if key in item.stunts and not item.issued_for:
                agent = remove_item(agent, item.id)
    return agent


def _without_stores(agent: Agent) -> Agent:
    for item in agent.kit:
        if not (item.stunts or item.issued_for):
            agent = remove_item(agent, item.id)
    return agent


def _wiped(agent: Agent, rules: HouseRules) -> Agent:
    for taken in agent.stunts:
        agent = _without_stunt(agent, taken.id, rules)
    texts = dict.fromkeys(("name", "concept", "appearance", "background", "languages"), "")
    return _without_stores(agent).but(
        **texts, section=None, cover_section=None, aspects={}, secret_aspects=(), skills={}
    )
