"""Tonight's pack: everything that a night at the table needs, as one document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from swing.printing.agent_sheet import agent_data
from swing.printing.mission_sheet import Casts, mission_data
from swing.printing.photos import Photos
from swing.printing.press import Data, Paper, dateline, print_document
from swing.printing.team_sheet import team_data
from swing.rules.agents.agent import Agent
from swing.rules.careers.service import ending_asks_about_fate
from swing.rules.house.house_rules import HouseRules
from swing.rules.plots.plot import Act, Mission, Status


@dataclass(frozen=True)
class Pack:
    """The players see the `recap` and the `sheets`. The `team` and `missions` are Control's."""

    campaign: str
    session: str
    recap: str
    rules: HouseRules
    sheets: Sequence[Agent]
    team: Sequence[Agent]
    missions: Sequence[Mission]
    casts: Casts = field(default_factory=dict)
    photos: Photos = field(default_factory=dict)


def print_pack(pack: Pack, *, paper: Paper, today: date) -> bytes:
    rules = pack.rules
    running = sum(mission.status is Status.RUNNING for mission in pack.missions)
    data = {
        "title": " · ".join(filter(None, (pack.campaign, pack.session, "Tonight’s pack"))),
        "campaign": pack.campaign,
        "session": pack.session,
        "date": dateline(today),
        "recap": pack.recap,
        "sheets": [agent_data(agent, rules, today, pack.photos) for agent in pack.sheets],
        "team": team_data(pack.campaign, pack.team, rules, today, pack.photos),
        "missions": [
            mission_data(each, rules, pack.team, pack.casts, today) for each in pack.missions
        ],
        "to_tally": [_to_tally(mission) for mission in pack.missions],
        "asks_about_fate": ending_asks_about_fate(rules, others_running=running > 1),
    }
    return print_document("pack", data, paper=paper)


def _to_tally(mission: Mission) -> Data:
    """Locked acts are listed too, since tonight's play may unlock them."""
    acts = [
        {"number": number, "name": act.name, "clues": clues}
        for number, act in enumerate(mission.acts, start=1)
        if (clues := _clues_left(act))
    ]
    return {
        "name": mission.name,
        "acts": acts,
        "tracked": [act.name for act in mission.acts if act.stress],
        "ahead": [act.name for act in mission.acts[len(mission.unlocked) :]],
    }


def _clues_left(act: Act) -> list[Data]:
    return [
        {"name": clue.name, "worth": clue.stress, "times": times}
        for clue in act.clues
        if (times := act.times_left(clue))
    ]
