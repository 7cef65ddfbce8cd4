"""A draft's enemy and people, and their figures once it is kept."""

from operator import attrgetter
from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import free_slots
from swing.rules.creation import eric as agents_eric
from swing.rules.drafting.dealing import Dealer
from swing.rules.drafting.draft import Circumstances, Enemy, Person
from swing.rules.drafting.stock import stock
from swing.rules.house.house_rules import HouseRules
from swing.rules.opposition import eric as minions_eric
from swing.rules.opposition.aspect_lists import in_slots
from swing.rules.opposition.eric import MinionArchetype, archetypes
from swing.rules.opposition.minions import Goons, Henchman, arenas_for
from swing.rules.opposition.opponent import Sheet
from swing.rules.organisations import eric as organisations_eric
from swing.rules.organisations.sheet import Organisation

_HENCHMANS_QUALITY = 4
_GOONS_QUALITY = 2
# Big enough for a lair, and small enough to be worn down in a campaign.
_ENEMYS_SCALE, _ENEMYS_SCOPE = 3, 4

by_name = attrgetter("name")


def enemy_for(given: Circumstances, dealer: Dealer) -> Enemy:
    if given.enemy:
        return given.enemy
    random = dealer.deal.random("enemies")
    cards = [
        Enemy(name=random.choice(each.names), concept=each.concept, aspect=each.aspects[0])
        for each in organisations_eric.stock().archetypes
    ]
    enemy = dealer.draw("enemy", cards, by_name)
    return enemy.but(is_on_file=dealer.is_on_file(enemy.name))


def opponent_for(kind: str, given: Circumstances, dealer: Dealer) -> Person:
    """The villain, the henchman or the goons: the enemy's own, if it has any."""
    if own := [person for its_kind, person in given.staff if its_kind == kind]:
        return dealer.draw(kind, own)
    if kind == "villain":
        card = dealer.draw(kind, stock().masterminds, by_name)
        return _outlined(Agent(villain=True), card.name, card.about, card.aspects, dealer)
    random = dealer.deal.random(f"{kind}/names")
    named = [(random.choice(each.names), each) for each in archetypes(kind)]
    name, archetype = dealer.draw(kind, named, lambda card: card[0])
    blank = _blank_minion(kind, archetype)
    return _outlined(blank, name, archetype.concept, archetype.aspects[:2], dealer)


def _blank_minion(kind: str, archetype: MinionArchetype) -> Henchman | Goons:
    if kind == "goons":
        return Goons(quality=_GOONS_QUALITY, arena=archetype.arenas[0])
    arenas = arenas_for(_HENCHMANS_QUALITY, list(archetype.arenas))
    return Henchman(quality=_HENCHMANS_QUALITY, arenas=arenas)


def _outlined(
    blank: Agent | Sheet, name: str, concept: str, aspects: tuple[str, ...], dealer: Dealer
) -> Person:
    villains = dict(zip(free_slots(len(aspects)), aspects, strict=True))
    slotted = villains if isinstance(blank, Agent) else in_slots(aspects)
    outline = blank.but(name=name, concept=concept, aspects=slotted)
    return Person(
        name=name,
        about=concept,
        aspects=aspects,
        outline=outline,
        is_on_file=dealer.is_on_file(name),
    )


def with_figures(outline: Agent | Sheet, rules: HouseRules, random: Random) -> Agent | Sheet:
    if isinstance(outline, Agent):
        return agents_eric.fill_blanks(outline, rules, random, steps=("skills", "stunts"))
    return minions_eric.fill_blanks(outline, rules, random)


def sheet_of(enemy: Enemy, random: Random) -> Organisation:
    outline = Organisation(
        name=enemy.name,
        concept=enemy.concept,
        aspects=in_slots([enemy.aspect]),
        scale=_ENEMYS_SCALE,
        scope=_ENEMYS_SCOPE,
    )
    return organisations_eric.fill_blanks(outline, random)
