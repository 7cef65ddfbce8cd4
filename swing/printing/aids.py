"""The players' aid and Control's screen. Each panel is an entry of the reference."""

from collections.abc import Sequence
from datetime import date

from swing.printing.press import Data, Paper, print_document
from swing.printing.team_sheet import team_data
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules

# Each setting that differs from the book's, with its value.
Settings = Sequence[tuple[str, str]]


def print_players_aid(
    campaign: str, columns: Sequence[Sequence[Data]], settings: Settings, *, paper: Paper
) -> bytes:
    data = _heading(campaign, "Players’ aid") | {"columns": columns, "settings": settings}
    return print_document("players_aid", data, paper=paper)


def print_screen(
    campaign: str,
    leaves: Sequence[Sequence[Data]],
    settings: Settings,
    team: Sequence[Agent],
    rules: HouseRules,
    *,
    paper: Paper,
    today: date,
) -> bytes:
    data = team_data(campaign, team, rules, today) | _heading(campaign, "Control’s screen")
    return print_document("screen", data | {"leaves": leaves, "settings": settings}, paper=paper)


def _heading(campaign: str, name: str) -> Data:
    return {"title": " · ".join(filter(None, (campaign, name))), "campaign": campaign}
