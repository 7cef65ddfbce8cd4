"""The story so far, as a bound report."""

from dataclasses import asdict
from datetime import date

from swing.printing.files import file_data, thread_data
from swing.printing.mission_sheet import known_act_data
from swing.printing.passages import for_control, for_players
from swing.printing.photos import Photos, photo_data
from swing.printing.pictures import Album, no_album
from swing.printing.press import Data, Paper, dateline
from swing.printing.volumes import print_in_volumes
from swing.rules.agents.agent import Agent
from swing.rules.sessions.story import Story, StoryMission, StorySession

_DIVISIBLE = {
    "episodes",
    "cases",
    "acts",
    "findings",
    "exhibits",
    "organisations",
    "people",
    "team",
    "accounts",
    "files",
    "threads",
}


def print_story(
    story: Story, photos: Photos, *, paper: Paper, today: date, album: Album = no_album
) -> bytes:
    data = {
        "title": f"{story.campaign} · The story so far",
        "campaign": story.campaign,
        "date": dateline(today),
        "has_notes": any(episode.notes for episode in story.episodes),
        "team": [_agent(each, photos, retired=False) for each in story.team]
        + [_agent(each, photos, retired=True) for each in story.retired],
        "episodes": [_episode(each) for each in story.episodes],
        "cases": [_case(each) for each in story.cases],
        "organisations": [asdict(each) for each in story.organisations],
        "people": [asdict(each) for each in story.people],
        "files": list(map(file_data, story.files)),
        "threads": list(map(thread_data, story.threads)),
    }
    return print_in_volumes("story", data, divisible=_DIVISIBLE, paper=paper, album=album)


def _agent(agent: Agent, photos: Photos, *, retired: bool) -> Data:
    photo = photo_data(agent, photos)
    return {"name": agent.known_as, "concept": agent.concept, "photo": photo, "retired": retired}


def _episode(episode: StorySession) -> Data:
    return {
        "name": episode.name,
        "on": dateline(episode.on),
        "present": episode.present,
        "recap": for_players(episode.recap),
        "notes": for_control(episode.notes),
        "accounts": [{"by": each.by, "text": for_players(each.text)} for each in episode.accounts],
    }


def _case(case: StoryMission) -> Data:
    return {
        "name": case.file.name,
        "outcome": case.outcome,
        "briefing": for_players(case.file.briefing),
        "acts": [known_act_data(act) for act in case.file.acts if act.findings],
        "exhibits": [
            {"name": each.name, "passages": for_players(each.markdown)} for each in case.exhibits
        ],
    }
