"""From a file or a paste to the things in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from campaigns.exchange.campaign_file.checking import check_campaign
from campaigns.exchange.campaign_file.shape import CampaignFile
from campaigns.exchange.campaign_file.soundness import check_opponent, check_picture
from campaigns.exchange.casebook import CasebookFile, CasebooksAgents
from campaigns.exchange.importing.campaigns import CampaignImport
from campaigns.exchange.importing.missions import MissionImport
from campaigns.exchange.importing.opposition import (
    OrganisationImport,
    character_import,
)
from campaigns.exchange.importing.pasted import Choices, open_paste
from campaigns.exchange.importing.pictures import with_sound_pictures
from campaigns.exchange.importing.preview import Importable, ImportItem
from swing.formats.agent_shape import AgentFile
from swing.formats.agents import agent_in
from swing.formats.common_shape import WholeFile, format_among
from swing.formats.contents import Contents
from swing.formats.file_shape import PicturePart
from swing.formats.mission_notes.reading import is_a_missions_note, read_mission_note
from swing.formats.mission_shape import MissionFile
from swing.formats.missions import mission_in
from swing.formats.organisation_shape import OrganisationFile
from swing.formats.organisations import organisation_in
from swing.formats.people import Person
from swing.formats.reading import Unreadable, in_shape
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules

SHAPES: Mapping[str, type[WholeFile]] = {
    shape.expected_format: shape
    for shape in (AgentFile, OrganisationFile, MissionFile, CampaignFile, CasebookFile)
}


def open_content(contents: Contents, rules: HouseRules, choices: Choices) -> list[ImportItem]:
    """Raises Unreadable."""
    if contents.is_json:
        return [ImportItem(importable) for importable in _in_file(contents)]
    if is_a_missions_note(contents.text()):
        return [ImportItem(MissionImport(read_mission_note(contents.text(), rules)))]
    return open_paste(contents.text(), rules, choices)


def _read(parsed: Any) -> WholeFile:
    shape = SHAPES[format_among(parsed, SHAPES)]
    if shape is CampaignFile:
        parsed |= {key: _used_up(each) for key, each in parsed.items() if isinstance(each, list)}
    return in_shape(parsed, CasebooksAgents if shape is CasebookFile else shape)


def _used_up(items: list[Any]) -> Iterator[Any]:
    """Each is let go as its model is made, so that a campaign is never held twice."""
    items.reverse()
    while items:
        yield items.pop()


def _in_file(contents: Contents) -> list[Importable]:
    file = _read(contents.parsed())
    if isinstance(file, CampaignFile):
        check_campaign(file)
    match with_sound_pictures(file):
        case AgentFile() as agent:
            return [character_import(agent_in(agent))]
        case OrganisationFile() as organisation:
            read = organisation_in(organisation)
            _check_people("people", read.people, pictures := organisation.pictures)
            return [OrganisationImport(read.organisation, read.review, read.people, pictures)]
        case MissionFile() as mission:
            read_mission = mission_in(mission)
            pictures = mission.pictures + (
                mission.organisation.pictures if mission.organisation else []
            )
            _check_people("cast", read_mission.opposition.cast, pictures)
            _check_people("organisation.people", read_mission.opposition.staff, pictures)
            return [MissionImport(read_mission, pictures)]
        case CasebooksAgents(own_agents=[]):
            raise Unreadable("This is a player’s casebook with no agent. Ask Control for theirs.")
        case CasebooksAgents() as casebook:
            return [character_import(agent_in(agent)) for agent in casebook.own_agents]
        case campaign:
            return [CampaignImport(campaign)]


def _check_people(key: str, people: Sequence[Person], pictures: Sequence[PicturePart]) -> None:
    keys = {each.key for each in pictures}
    for number, person in enumerate(people, start=1):
        if person.story:
            check_picture(f"{key}.{number}.file", person.story, keys)
        if not isinstance(person.figure, Agent):
            check_opponent(f"{key}.{number}.sheet", person.figure, person.rules)
