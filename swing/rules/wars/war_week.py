"""A war as it stands this week: both sides, and what each has done so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Track
from swing.rules.organisations import figures
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.sheet import Organisation
from swing.rules.wars.efforts import still_standing
from swing.rules.wars.turns_taken import WarMove, WarTurn, move_id

SIDES = (0, 1)

Power = Organisation | Alliance


def enemy_of(side: int) -> int:
    return 1 - side


@dataclass(frozen=True)
class WarWeek:
    """`powers` has both sides and their members, by id. `exposed` sides have lost their Secrecy."""

    sides: tuple[str, str]
    powers: Mapping[str, Power]
    exposed: frozenset[int] = frozenset()
    moves: tuple[WarMove, ...] = ()

    def power(self, side: int) -> Power:
        return self.powers[self.sides[side]]

    def name(self, side: int) -> str:
        return self.power(side).known_as

    def members(self, side: int) -> dict[str, Organisation]:
        power = self.power(side)
        ids = power.members if isinstance(power, Alliance) else [self.sides[side]]
        return {id_: each for id_ in ids if isinstance(each := self.powers[id_], Organisation)}

    def fighters(self, side: int) -> dict[str, Organisation]:
        return still_standing(self.members(side))

    def attackers(self, side: int) -> dict[str, Organisation]:
        members = self.members(side).items()
        return {id_: each for id_, each in members if not figures.full_tracks(each)}

    def fighter(self, side: int, id_: str) -> Organisation:
        if organisation := self.fighters(side).get(id_):
            return organisation
        raise Refusal(f"That organisation is not fighting for {self.name(side)}.")

    @property
    def beaten(self) -> list[int]:
        return [side for side in SIDES if not self.fighters(side)]

    @property
    def loser(self) -> str:
        """The name of a side that is beaten, or blank."""
        return next(map(self.name, self.beaten), "")

    def is_secret(self, side: int) -> bool:
        has_secrecy = any(each.level("secrecy") for each in self.fighters(side).values())
        return has_secrecy and side not in self.exposed

    def move(self, side: int, turn: WarTurn) -> WarMove | None:
        return next((move for move in self.moves if move.id == move_id(side, turn)), None)

    def stress(self, side: int) -> dict[Track, int]:
        """An alliance's is that of all who have been in it."""
        power = self.power(side)
        ids = (
            [ally.id for ally in power.allies]
            if isinstance(power, Alliance)
            else [self.sides[side]]
        )
        sheets = [each for id_ in ids if isinstance(each := self.powers[id_], Organisation)]
        return {
            track: sum(figures.marked_stress(each, track) for each in sheets) for track in Track
        }

    def exposing(self, side: int) -> "WarWeek":
        return replace(self, exposed=self.exposed | {side})

    def with_powers(self, changed: Mapping[str, Power]) -> "WarWeek":
        return replace(self, powers={**self.powers, **changed})

    def with_move(self, move: WarMove) -> "WarWeek":
        by_id = {each.id: each for each in self.moves} | {move.id: move}
        return replace(self, moves=tuple(by_id.values()))
