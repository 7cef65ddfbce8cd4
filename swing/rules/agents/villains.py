"""How a villain differs from an agent: no budgets, and no place in SWING."""

from collections.abc import Iterator

from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.basics.problems import Breach, Problem
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

# These keep a sheet to a size that pages and printers can manage. They are not budgets.
MOST_ASPECTS = 20
MOST_STUNTS = 20
USUAL_ASPECTS = 5


def rules_for_villains(rules: HouseRules) -> HouseRules:
    """The table's own skills and stunts, without the limits that it puts on players."""
    return rules.but(
        highest_skill=ladder.TOP, stunt_count=MOST_STUNTS, consent="always", banned_stunts=()
    )


def villain_problems(villain: Agent) -> Iterator[Problem]:
    """What stands in place of an agent's identity and budgets."""
    if not villain.name:
        yield Problem("no_name", "identity.name", "Give the villain a name.")
    yield from _agents_belongings(villain)
    yield from _overflow("aspects", len(villain.aspects), MOST_ASPECTS, "Clear")
    yield from _overflow("stunts", len(villain.stunts), MOST_STUNTS, "Drop")


def _agents_belongings(villain: Agent) -> Iterator[Breach]:
    has_career = villain.ledger or villain.session_points or villain.sessions_played
    belongings = [
        ("identity.section", "section", villain.section is not None),
        ("identity.cover_section", "cover section", villain.cover_section is not None),
        ("identity.player", "player", villain.player),
        ("identity.commission", "commission", villain.commissioned),
        *((f"aspects.{slot}", f"{slot} aspect", slot in villain.aspects) for slot in FIXED_SLOTS),
        ("aspects.secret", "aspects marked secret", villain.secret_aspects),
        ("ledger", "advancement", has_career),
    ]
    for place, thing, is_there in belongings:
        if is_there:
            message = f"A villain has no {thing}."
            yield Breach("agents_only", place, message)


def _overflow(things: str, count: int, most: int, remove: str) -> Iterator[Breach]:
    if count > most:
        limit = f"A villain’s sheet holds {most} {things}."
        yield Breach(
            f"too_many_{things}",
            things,
            f"{limit} {remove} {count - most}.",
            refusal=f"{limit} {remove} another first.",
            excess=count - most,
        )
