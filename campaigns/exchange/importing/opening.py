"""From a file or a paste to the things in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.exchange.campaign_file.checking import check_campaign
from campaigns.exchange.campaign_file.shape import CampaignFile
from campaigns.exchange.campaign_file.soundness import check_opponent, check_picture
from campaigns.exchange.casebook import CasebookFile, CasebooksAgents
from campaigns.exchange.importing.agents import AgentImport
from campaigns.exchange.importing.campaigns import CampaignImport
from campaigns.exchange.importing.missions import MissionImport
from campaigns.exchange.importing.opposition import MinionImport, OrganisationImport, VillainImport
from campaigns.exchange.importing.pictures import with_sound_pictures
from campaigns.exchange.importing.preview import Importable
from swing.formats.agent_shape import AgentFile
from swing.formats.agents import ReadAgent, agent_in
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
from swing.formats.stat_blocks.reading import ReadBlock, read_stat_blocks, with_aspects
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.organisations.sheet import Organisation

MOST_AT_ONCE = 50

SHAPES: Mapping[str, type[WholeFile]] = {
    shape.expected_format: shape
    for shape in (AgentFile, OrganisationFile, MissionFile, CampaignFile, CasebookFile)
}


@dataclass(frozen=True)
class ImportItem:
    """One thing. From a stat block, there may be text left over, or aspects to tell apart."""

    importable: Importable
    not_understood: Sequence[str] = ()
    ran_together: str = ""


def open_content(
    contents: Contents, rules: HouseRules, splits: Mapping[int, str]
) -> list[ImportItem]:
    """Raises Unreadable. `splits` has a person's parting of aspects, by the block's number."""
    if contents.is_json:
        return [ImportItem(importable) for importable in _in_file(contents)]
    if is_a_missions_note(contents.text()):
        return [ImportItem(MissionImport(read_mission_note(contents.text(), rules)))]
    blocks = read_stat_blocks(contents.text(), rules)
    if len(blocks) > MOST_AT_ONCE:
        raise Unreadable(f"That is {len(blocks)} stat blocks. Import up to {MOST_AT_ONCE} at once.")
    found = []
    for number, block in enumerate(blocks, start=1):
        parted = splits.get(number, "").splitlines()
        is_untouched = parted == block.unsplit.splitlines()
        split = block if is_untouched else with_aspects(block, parted, rules)
        found.append(ImportItem(_in_block(split), split.not_understood, block.unsplit))
    return found


def _in_block(block: ReadBlock) -> Importable:
    if isinstance(block.sheet, Agent):
        return _character(ReadAgent(block.sheet, block.rules, block.review))
    if isinstance(block.sheet, Organisation):
        return OrganisationImport(block.sheet, block.review)
    return MinionImport(block.sheet, block.review)


def _character(read: ReadAgent) -> Importable:
    return VillainImport(read) if read.agent.villain else AgentImport(read)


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
            return [_character(agent_in(agent))]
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
            return [_character(agent_in(agent)) for agent in casebook.own_agents]
        case campaign:
            return [CampaignImport(campaign)]


def _check_people(key: str, people: Sequence[Person], pictures: Sequence[PicturePart]) -> None:
    keys = {each.key for each in pictures}
    for number, person in enumerate(people, start=1):
        if person.story:
            check_picture(f"{key}.{number}.file", person.story, keys)
        if not isinstance(person.figure, Agent):
            check_opponent(f"{key}.{number}.sheet", person.figure, person.rules)
