"""Who may be allied with whom, and who may be at war."""

from collections.abc import Iterable, Mapping

from swing.rules.basics.problems import Refusal
from swing.rules.organisations.alliance import Alliance


def check_loyalties(
    names: Mapping[str, str], alliances: Mapping[str, Alliance], wars: Iterable[tuple[str, str]]
) -> None:
    """Refuses a state of affairs that cannot be. Each war is the ids of its sides."""
    alliance_of: dict[str, str] = {}
    for id_, alliance in alliances.items():
        for member in alliance.members:
            if member in alliance_of:
                held = names[alliance_of[member]]
                raise Refusal(f"{names[member]} is in {held}. It must leave that first.")
            alliance_of[member] = id_

    fought = set()
    for sides in wars:
        first, second = (names[side] for side in sides)
        camps = {alliance_of.get(side, side) for side in sides}
        if sides[0] == sides[1]:
            raise Refusal(f"{first} cannot fight itself. Choose two sides.")
        if len(camps) == 1:
            raise Refusal(f"{first} and {second} cannot be both allied and at war.")
        if frozenset(sides) in fought:
            raise Refusal(f"{first} and {second} are already at war.")
        fought.add(frozenset(sides))
