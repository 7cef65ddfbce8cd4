"""The story so far, as a bound report."""

from dataclasses import asdict
from datetime import date
from functools import partial

from swing.printing.passages import passages_data
from swing.printing.photos import Photos, photo_data
from swing.printing.press import Data, Paper, dateline
from swing.printing.volumes import print_in_volumes
from swing.rules.agents.agent import Agent
from swing.rules.sessions.story import Story, StoryMission

_DIVISIBLE = {
    "episodes",
    "cases",
    "acts",
    "findings",
    "exhibits",
    "organisations",
    "people",
    "team",
}


def print_story(story: Story, photos: Photos, *, paper: Paper, today: date) -> bytes:
    data = {
        "title": f"{story.campaign} · The story so far",
        "campaign": story.campaign,
        "date": dateline(today),
        "has_notes": any(episode.notes for episode in story.episodes),
        "team": [_agent(each, photos, retired=False) for each in story.team]
        + [_agent(each, photos, retired=True) for each in story.retired],
        "episodes": [asdict(each) | {"on": dateline(each.on)} for each in story.episodes],
        "cases": [_case(each) for each in story.cases],
        "organisations": [asdict(each) for each in story.organisations],
        "people": [asdict(each) for each in story.people],
    }
    return print_in_volumes("story", data, divisible=_DIVISIBLE, paper=paper)


def _agent(agent: Agent, photos: Photos, *, retired: bool) -> Data:
    photo = photo_data(agent, photos)
    return {"name": agent.known_as, "concept": agent.concept, "photo": photo, "retired": retired}


def _case(case: StoryMission) -> Data:
    return {
        "name": case.file.name,
        "outcome": case.outcome,
        "briefing": case.file.briefing,
        "acts": [asdict(act) for act in case.file.acts if act.findings],
        "exhibits": [
            {"name": each.name, "passages": partial(passages_data, each.markdown)}
            for each in case.exhibits
        ],
    }
