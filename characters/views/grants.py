"""Each stunt that grants kit, and the way to its workshop."""

from dataclasses import dataclass

from characters.viewer import AgentViewer
from swing.rules.basics.text import counted
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.kit.outfit import kit_held
from swing.rules.kit.stores import times_held


@dataclass(frozen=True)
class Workshop:
    name: str
    url: str
    tally: str


@dataclass(frozen=True)
class GrantLine:
    """With takes to spare it has a `draw`, for its one article, or else a `choice_url`."""

    key: str
    name: str
    first_take: str
    workshops: list[Workshop]
    spare: str
    draw: str = ""
    choice_url: str = ""


def tally(left: int, allowance: int) -> str:
    if left < 0:
        return f"{counted(-left, 'advance')} that no stunt pays for"
    return f"{left} of {counted(allowance, 'advance')} left" if allowance else ""


def _spare(grant: Grant) -> str:
    terms, takes = grant.terms, grant.spare_takes
    if not takes:
        return ""
    advances = terms.advances + (0 if terms.takes_part else terms.again * (takes - 1))
    offer = f"{terms.what} with {counted(advances, 'advance')}" if advances else terms.what
    if terms.for_issued:
        offer += ", or an advance on one that Control issues"
    times = f" ({takes} times)" if terms.takes_part and takes > 1 else ""
    return f"Grants {offer}{times}."


def grant_lines(viewer: AgentViewer) -> list[GrantLine]:
    agent = viewer.agent
    grants = grants_held(agent, viewer.rules)
    kit = kit_held(agent, viewer.rules) if grants else []
    lines = []
    for key, grant in grants.items():
        workshops = [
            Workshop(held.name, viewer.url("workshop", held.id), tally(held.left, held.allowance))
            for held in kit
            if held.id in grant.takes_on
        ]
        article = grant.terms.article
        # One that is already in the kit may be the one that is meant, so the player is asked.
        is_obvious = article and not times_held(agent, article)
        draw = f"{article}:1" if is_obvious else ""
        choice_url = f"{viewer.url('kit')}?stunt={key}#stores"
        first = next(taken.id for taken in agent.stunts if taken.key == key)
        lines.append(GrantLine(key, grant.name, first, workshops, _spare(grant), draw, choice_url))
    return lines
