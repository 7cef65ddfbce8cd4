"""Whether each sheet in a campaign's file can be shown and played. It need not be legal."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from campaigns.exchange.campaign_file.new_ids import AN_ID
from swing.formats.agent_shape import AgentFile, ConditionPart
from swing.formats.agents import agent_file_data
from swing.formats.documents import LARGEST_FIGURE
from swing.formats.file_shape import StoryPart
from swing.formats.organisation_shape import OrganisationFile
from swing.formats.organisations import organisation_file_data
from swing.formats.reading import Unreadable, in_shape
from swing.rules.agents.agent import Agent, Ailment, Condition
from swing.rules.agents.items import MOST_ITEMS
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.condition.healing import MOST_DAYS
from swing.rules.condition.play import MOST_FATE
from swing.rules.creation.review import review
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.recalls import Recalled
from swing.rules.mechanics.harm import LONGEST_TRACK, Track
from swing.rules.mechanics.odds import FACES, Dice
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.opponent import Sheet, dials
from swing.rules.organisations.alliance import Alliance
from swing.rules.sessions.reckoning import Harm, Reckoning
from swing.rules.sessions.situation import FateAndHarm
from swing.rules.wars.turns_taken import WarMove
from swing.rules.wars.war_week import SIDES, Power

_AGENTS_SLOT = re.compile(r"section|past|cover|free-[1-9][0-9]{0,2}")
_OPPONENTS_SLOT = re.compile(r"aspect-[1-9][0-9]{0,2}")
# The ids on a sheet go in addresses.
SLUG = re.compile(r"[-a-zA-Z0-9_]{1,100}")


def require(condition: bool, place: str, fault: str) -> None:
    if not condition:
        raise Unreadable(f"“{place}” {fault}.")


def _check_each(place: str, texts: Iterable[str], pattern: re.Pattern[str], what: str) -> None:
    for text in texts:
        require(bool(pattern.fullmatch(text)), place, f"has “{text[:40]}”, which is not {what}")


def check_ids(place: str, ids: Iterable[str]) -> None:
    _check_each(place, ids, AN_ID, "a UUID")


@contextmanager
def _trying(place: str) -> Iterator[None]:
    """The rules trust a stored sheet, and look its keys up without asking."""
    try:
        yield
    except Unreadable as fault:
        raise Unreadable(f"In “{place}”: {fault}") from None
    except (LookupError, Refusal) as fault:
        raise Unreadable(f"“{place}” names something unknown: {str(fault)[:80]}") from None


def _check_name(place: str, name: str) -> None:
    require(0 < len(name) <= LONGEST_LINE, place, f"needs a name of 1 to {LONGEST_LINE} characters")


def check_character(place: str, agent: Agent, rules: HouseRules, *, is_villain: bool) -> None:
    place = f"{place}.sheet"
    require(agent.villain == is_villain, f"{place}.villain", f"should be {str(is_villain).lower()}")
    _check_name(place, agent.known_as)
    _check_each(f"{place}.aspects", [*agent.aspects, *agent.secret_aspects], _AGENTS_SLOT, "a slot")
    advances = (fitted.id for item in agent.kit for fitted in item.advances)
    own = [taken.id for taken in agent.stunts] + [item.id for item in agent.kit]
    _check_each(place, [*own, *advances], SLUG, "a plain id")
    require(set(agent.condition.stress) == set(Track), f"{place}.condition.stress", "lacks a track")
    with _trying(place):
        # The agent's own file knows the limit of each figure and text.
        in_shape(agent_file_data(agent, rules), AgentFile)
        compile_dossier(agent, rules)
        review(agent, rules)


def check_ailments(place: str, ailments: Iterable[Ailment]) -> None:
    with _trying(place):
        in_shape({"ailments": [each.model_dump(mode="json") for each in ailments]}, ConditionPart)


def check_recalled(place: str, recalled: Sequence[Recalled], rules: HouseRules) -> None:
    """Each may go back on a sheet."""
    for first in range(0, len(recalled), MOST_ITEMS):
        gadgets = recalled[first : first + MOST_ITEMS]
        kit = tuple(each.item.but(stunts=()) for each in gadgets)
        worn = Condition(wear={each.item.id: each.wear for each in gadgets})
        check_character(place, Agent(kit=kit, condition=worn), rules, is_villain=False)


def check_reckoning(place: str, night: Reckoning) -> None:
    """A correction may put any of its figures back on a sheet."""
    found = night.found
    agents = (*found.agents, *found.refresh, *night.harm)
    check_ids(place, (*agents, *found.missions, *night.earned_in, *night.outcomes))
    require(night.days <= MOST_DAYS, f"{place}.days", f"should be at most {MOST_DAYS}")
    require(found.pool <= LARGEST_FIGURE, f"{place}.found.pool", "is far too large a number")
    for each in found.agents.values():
        check_ailments(f"{place}.found", each.ailments)
    sheets: list[FateAndHarm | Harm] = [*found.agents.values(), *night.harm.values()]
    fates = [*found.refresh.values(), *(each.fate or 0 for each in sheets)]
    require(max(fates, default=0) <= MOST_FATE, place, f"has more than {MOST_FATE} FATE")
    stress = (marked for each in sheets for marked in each.stress.values())
    require(max(stress, default=0) <= LONGEST_TRACK, place, "has more stress than a track holds")


def check_organisation(place: str, power: Power | None) -> None:
    if power is None:
        return
    _check_name(place, power.known_as)
    if isinstance(power, Alliance):
        for each in (power.cohesion, *(ally.cohesion for ally in power.allies)):
            require(0 <= each.left <= each.track.value <= 200, place, "has an impossible Cohesion")
        return
    place = f"{place}.sheet"
    _check_each(f"{place}.aspects", power.aspects, _OPPONENTS_SLOT, "a slot")
    ids = [rating.id for rating in power.skills] + [holding.id for holding in power.holdings]
    _check_each(place, ids, SLUG, "a plain id")
    with _trying(place):
        in_shape(organisation_file_data(power), OrganisationFile)


def check_opponent(place: str, sheet: Sheet, rules: HouseRules) -> None:
    _check_name(place, sheet.known_as)
    if not isinstance(sheet, Hazard):
        _check_each(f"{place}.aspects", sheet.aspects, _OPPONENTS_SLOT, "a slot")
    with _trying(place):
        figures = dials(sheet)
    for dial in figures:
        require(abs(dial.value) <= LONGEST_TRACK, place, f"has an impossible {dial.name}")
    with _trying(place):
        card_for(sheet, rules)


def check_picture(place: str, story: StoryPart, keys: Collection[str]) -> None:
    is_there = story.picture is None or story.picture in keys
    require(is_there, f"{place}.picture", "should be the key of one of the “pictures”")


def check_dice(place: str, dice: Dice | None, blue: int | None = None) -> None:
    faces = [*([dice.white, dice.red] if dice else []), *([] if blue is None else [blue])]
    require(all(face in FACES for face in faces), place, "has a die that is not from 1 to 6")


def check_move(place: str, move: WarMove) -> None:
    require(move.side in SIDES, f"{place}.side", "should be 0 or 1")
    for roll in filter(None, (move.roll, move.defence)):
        check_dice(place, roll.dice)
    check_ids(place, (aim.target for aim in (move.hit, move.mend) if aim))
