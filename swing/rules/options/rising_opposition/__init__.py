"""Rising opposition: one rating for each act, which the team can wear down if they have time."""

from collections.abc import Iterable, Mapping

from swing.rules.basics.problems import Problem
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition import bands, checking, legwork, ratings, requests
from swing.rules.options.rising_opposition.ledger import RisingOppositionBase
from swing.rules.plots.plot import Mission
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Tabletop


class RisingOpposition(RisingOppositionBase):
    name = "Rising opposition"
    summary = (
        "Each act has one rating, which is its usual difficulty and climbs toward the climax. "
        "Legwork and a plan wear it down, against a deadline."
    )
    source = "GURPS Action 2"
    plot_assumption = (
        "A clue with no difficulty of its own takes its act’s opposition rating as it stands, "
        "with no more legwork."
    )
    blank_difficulty = "The act’s rating"

    def tables(self, rules: HouseRules) -> Mapping[str, list[tuple[str, ...]]]:
        return {
            "results": [
                ("The roll", "The rating"),
                *((words, ladder.signed(change)) for words, change in legwork.results(rules)),
            ],
            "requests": [
                ("Request", "Difficulty", "What comes"),
                *((n.name, ladder.rung(n.difficulty(rules)), n.granted) for n in requests.REQUESTS),
            ],
            "bands": [
                ("Band", "Distance", "To shots"),
                *((n.name, n.distances, ladder.signed(n.modifier(rules))) for n in bands.BANDS),
            ],
        }

    def roll_parts(self, stage: Stage, roll: Roll) -> tuple[Stage, Roll]:
        return stage, bands.with_range(stage, roll)

    def roll_accepted(self, stage: Stage, roll: Roll) -> Stage:
        return requests.answer(legwork.settle(stage, roll), roll)

    def usual_difficulty(self, stage: Stage) -> int | None:
        current = ratings.current_act_at(stage)
        return current.rating.value if current else None

    def as_played(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Mission:
        return ratings.with_ratings(mission, self.state_in(top), rules)

    def plot_notes(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Iterable[Problem]:
        return checking.notes_on(mission, self.state_in(top), rules)


RISING_OPPOSITION = RisingOpposition()
