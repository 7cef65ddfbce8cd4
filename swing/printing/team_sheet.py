"""The whole team at a glance: aspects to compel, best skills, FATE and harm."""

from collections.abc import Sequence
from datetime import date

from swing.printing.agent_sheet import consequence_data, stress_data
from swing.printing.photos import NO_PHOTOS, Photos, photo_data
from swing.printing.press import Data, Paper, dateline, print_document
from swing.rules.agents.agent import Agent
from swing.rules.condition import ailments
from swing.rules.dossiers.dossier import Dossier, compile_dossier
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

# Whole rungs are listed until there are this many skills, so that no tie is split.
_SKILLS_WANTED = 4


def print_team(
    campaign: str,
    team: Sequence[Agent],
    rules: HouseRules,
    *,
    paper: Paper,
    today: date,
    photos: Photos = NO_PHOTOS,
) -> bytes:
    data = team_data(campaign, team, rules, today, photos)
    return print_document("team_sheet", data, paper=paper)


def team_data(
    campaign: str, team: Sequence[Agent], rules: HouseRules, today: date, photos: Photos = NO_PHOTOS
) -> Data:
    return {
        "title": f"{campaign} · The team",
        "campaign": campaign,
        "date": dateline(today),
        "agents": [_member(compile_dossier(agent, rules), photos) for agent in team],
    }


def _member(dossier: Dossier, photos: Photos) -> Data:
    agent = dossier.agent
    return {
        "name": agent.known_as,
        "photo": photo_data(agent, photos),
        "player": agent.player,
        "concept": agent.concept,
        "section": dossier.section.title if dossier.section else "",
        "cover_section": dossier.cover_section.title if dossier.cover_section else "",
        "aspects": _aspects(dossier),
        "skills": _best_rungs(dossier),
        "fate": dossier.fate,
        "refresh": dossier.refresh.value,
        "stress": [stress_data(line) for line in dossier.stress],
        "consequences": [consequence_data(line) for line in dossier.consequences],
    }


def _aspects(dossier: Dossier) -> list[Data]:
    """A secret one says so, lest Control compel it aloud."""
    lasting = [("Secret" if line.secret else line.label, line.text) for line in dossier.aspects]
    passing = [("For now", aspect.text) for aspect in dossier.agent.condition.temporary_aspects]
    passing += [("Ill", ailments.in_brief(each)) for each in dossier.agent.condition.ailments]
    return [{"label": label, "text": text} for label, text in lasting + passing if text]


def _best_rungs(dossier: Dossier) -> list[Data]:
    rungs: list[Data] = []
    listed = 0
    for rung in dossier.rungs:
        if rung.level <= 0 or listed >= _SKILLS_WANTED:
            break
        names = [skill.name for skill in rung.skills]
        rungs.append({"signed": ladder.signed(rung.level), "names": names})
        listed += len(names)
    return rungs
