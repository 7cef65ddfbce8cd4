"""The choices on the form that records a finished mission's damage."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import QueryDict

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Mission
from campaigns.organisations.models import Organisation, Week
from campaigns.organisations.selectors.opposition import alliance_of, find_organisation, members_of
from campaigns.organisations.selectors.wars import open_weeks, with_sides
from swing.rules.plots.plot import Status
from swing.rules.wars.turns_taken import WarTurn, move_id
from swing.rules.wars.war_week import SIDES, enemy_of

_USUAL_STRESS = 2


@dataclass(frozen=True)
class Opening:
    """An attack in this week of some war, which the agents' side, `friend`, makes or meets."""

    war: UUID
    week: int
    attacker: int
    friend: Organisation
    role: str
    is_taken: bool

    @property
    def value(self) -> str:
        return f"{self.war}/{self.week}/{self.attacker}"

    @property
    def words(self) -> str:
        return f"The {self.role} of {self.friend} in week {self.week}"


def _openings(viewer: Viewer, week: Week, enemies: set[Organisation]) -> Iterator[Opening]:
    war = with_sides(viewer, week.war)
    sides, made = (war.first, war.second), {move["id"] for move in week.moves}
    for theirs in (side for side in SIDES if sides[side] in enemies):
        ours = enemy_of(theirs)
        for attacker, role in ((ours, "attack"), (theirs, "defence")):
            is_taken = move_id(attacker, WarTurn.ATTACK) in made
            yield Opening(war.id, week.number, attacker, sides[ours], role, is_taken)


def _within_reach(viewer: Viewer, side: Organisation) -> list[Organisation]:
    """Damage meant for an alliance that has since collapsed falls on those who were in it."""
    if not (side.is_alliance and side.alliance.has_collapsed):
        return members_of(viewer, side)
    former = (find_organisation(viewer, ally.id) for ally in side.alliance.allies)
    return [row for row in former if row]


def _aim(
    victims: list[Organisation], likely: list[Organisation], chosen: QueryDict
) -> dict[str, Any]:
    named = [row for row in victims if str(row.id) == chosen.get("target")]
    target = next(iter(named + likely + victims), None)
    skills = [each for each in target.organisation.skills if each.level] if target else []
    return {
        "victims": [(row.id, row.name) for row in victims],
        "target": target and target.id,
        "skills": [("", "None"), *sorted((rating.id, rating.name) for rating in skills)],
    }


def debrief_context(
    viewer: Viewer, mission: Mission, against: Organisation, chosen: QueryDict
) -> dict[str, Any]:
    """The victim and the stress follow what the mission stands as, and the skills the victim."""
    alliance = alliance_of(viewer, against)
    enemies = {against, alliance or against}
    weeks = open_weeks(viewer).select_related("war")
    openings = [each for week in weeks for each in _openings(viewer, week, enemies)]
    sides = [against, alliance or against, *(each.friend for each in openings)]
    victims = list(dict.fromkeys(row for side in sides for row in _within_reach(viewer, side)))
    defences = [n for n in openings if n.role == "defence" and n.value == chosen.get("stands_as")]
    defended = [row for each in defences for row in members_of(viewer, each.friend)]
    free = [each for each in openings if not each.is_taken]
    is_won = mission.status == Status.WON
    gets_through = not is_won if defences else is_won
    return {
        "openings": openings,
        "choices": [*((each.value, each.words) for each in free), ("", "No part of a war")],
        "suggested": next((each.value for each in free if each.role == "attack"), ""),
        "track": chosen.get("track"),
        "levels": chosen.get("levels", 1),
        "stress": chosen.get("stress", _USUAL_STRESS if gets_through else 0),
        **_aim(victims, defended, chosen),
        "alliance": alliance and alliance.name,
        "plotters": [
            (row.id, row.name, is_won and against in (row, alliance))
            for row in (members_of(viewer, alliance) if alliance else ())
        ],
    }
