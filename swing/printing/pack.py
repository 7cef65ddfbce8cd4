"""Tonight's pack: everything that a night at the table needs, as one document."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from swing.printing.agent_sheet import agent_data
from swing.printing.files import file_data, thread_data
from swing.printing.mission_sheet import Casts, mission_data
from swing.printing.passages import for_players
from swing.printing.photos import Photos
from swing.printing.pictures import Album, no_album
from swing.printing.press import Data, Paper, dateline, print_document
from swing.printing.team_sheet import team_data
from swing.rules.agents.agent import Agent
from swing.rules.careers.service import ending_asks_about_fate
from swing.rules.house.house_rules import HouseRules
from swing.rules.plots.plot import Act, Mission, Status
from swing.rules.sessions.story import StoryFile, StoryThread

_MOST_ALIASES = 3


@dataclass(frozen=True)
class WhosWho:
    """Some of the people whom the whole team knows, and some of its open threads."""

    people: Sequence[StoryFile] = ()
    people_known: int = 0
    threads: Sequence[StoryThread] = ()
    threads_open: int = 0


@dataclass(frozen=True)
class NamedFiles:
    """Of the `count` files that tonight's missions name, those that there is room for."""

    files: Sequence[StoryFile] = ()
    count: int = 0


@dataclass(frozen=True)
class Pack:
    """The players see the `recap`, the `whos_who` and the `sheets`. The rest is Control's."""

    campaign: str
    session: str
    recap: str
    rules: HouseRules
    sheets: Sequence[Agent]
    team: Sequence[Agent]
    missions: Sequence[Mission]
    casts: Casts = field(default_factory=dict)
    photos: Photos = field(default_factory=dict)
    whos_who: WhosWho = field(default_factory=WhosWho)
    named: NamedFiles = field(default_factory=NamedFiles)
    sheets_have_secrets: bool = False


def print_pack(pack: Pack, *, paper: Paper, today: date, album: Album = no_album) -> bytes:
    rules = pack.rules
    running = sum(mission.status is Status.RUNNING for mission in pack.missions)
    data = {
        "title": " · ".join(filter(None, (pack.campaign, pack.session, "Tonight’s pack"))),
        "campaign": pack.campaign,
        "session": pack.session,
        "date": dateline(today),
        "recap": for_players(pack.recap),
        "whos_who": _whos_who(pack.whos_who),
        "sheets": [
            agent_data(agent, rules, today, pack.photos, with_secrets=pack.sheets_have_secrets)
            for agent in pack.sheets
        ],
        "team": team_data(pack.campaign, pack.team, rules, today, pack.photos),
        "missions": [
            mission_data(each, rules, pack.team, pack.casts, today) for each in pack.missions
        ],
        "files": [
            file_data(each, with_secrets=True) | {"is_known": each.is_known}
            for each in pack.named.files
        ],
        "files_named": pack.named.count,
        "to_tally": [_to_tally(mission) for mission in pack.missions],
        "asks_about_fate": ending_asks_about_fate(rules, others_running=running > 1),
    }
    return print_document("pack", data, paper=paper, album=album)


def _whos_who(chosen: WhosWho) -> Data:
    in_brief = (
        replace(each, aliases=each.aliases[:_MOST_ALIASES], aspects="", text="")
        for each in chosen.people
    )
    return {
        "people": list(map(file_data, in_brief)),
        "people_known": chosen.people_known,
        "threads": list(map(thread_data, chosen.threads)),
        "threads_open": chosen.threads_open,
    }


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
