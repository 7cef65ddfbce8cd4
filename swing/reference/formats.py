"""Each format that the commands know: its reader, its figures and its printer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from swing.formats import agent_shape, mission_shape, organisation_shape
from swing.formats.agents import agent_in
from swing.formats.common_shape import filled
from swing.formats.missions import ReadMission, mission_in
from swing.formats.organisations import organisation_in
from swing.formats.reading import Unreadable, in_shape
from swing.pictures.uploads import as_stored, likeness_of
from swing.printing.agent_sheet import print_agent
from swing.printing.mission_sheet import print_mission
from swing.printing.organisation_sheet import print_organisation
from swing.printing.press import Paper
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.agents.option_records import record_in_words
from swing.rules.basics.problems import Refusal, Review
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.organisations import figures as organisation_figures
from swing.rules.organisations.building import unscathed
from swing.rules.organisations.sheet import Organisation
from swing.rules.plots.plot import Act


class Printer(Protocol):
    def __call__(self, *, paper: Paper, today: date, clean: bool) -> bytes: ...


@dataclass(frozen=True)
class Document:
    """A file of any format. `summary` puts its `figures` in words, and `title` is never blank."""

    name: str
    title: str
    review: Review
    figures: dict[str, Any]
    summary: list[str]
    printer: Printer


def _agent(parsed: Any) -> Document:
    read = agent_in(in_shape(parsed, agent_shape.AgentFile))
    return agent_document(read.agent, read.rules, read.review, _photo(read.portrait))


def _photo(portrait: bytes) -> bytes:
    try:
        return portrait and likeness_of(as_stored(portrait)).photo
    except Refusal as fault:
        raise Unreadable(f"“portrait” {fault}") from None


def agent_document(agent: Agent, rules: HouseRules, review: Review, photo: bytes = b"") -> Document:
    points, refresh = agent.skill_points, figures.refresh(agent).value
    stress = {track.value: figures.stress_track(agent, track, rules).value for track in Track}

    def printer(*, paper: Paper, today: date, clean: bool) -> bytes:
        photos = {agent.portrait: photo}
        return print_agent(
            agent, rules, paper=paper, today=today, clean=clean, photos=photos, with_secrets=True
        )

    totals = {"skill_points": points, "refresh": refresh, "stress": stress}
    record = [{"label": label, "text": text} for label, text in record_in_words(agent, rules)]
    return Document(
        name=agent.name,
        title=agent.known_as,
        review=review,
        figures=totals | filled({"record": record}),
        summary=[
            f"{counted(points, 'skill point')}; refresh {refresh}; {_stress_text(stress)}.",
            *(f"{line['label']}: {line['text']}" for line in record),
        ],
        printer=printer,
    )


def _organisation(parsed: Any) -> Document:
    read = organisation_in(in_shape(parsed, organisation_shape.OrganisationFile))
    return organisation_document(read.organisation, read.review)


def organisation_document(organisation: Organisation, review: Review) -> Document:
    points = organisation.points_spent
    stress = {
        track.value: organisation_figures.stress_track(organisation, track).value for track in Track
    }

    def printer(*, paper: Paper, today: date, clean: bool) -> bytes:
        shown = unscathed(organisation) if clean else organisation
        return print_organisation(shown, paper=paper, today=today)

    return Document(
        name=organisation.name,
        title=organisation.known_as,
        review=review,
        figures={"skill_points": points, "stress": stress},
        summary=[f"{counted(points, 'point')} on skills and holdings; {_stress_text(stress)}."],
        printer=printer,
    )


def _mission(parsed: Any) -> Document:
    return mission_document(mission_in(in_shape(parsed, mission_shape.MissionFile)))


def mission_document(read: ReadMission) -> Document:
    mission = read.mission

    def printer(*, paper: Paper, today: date, clean: bool) -> bytes:
        return print_mission(mission, read.rules, team=(), paper=paper, today=today)

    return Document(
        name=mission.name,
        title=mission.name or "Unnamed mission",
        review=read.review,
        figures={"acts": [_act_data(act) for act in mission.acts]},
        summary=[_act_text(act) for act in mission.acts],
        printer=printer,
    )


def _stress_text(stress: Mapping[str, int]) -> str:
    return "stress: " + ", ".join(f"{track} {circles}" for track, circles in stress.items())


def _act_data(act: Act) -> dict[str, Any]:
    scenes = [scene.name for scene in act.scenes]
    return {"name": act.name, "stress": act.stress, "available": act.available, "scenes": scenes}


def _act_text(act: Act) -> str:
    track = f"a track of {act.stress}" if act.stress else "no track"
    clues = f"; clues worth {act.available}" if act.clues else ""
    scenes = f"; scenes: {', '.join(scene.name for scene in act.scenes)}" if act.scenes else ""
    return f"{act.name}: {track}{clues}{scenes}."


READERS: Mapping[str, Callable[[Any], Document]] = {
    agent_shape.FORMAT: _agent,
    organisation_shape.FORMAT: _organisation,
    mission_shape.FORMAT: _mission,
}
