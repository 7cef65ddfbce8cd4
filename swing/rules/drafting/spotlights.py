"""Something for each agent: a clue that suits their skills, and an aspect to compel."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import TypeVar

from swing.rules.agents.agent import Agent
from swing.rules.basics.shuffling import shuffled
from swing.rules.drafting.draft import Note, Spotlight, TeamMember
from swing.rules.drafting.stock import Compel, Legwork, stock
from swing.rules.drafting.story import Story
from swing.rules.plots.plot import Clue
from swing.rules.plots.plot_check import strengths_of

_Card = TypeVar("_Card")

_EASIEST, _HARDEST = 0, 3
# Resurgence is the shorter hunt, so it has one agent's clue in this many.
_TO_RESURGENCE = 3


def difficulty_for(level: int) -> int:
    """One that this level usually beats, within the range that the book advises."""
    return min(max(level - 1, _EASIEST), _HARDEST)


def is_for_resurgence(place_in_team: int) -> bool:
    return place_in_team % _TO_RESURGENCE == _TO_RESURGENCE - 1


def spotlights_for(team: Sequence[TeamMember], story: Story) -> list[Spotlight]:
    random = story.dealer.deal.random("team")
    legwork = _shared_out([dict(shuffled(_legwork(n.agent), random)) for n in team])
    compels = _shared_out([dict(_compels(each)) for each in team])
    rumours = _rumours(story, len(team))
    spotlights = []
    for place, member in enumerate(team):
        agent, piece = member.agent, f"clue{place + 1}"
        card, skill = story.dealer.draw(piece, legwork[place])
        clue = Clue(
            id=piece,
            name=card.name,
            skill=skill,
            difficulty=difficulty_for(agent.level(skill)),
            learned=story.openly(rumours[place]),
            notes=f"For {agent.known_as}. {card.how} {card.outcome}",
        )
        aspect, compel = _dealt_compel(member, f"compel{place + 1}", compels[place], story)
        spotlights.append(Spotlight(name=agent.known_as, clue=clue, aspect=aspect, compel=compel))
    return spotlights


def _dealt_compel(
    member: TeamMember, piece: str, cards: list[tuple[Compel, str]], story: Story
) -> tuple[str, Note | None]:
    if not cards:
        return "", None
    card, slot = story.dealer.draw(piece, cards)
    aspect = member.agent.aspects[slot]
    note = story.note(card.offer, f"Compel {member.agent.known_as}, “{aspect}”", piece)
    return aspect, note.but(is_secret=slot not in member.open_slots)


def _legwork(agent: Agent) -> Iterator[tuple[Legwork, str]]:
    """Each way, with its skill. A house skill has the ways that would suit any."""
    for skill in strengths_of(agent) or ["investigation"]:
        for card in stock().legwork.get(skill, stock().legwork["any"]):
            yield card, skill


def _compels(member: TeamMember) -> list[tuple[Compel, str]]:
    """Each with its aspect's slot. A secret aspect is used only if there is no other."""
    aspects = member.agent.aspects
    slots = sorted(member.open_slots or aspects)
    words = {slot: set(re.findall(r"\w+", aspects[slot].lower())) for slot in slots}
    fitting = [
        (card, slot)
        for card in stock().compels
        for slot in slots
        if card.slot == slot or not words[slot].isdisjoint(card.cues.split())
    ]
    general = (card for card in stock().compels if not (card.slot or card.cues))
    return fitting or list(zip(general, slots * len(stock().compels), strict=False))


def _shared_out(wishes: list[dict[_Card, str]]) -> list[list[tuple[_Card, str]]]:
    """Each agent's own pack, so that no card can go to two of them while there are enough."""
    owners: dict[_Card, int] = {}
    waiting = [iter(each) for each in wishes]
    for _ in range(max(map(len, wishes), default=0)):
        for place, cards in enumerate(waiting):
            if card := next((each for each in cards if each not in owners), None):
                owners[card] = place
    return [
        [pair for pair in wished.items() if owners[pair[0]] == place] or list(wished.items())
        for place, wished in enumerate(wishes)
    ]


def rumours_in_town(story: Story) -> list[str]:
    """Two of the scheme, and then one of the front."""
    front = [f"{each} {stock().lines['after_front_rumour']}" for each in story.front.rumours]
    scheme = story.scheme.rumours
    return [*scheme[:2], *front[:1], *scheme[2:], *front[1:]]


def _rumours(story: Story, agents: int) -> list[str]:
    """What each agent's clue tells: of the scheme and the front at first, and later of the lair."""
    early = cycle(rumours_in_town(story))
    late = cycle(f"{stock().lines['before_lair_rumour']} {each}" for each in story.lair.rumours)
    return [next(late if is_for_resurgence(place) else early) for place in range(agents)]
