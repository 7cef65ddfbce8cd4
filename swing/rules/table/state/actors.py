"""Whoever can roll: an agent, a villain, a henchman, a squad of goons or somebody's helper."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, cast

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, Condition
from swing.rules.agents.held_stunts import effects_held
from swing.rules.agents.items import Item
from swing.rules.agents.skills import open_skills
from swing.rules.catalogue.roll_effects import Initiative
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena, book_tables, group_bonus
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.table.state.events import Term
from swing.rules.table.state.knacks import Knack, knacks_of
from swing.rules.table.state.tabletop import CastMember, Place

GROUP = "group"

_Effect = TypeVar("_Effect")


@dataclass(frozen=True, eq=False)
class Actor:
    """All but agents are a `member` of the cast. Only agents and villains have `own_sheet`."""

    id: str
    rules: HouseRules
    place: Place
    own_sheet: Agent | None
    member: CastMember | None = None

    @cached_property
    def name(self) -> str:
        return self.member.name if self.member else self.sheet.known_as

    @cached_property
    def is_agent(self) -> bool:
        return self.member is None

    @cached_property
    def is_team(self) -> bool:
        """An agent, or one of their helpers."""
        return self.member is None or self.member.is_ally

    @property
    def follows(self) -> str:
        """The leader whose side they cannot leave."""
        return self.member.leader if self.member and self.member.stays_close else ""

    @property
    def is_a_squad(self) -> bool:
        return isinstance(self.minion, Goons)

    @cached_property
    def minion(self) -> Henchman | Goons | None:
        return self.member.minion if self.member else None

    @cached_property
    def sheet(self) -> Agent:
        """A minion has a stand-in, so that its stunts and kit work as anyone's do."""
        member = self.member
        if not (member and member.minion):
            assert self.own_sheet
            return self.own_sheet
        carried = filter(None, (member.weapon, member.armour, member.vehicle))
        return Agent(
            aspects=member.minion.aspects,
            stunts=member.minion.stunts,
            kit=tuple(Item(id=key, key=key) for key in carried),
            condition=Condition(used_stunts=member.used_stunts),
        )

    @cached_property
    def kit(self) -> list[HeldItem]:
        return kit_held(self.sheet, self.rules)

    @cached_property
    def _knacks(self) -> list[Knack[object]]:
        return list(knacks_of(self.sheet, self.kit, self.rules))

    def knacks(self, kind: type[_Effect]) -> list[Knack[_Effect]]:
        return [cast(Knack[_Effect], n) for n in self._knacks if isinstance(n.effect, kind)]

    @cached_property
    def fate(self) -> int:
        return self.member.fate if self.member and self.minion else figures.fate(self.sheet)

    @property
    def swing_dice(self) -> int:
        return self.sheet.condition.swing_dice

    @property
    def has_a_say(self) -> bool:
        """Whether a roll waits for them to accept it. With nothing to spend, a foe need not."""
        return self.is_team or bool(self.fate or self.swing_dice)

    @cached_property
    def levels(self) -> Mapping[str, int]:
        """By skill. One that is missing is at +0."""
        minion = self.minion
        if minion is None:
            return self.sheet.skills
        by_arena = {minion.arena: minion.quality} if isinstance(minion, Goons) else minion.arenas
        arenas = book_tables().arena_of_skill
        usual = {
            key: minion.quality
            if key in minion.skills or skill.name in minion.skills
            else by_arena.get(arenas.get(key, Arena.MENTAL), 0)
            for key, skill in self.rules.skills.items()
        }
        return usual | self.member.levels if self.member else usual

    def level(self, skill: str) -> int:
        return self.levels.get(skill, 0)

    @cached_property
    def skills(self) -> tuple[tuple[str, str, int], ...]:
        """The key, name and level of each that they can roll."""
        opened = open_skills(self.sheet, self.rules)
        # The opposition can have a skill without the stunt that would open it for an agent.
        listed = self.minion.skills if self.minion else self.sheet.skills
        return tuple(
            (key, skill.name, self.level(key))
            for key, skill in self.rules.skills.items()
            if key in opened or key in listed or skill.name in listed
        )

    def can_roll(self, skill: str) -> bool:
        return any(key == skill for key, _, _ in self.skills)

    @cached_property
    def quickness(self) -> list[Initiative]:
        """The stunts that always bear on their initiative."""
        held = effects_held(self.sheet, Initiative, self.rules)
        return [effect for _, effect in held if not (effect.when or effect.costs_fate)]

    def best_of(self, skills: tuple[str, ...]) -> str:
        return max(skills, key=self.level)

    def terms_for(self, skill: str) -> tuple[Term, ...]:
        level = Term(id="skill", source=self.rules.skill_name(skill), amount=self.level(skill))
        # Gas and poison are borne by each alone.
        is_shared = self.is_a_squad and skill != "endurance"
        if is_shared and (bonus := group_bonus(self.left_standing)):
            return level, Term(id=GROUP, source=f"{self.left_standing} together", amount=bonus)
        return (level,)

    @cached_property
    def _circles(self) -> dict[str, int]:
        return {each: figures.stress_track(self.sheet, each, self.rules).value for each in Track}

    @cached_property
    def _marked(self) -> dict[str, int]:
        return {each: figures.marked_stress(self.sheet, each, self.rules) for each in Track}

    def circles(self, track: str) -> int:
        """A minion has the one track, for every kind of harm."""
        if self.minion is None:
            return self._circles[track]
        return self.minion.count if isinstance(self.minion, Goons) else self.minion.stress

    def marked(self, track: str) -> int:
        return self.member.stress if self.member and self.minion else self._marked[track]

    @property
    def left_standing(self) -> int:
        return self.circles(Track.PHYSICAL) - self.marked(Track.PHYSICAL)

    def is_full(self, track: str) -> bool:
        return bool(marked := self.marked(track)) and marked >= self.circles(track)

    @cached_property
    def full_tracks(self) -> frozenset[Track]:
        return frozenset(filter(self.is_full, Track))
