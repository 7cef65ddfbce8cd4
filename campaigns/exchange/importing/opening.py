"""From a file or a paste to the things in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.exchange.campaign_file.checking import check_campaign
from campaigns.exchange.campaign_file.shape import LARGEST_CAMPAIGN_FILE, CampaignFile
from campaigns.exchange.casebook import CasebookFile, CasebooksAgents
from campaigns.exchange.importing.agents import AgentArrival
from campaigns.exchange.importing.campaigns import CampaignArrival
from campaigns.exchange.importing.missions import MissionArrival
from campaigns.exchange.importing.opposition import (
    MinionArrival,
    OrganisationArrival,
    VillainArrival,
)
from campaigns.exchange.importing.preview import Arrival
from swing.pictures import as_stored, likeness_of
from swing.rules.agent import Agent
from swing.rules.files.agent_shape import AgentFile
from swing.rules.files.agents import ReadAgent, agent_in
from swing.rules.files.common_shape import WholeFile, format_among
from swing.rules.files.mission_shape import MissionFile
from swing.rules.files.missions import mission_in
from swing.rules.files.organisation_shape import OrganisationFile
from swing.rules.files.organisations import organisation_in
from swing.rules.files.reading import FilePart, Unreadable, check_size, in_shape, is_json, parse
from swing.rules.files.stat_blocks.reading import ReadBlock, read_stat_blocks, text_of, with_aspects
from swing.rules.house_rules import HouseRules
from swing.rules.organisations.sheet import Organisation
from swing.rules.problems import Refusal

MOST_AT_ONCE = 50

_WHOLE_CAMPAIGNS = (CampaignFile, CasebookFile)
SHAPES: Mapping[str, type[WholeFile]] = {
    shape.expected_format: shape
    for shape in (AgentFile, OrganisationFile, MissionFile, *_WHOLE_CAMPAIGNS)
}


@dataclass(frozen=True)
class Found:
    """One thing. From a stat block, there may be text left over, or aspects to tell apart."""

    arrival: Arrival
    not_understood: Sequence[str] = ()
    ran_together: str = ""


def open_content(content: bytes, rules: HouseRules, splits: Mapping[int, str]) -> list[Found]:
    """Raises Unreadable. `splits` has a person's parting of aspects, by the block's number."""
    if is_json(content):
        return [Found(arrival) for arrival in _in_file(content)]
    blocks = read_stat_blocks(text_of(content), rules)
    if len(blocks) > MOST_AT_ONCE:
        raise Unreadable(f"That is {len(blocks)} stat blocks. Import up to {MOST_AT_ONCE} at once.")
    found = []
    for number, block in enumerate(blocks, start=1):
        parted = splits.get(number, "").splitlines()
        is_untouched = parted == block.unsplit.splitlines()
        split = block if is_untouched else with_aspects(block, parted, rules)
        found.append(Found(_in_block(split, rules), split.not_understood, block.unsplit))
    return found


def _in_block(block: ReadBlock, rules: HouseRules) -> Arrival:
    if isinstance(block.sheet, Agent):
        return _character(ReadAgent(block.sheet, rules, block.review))
    if isinstance(block.sheet, Organisation):
        return OrganisationArrival(block.sheet, block.review)
    return MinionArrival(block.sheet, block.review)


def _character(read: ReadAgent) -> Arrival:
    return VillainArrival(read) if read.agent.villain else AgentArrival(read)


def _read(content: bytes) -> WholeFile:
    parsed = parse(content, LARGEST_CAMPAIGN_FILE)
    shape = SHAPES[format_among(parsed, SHAPES)]
    if shape not in _WHOLE_CAMPAIGNS:
        check_size(len(content))
    return in_shape(parsed, CasebooksAgents if shape is CasebookFile else shape)


def _in_file(content: bytes) -> list[Arrival]:
    file = _read(content)
    if isinstance(file, CampaignFile):
        check_campaign(file)
    match _with_sound_pictures(file):
        case AgentFile() as agent:
            return [_character(agent_in(agent))]
        case OrganisationFile() as organisation:
            read = organisation_in(organisation)
            return [OrganisationArrival(read.organisation, read.review)]
        case MissionFile() as mission:
            return [MissionArrival(mission_in(mission))]
        case CasebooksAgents(own_agents=[]):
            raise Unreadable("This is a player’s casebook with no agent. Ask Control for theirs.")
        case CasebooksAgents() as casebook:
            return [_character(agent_in(agent)) for agent in casebook.own_agents]
        case campaign:
            return [CampaignArrival(campaign)]


def _with_sound_pictures(value: Any, place: tuple[str, ...] = ()) -> Any:
    """The only bytes in a file are its pictures."""
    if isinstance(value, list):
        steps = enumerate(value, start=1)
        return [_with_sound_pictures(each, (*place, str(number))) for number, each in steps]
    if isinstance(value, FilePart):
        inner = [
            name
            for name in type(value).model_fields
            if getattr(value, name) and isinstance(getattr(value, name), bytes | list | FilePart)
        ]
        sound = {name: _with_sound_pictures(getattr(value, name), (*place, name)) for name in inner}
        return value.model_copy(update=sound) if sound else value
    if not isinstance(value, bytes):
        return value
    try:
        jpeg = as_stored(value)
        return likeness_of(jpeg) if place[-1] == "portrait" else jpeg
    except Refusal as fault:
        raise Unreadable(f"“{'.'.join(place)}” {fault}") from None
