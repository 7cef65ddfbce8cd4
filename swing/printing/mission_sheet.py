"""A mission on paper: the whole plot for Control, and a briefing for the players."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType

from swing.printing.cards import deck_data, mentions, once_each
from swing.printing.passages import COLUMN_WIDTH, for_control, for_players
from swing.printing.pictures import Album, no_album
from swing.printing.press import Data, Paper, dateline, print_document
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.opposition.cards import OpponentCard
from swing.rules.plots.case_file import CaseFile, KnownAct
from swing.rules.plots.plot import Act, Clue, Mission, PreparedScene
from swing.rules.plots.plot_check import assumptions_under, best_attempt, chance_to_fill

# Who and what appears in each act, by the act's id.
Casts = Mapping[str, Sequence[OpponentCard]]


def print_mission(
    mission: Mission,
    rules: HouseRules,
    *,
    team: Sequence[Agent] = (),
    casts: Casts = MappingProxyType({}),
    against: str = "",
    album: Album = no_album,
    paper: Paper,
    today: date,
) -> bytes:
    """With a `team`, each roll names the best agent for it and gives the odds."""
    data = mission_data(mission, rules, team, casts, today) | {"against": against}
    return print_document("mission_sheet", data, paper=paper, album=album)


def print_briefing(case: CaseFile, *, paper: Paper, today: date, album: Album = no_album) -> bytes:
    briefing = {
        "title": f"{case.name} · Mission briefing",
        "name": case.name,
        "date": dateline(today),
        "outcome": case.status.value if case.status.is_over else "",
        "briefing": for_players(case.briefing),
        "acts": [known_act_data(act) for act in case.acts],
    }
    return print_document("briefing", briefing, paper=paper, album=album)


def mission_data(
    mission: Mission, rules: HouseRules, team: Sequence[Agent], casts: Casts, today: date
) -> Data:
    cast_of = {act.id: casts.get(act.id, ()) for act in mission.acts}
    acts = [
        _act(mission, act, rules, team)
        | {"state": _state(act, mission), "cast": mentions(cast_of[act.id])}
        for act in mission.acts
    ]
    return {
        "title": f"{mission.name} · Mission file",
        "name": mission.name,
        "date": dateline(today),
        "status": mission.status.capitalize(),
        "briefing": for_control(mission.briefing),
        "notes": for_control(mission.notes),
        "against": "",
        "acts": acts,
        "deck": deck_data(mission.name, once_each(cast_of.values()), today),
        "assumptions": assumptions_under(rules) if team else "",
    }


def _state(act: Act, mission: Mission) -> str:
    if act.is_complete:
        return "Skipped" if act.stress and act.was_skipped else "Done"
    if all(act.id != reached.id for reached in mission.unlocked):
        return "Locked"
    return "Current act" if act == mission.current_act and not mission.status.is_over else ""


def _act(mission: Mission, act: Act, rules: HouseRules, team: Sequence[Agent]) -> Data:
    chance = chance_to_fill(act, team) if team and not act.is_complete else None
    handouts = dict(mission.handouts)

    def clues_in(scene: PreparedScene | None) -> list[Data]:
        return [
            _clue(clue, act, rules, team) | {"handout": handouts.get(clue.handout, "")}
            for clue in act.clues_in(scene)
        ]

    return {
        "name": act.name,
        "circles": act.stress,
        "filled": act.filled,
        "shown": act.shown,
        "chance": "" if chance is None else percent(chance),
        "notes": for_control(act.notes),
        "clues": clues_in(None),
        "scenes": [_scene(each, handouts) | {"clues": clues_in(each)} for each in act.scenes],
    }


def _scene(scene: PreparedScene, handouts: Mapping[str, str]) -> Data:
    lines = {
        "Place": scene.place,
        "Aspects": scene.aspects,
        "Zones": scene.zones,
        "Cast": scene.cast,
        "Handouts": "; ".join(handouts[id_] for id_ in scene.handouts),
    }
    return {
        "name": scene.name,
        "played": scene.played,
        "text": for_control(scene.text),
        "lines": [[label, for_control(words)] for label, words in lines.items() if words],
    }


def _clue(clue: Clue, act: Act, rules: HouseRules, team: Sequence[Agent]) -> Data:
    return {
        "name": clue.name,
        "worth": clue.stress,
        "times": clue.times,
        "found": clue.times - act.times_left(clue),
        "skill": rules.skill_name(clue.skill),
        "difficulty": ladder.rung(clue.difficulty),
        "best": _best(clue, team),
        "learned": for_control(clue.learned, COLUMN_WIDTH),
        "notes": for_control(clue.notes, COLUMN_WIDTH),
    }


def _best(clue: Clue, team: Sequence[Agent]) -> str:
    attempt = best_attempt(clue, team) if team else None
    if attempt is None:
        return ""
    if attempt.agent is None:
        return "Nobody can roll this"
    return f"{attempt.agent.known_as} ({ladder.signed(attempt.level)}): {percent(attempt.chance)}"


def known_act_data(act: KnownAct) -> Data:
    return {
        "name": act.name,
        "circles": act.circles,
        "filled": act.filled,
        "findings": [
            {
                "name": finding.name,
                "learned": for_players(finding.learned, COLUMN_WIDTH),
                "finders": finding.finders,
            }
            for finding in act.findings
        ],
    }
