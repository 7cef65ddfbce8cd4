"""The table with everyone's sheets, as one person finds it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import count
from random import Random, SystemRandom
from typing import Any, Literal, Self, TypeVar

from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.condition import play
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit import wear
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena
from swing.rules.plots.plot import Mission
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import AnyEvent, Hit, Offer, Roll
from swing.rules.table.state.tabletop import CastMember, Place, Scene, Tabletop

CONTROL = "control"

_Event = TypeVar("_Event", Roll, Hit, Offer)
_UNPLACED = Place()


def leader_of(actor_id: str) -> str:
    """A helper's id begins with that of their leader. Anyone else leads themselves."""
    return actor_id.partition("_")[0]


@dataclass(frozen=True)
class Participant:
    """Who is looking, and whom they may play. The shared display plays nobody."""

    is_control: bool = False
    agents: frozenset[str] = frozenset()

    def plays(self, actor_id: str) -> bool:
        return self.is_control or leader_of(actor_id) in self.agents


@dataclass(frozen=True)
class Stage:
    """`sheets` has the team's, and those of any villains in the cast. `pool` is Control's FATE.

    `key` is unique to the move being made, and is the id of whatever that move adds.
    `unmasked` has the agents whom the team knows to be in Section 11.
    `missions` reads those that are running, oldest first and without their clues.
    """

    top: Tabletop
    sheets: Mapping[str, Agent]
    rules: HouseRules
    participant: Participant
    pool: int = 0
    unmasked: frozenset[str] = frozenset()
    key: str = ""
    random: Random = field(default_factory=SystemRandom, compare=False)
    missions: Callable[[], Sequence[Mission]] = field(default=tuple, compare=False)

    @property
    def scene(self) -> Scene:
        return self.top.scene

    @cached_property
    def actors(self) -> dict[str, Actor]:
        """The agents first. Anyone whose sheet has gone is left out, and so are their helpers."""
        team = {id_: None for id_, sheet in self.sheets.items() if not sheet.villain}
        cast = {n.id: self._as_marked(n) for n in self.scene.cast if self._is_whole(n)}
        return {
            id_: Actor(id_, self.rules, self._place_of(id_), self.sheets.get(id_), member)
            for id_, member in (team | cast).items()
        }

    def _is_whole(self, member: CastMember) -> bool:
        if not (member.item or member.is_ally):
            return bool(member.minion) or member.id in self.sheets
        leader = self.sheets.get(member.leader)
        return leader is not None and member.item in ("", *(item.id for item in leader.kit))

    def _as_marked(self, member: CastMember) -> CastMember:
        """A companion's stress is on their leader's sheet."""
        if not member.item:
            return member
        worn = wear.wear_of(self.sheets[member.leader], member.item)
        return member.but(stress=worn.stress.get(wear.LIVING_TRACK, 0))

    def _place_of(self, actor_id: str) -> Place:
        place = self.scene.places.get(actor_id, _UNPLACED)
        return place.but(is_away=True) if actor_id in self.top.in_disguise else place

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if not actor.place.is_away]

    def actor(self, actor_id: str) -> Actor:
        if actor_id not in self.actors:
            raise Refusal("Choose someone who is at the table.")
        return self.actors[actor_id]

    def played(self, actor_id: str) -> Actor:
        """Every move that is made for someone asks here."""
        actor = self.actor(actor_id)
        if not self.participant.plays(actor_id):
            raise Refusal(f"{actor.name} is not yours to play.")
        return actor

    def is_out(self, actor: Actor) -> bool:
        """Disgrace keeps nobody out of a fight."""
        is_social = self.scene.conflict and self.scene.conflict.arena is Arena.SOCIAL
        full = actor.full_tracks if is_social else actor.full_tracks - {Track.SOCIAL}
        return (actor.place.is_unconscious or bool(full)) and not actor.place.fights_on

    @property
    def standing(self) -> list[Actor]:
        return [actor for actor in self.present if not self.is_out(actor)]

    def throws_real_dice(self, actor_id: str) -> bool:
        return self.side_of(actor_id) in self.top.real_dice

    def side_of(self, actor_id: str) -> str:
        """An agent stands with their helpers, and anyone else is Control's."""
        actor = self.actors.get(actor_id)
        return leader_of(actor_id) if actor and actor.is_team else CONTROL

    def zone_of(self, actor: Actor) -> str:
        """Everyone starts in the first."""
        zones = self.scene.zones
        return actor.place.zone if actor.place.zone in zones else next(iter(zones), "")

    def zones_between(self, one: Actor, other: Actor) -> int:
        zones = self.scene.zones or ("",)
        return abs(zones.index(self.zone_of(one)) - zones.index(self.zone_of(other)))

    def against(self, actor: Actor) -> list[Actor]:
        """Those of the other side who are on their feet."""
        return [each for each in self.standing if each.is_team != actor.is_team]

    @property
    def open_events(self) -> list[AnyEvent]:
        return [each for each in self.top.events if each.is_open]

    @property
    def open_rolls(self) -> list[Roll]:
        return [each for each in self.open_events if isinstance(each, Roll)]

    def open_event(self, kind: type[_Event], event_id: str) -> _Event:
        for event in self.top.events:
            if event.id == event_id and isinstance(event, kind) and event.is_open:
                return event
        raise Refusal("That has already been settled.")

    def unused_id(self) -> str:
        """For a move that adds more than one event, peril or aspect."""
        taken = (*self.top.events, *self.scene.perils, *self.scene.aspects)
        ids = {each.id for each in taken}
        return next(id_ for number in count() if (id_ := f"{self.key}-{number}") not in ids)

    # Changes

    def with_top(self, **changes: Any) -> Self:
        return replace(self, top=self.top.but(**changes))

    def with_scene(self, **changes: Any) -> Self:
        return self.with_top(scene=self.scene.but(**changes))

    def with_place(self, actor_id: str, **changes: Any) -> Self:
        changed = self.scene.places.get(self.actor(actor_id).id, _UNPLACED).but(**changes)
        places = self.scene.places | {actor_id: changed}
        return self.with_scene(places={id_: n for id_, n in places.items() if n != _UNPLACED})

    def with_member(self, actor_id: str, **changes: Any) -> Self:
        def changed(member: CastMember) -> CastMember:
            return member.but(**changes) if member.id == actor_id else member

        return self.with_scene(cast=tuple(map(changed, self.scene.cast)))

    def with_sheet(self, actor_id: str, change: Callable[[Agent], Agent]) -> Self:
        """A minion has no sheet to change."""
        if actor_id not in self.sheets:
            return self
        return replace(self, sheets={**self.sheets, actor_id: change(self.sheets[actor_id])})

    def with_stress(self, actor_id: str, track: str, marked: int) -> Self:
        member, rules = self.actor(actor_id).member, self.rules
        if member and member.item:
            item = member.item
            mark = partial(wear.mark_stress, item_id=item, track=wear.LIVING_TRACK, rules=rules)
            return self.with_sheet(member.leader, partial(mark, marks=marked))
        if member and member.minion:
            return self.with_member(actor_id, stress=marked)
        return self.with_sheet(actor_id, lambda n: play.mark_stress(n, Track(track), marked, rules))

    def with_stunt_used(self, actor_id: str, take: str) -> Self:
        actor = self.actor(actor_id)
        if all(each.id != take for each in actor.sheet.stunts):
            return self
        if actor.member and actor.minion:
            return self.with_member(actor_id, used_stunts=(*actor.member.used_stunts, take))
        return self.with_sheet(actor_id, partial(play.mark_stunt_used, stunt_id=take, used=True))

    def with_event(self, event: AnyEvent) -> Self:
        """Replaces the one with its id, or adds it."""
        events = self.top.events
        if any(each.id == event.id for each in events):
            return self.with_top(events=tuple(event if n.id == event.id else n for n in events))
        return self.with_top(events=(*events, event))

    def with_news(self, event: AnyEvent, news: str) -> Self:
        """Adds to a settled event's outcome, as it now lies on the table."""
        settled = next(each for each in self.top.events if each.id == event.id)
        return self.with_event(settled.but(outcome=f"{settled.outcome} {news}".strip()))

    def told(self, actor: Actor, kind: Literal["stunt", "news"], text: str, outcome: str) -> Self:
        """Puts something before the table that needs no answer."""
        word = Offer(id=self.unused_id(), kind=kind, actor=actor.id, name=actor.name, text=text)
        return self.with_event(word.but(is_open=False, outcome=outcome))

    def with_fate(self, actor_id: str, change: int) -> Self:
        actor = self.actor(actor_id)
        if actor.fate + change < 0:
            raise Refusal(f"{actor.name} has no FATE to spend.")
        points = min(actor.fate + change, play.MOST_FATE)
        if actor.minion:
            return self.with_member(actor_id, fate=points)
        return self.with_sheet(actor_id, lambda sheet: play.set_fate(sheet, points))

    def with_pool(self, change: int) -> Self:
        if self.pool + change < 0:
            raise Refusal("Control’s pool has no FATE left.")
        return replace(self, pool=min(self.pool + change, play.MOST_FATE))
