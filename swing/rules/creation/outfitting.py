"""ERIC at the stores: the standard issue, the tools of a trade, and what stunts grant."""

from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import Archetype, GrantedItem, usual_grants
from swing.rules.agents.skills import best_skills
from swing.rules.basics.text import alike
from swing.rules.catalogue.equipment import Advance, book_advances
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit import stores, workshop
from swing.rules.kit.checks import missing_prerequisite, over_limit
from swing.rules.kit.fittings import decisions, menu_for
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.kit.outfit import HeldItem, held_item, kit_held

# By the least level of Guns that would choose each.
_HANDGUNS = {3: "heavy-hand-gun", 1: "hand-gun", 0: "holdout-pistol"}
# What a spare advance goes on. None needs consent, or anything thought up for it.
_PLAIN_ADVANCES = (
    *("well-made", "accurate", "powerful", "goes-faster", "great-steering", "armoured", "tough"),
    *("miniaturised", "waterproof", "secure", "signature", "hardened", "quality"),
    *("extensive-security", "utmost-secrecy", "expert-staff", "extra-capability"),
)


def draw_kit(agent: Agent, archetype: Archetype, rules: HouseRules, random: Random) -> Agent:
    """A player who has been to the stores already is given no tools."""
    agent = claim_grants(agent, archetype, rules, random)
    if all(item.is_standard or item.stunts or item.issued_for for item in agent.kit):
        agent = _draw_tools(agent, archetype, rules, random)
    handgun = next(key for least, key in _HANDGUNS.items() if max(agent.level("guns"), 0) >= least)
    vehicle, name = random.choice(list(archetype.vehicles.items()))
    issued = stores.claim_standard_issue(agent, handgun, vehicle, rules)
    for item in issued.kit[len(agent.kit) :]:
        if item.key == vehicle:
            issued = workshop.describe(issued, item.id, rules, name=name)
    return issued


def _draw_tools(agent: Agent, archetype: Archetype, rules: HouseRules, random: Random) -> Agent:
    first, *others = archetype.tools
    for key in (first, *random.sample(others, min(len(others), 1))):
        item = stores.from_catalogue(agent, key, rules).but(name=archetype.tools[key])
        agent = _decide(stores.add_item(agent, item, rules), item.id, {}, rules, random)
    return agent


def claim_grants(agent: Agent, archetype: Archetype, rules: HouseRules, random: Random) -> Agent:
    """Every take of a stunt gets its item, and every such item its advances and choices."""
    for key in grants_held(agent, rules):
        while (grant := grants_held(agent, rules)[key]).spare_takes:
            agent = _claim(agent, grant, archetype, rules, random)
    for held in kit_held(agent, rules):
        if held.grants:
            agent = _spend_advances(agent, held.id, rules)
            agent = _decide(agent, held.id, {}, rules, random)
    return agent


def _claim(
    agent: Agent, grant: Grant, archetype: Archetype, rules: HouseRules, random: Random
) -> Agent:
    written = grant.choices[grant.takes - grant.spare_takes]
    plan = _plan_for(grant.key, written, agent, archetype, random)
    item = stores.from_catalogue(agent, plan.article, rules).but(name=written or plan.name)
    agent = stores.add_item(agent, item, rules, stunt=grant.key)
    if written and not alike(written, plan.name):
        return agent
    for key in plan.advances:
        if _can_fit(held_item(agent, item.id, rules), book_advances()[key]):
            agent = workshop.fit(agent, item.id, key, rules)
    return _decide(agent, item.id, plan.choices, rules, random)


def _plan_for(
    stunt: str, written: str, agent: Agent, archetype: Archetype, random: Random
) -> GrantedItem:
    """The nearest to what the player wrote beside the stunt, or else the archetype's own."""
    words, names = set(written.casefold().split()), {item.name for item in agent.kit}

    def closeness(plan: GrantedItem) -> tuple[object, ...]:
        own_words = {*plan.name.casefold().split(), *plan.article.split("-")}
        is_own = plan in archetype.grants
        return len(words & own_words), plan.name not in names, is_own, random.random()

    plans = (plan for plan in (*archetype.grants, *usual_grants()) if plan.stunt == stunt)
    return max(plans, key=closeness)


def _can_fit(held: HeldItem, advance: Advance) -> bool:
    return (
        advance.counts_as <= held.left
        and workshop.can_have(held, advance)
        and not missing_prerequisite(held, advance)
        and not over_limit(held, advance, held.item.times_fitted(advance.key) + 1)
    )


def _spend_advances(agent: Agent, item_id: str, rules: HouseRules) -> Agent:
    """Each is fitted once before any is fitted again."""
    while (held := held_item(agent, item_id, rules)).left > 0:
        fitting = [key for key in _PLAIN_ADVANCES if _can_fit(held, book_advances()[key])]
        if not fitting:
            break
        agent = workshop.fit(agent, item_id, min(fitting, key=held.item.times_fitted), rules)
    return agent


def _decide(
    agent: Agent, item_id: str, planned: dict[str, str], rules: HouseRules, random: Random
) -> Agent:
    """Makes each choice that the item still asks for: as `planned`, or else one that will do."""
    held = held_item(agent, item_id, rules)
    advance_of = {fitted.id: fitted.key for fitted in held.item.advances}
    asked = decisions(held)
    made = {each.chosen for each in asked}
    for decision in (each for each in asked if not each.chosen):
        menu = [key for key in menu_for(decision, rules) if key not in made]
        # What an advance asks in words, such as a disguise, only its owner can think up.
        in_words = "" if decision.advance else held.name
        suited = [key for key in best_skills(agent) if key in menu] or menu or [in_words]
        chosen = planned.get(advance_of.get(decision.id, decision.id)) or random.choice(suited)
        made.add(chosen)
        agent = workshop.decide(agent, item_id, decision.id, chosen, rules)
    return agent
