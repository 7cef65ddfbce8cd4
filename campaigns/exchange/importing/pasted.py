"""From pasted stat blocks, and what a person has said of them in the preview, to things."""

from dataclasses import dataclass, field, replace

from campaigns.exchange.importing.opposition import (
    MinionImport,
    OrganisationImport,
    character_import,
)
from campaigns.exchange.importing.preview import Importable, ImportItem
from swing.formats.agents import ReadAgent
from swing.formats.people import Person
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.lines import Block, Corrections
from swing.formats.stat_blocks.reading import ReadBlock, find_blocks, read_block
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.organisations.sheet import Organisation

MOST_AT_ONCE = 50


@dataclass(frozen=True)
class Choices:
    """By their ids, the blocks that are `left_out`, and those that are no organisation's people."""

    corrections: Corrections = field(default_factory=Corrections)
    left_out: frozenset[int] = frozenset()
    independent: frozenset[int] = frozenset()


def open_paste(text: str, rules: HouseRules, choices: Choices) -> list[ImportItem]:
    blocks = find_blocks(text, rules, choices.corrections)
    if len(blocks) > MOST_AT_ONCE:
        raise Unreadable(f"That is {len(blocks)} stat blocks. Import up to {MOST_AT_ONCE} at once.")
    return _with_people([_item(block, rules, choices) for block in blocks], choices)


def _item(block: Block, rules: HouseRules, choices: Choices) -> ImportItem:
    """One that cannot be read is still shown, so that its lines can be put right."""
    try:
        read = read_block(block, rules)
    except Unreadable as fault:
        return ImportItem(None, block, fault=str(fault), is_left_out=True)
    return ImportItem(_importable(read), block, read, is_left_out=block.id in choices.left_out)


def _importable(read: ReadBlock) -> Importable:
    if isinstance(read.sheet, Agent):
        return character_import(ReadAgent(read.sheet, read.rules, read.review))
    if isinstance(read.sheet, Organisation):
        return OrganisationImport(read.sheet, read.review)
    return MinionImport(read.sheet, read.review)


def _with_people(items: list[ImportItem], choices: Choices) -> list[ImportItem]:
    """The villains, henchmen and goons that follow an organisation are its people."""
    joined: list[ImportItem] = []
    place, organisation = 0, None
    for item in items:
        sheet = item.read.sheet if item.read else None
        if isinstance(item.importable, OrganisationImport):
            place, organisation = len(joined), None if item.is_left_out else item.importable
        elif not sheet or (isinstance(sheet, Agent) and not sheet.villain):
            organisation = None
        elif organisation and item.read and item.block and not isinstance(sheet, Organisation):
            serves = item.block.id not in choices.independent
            if serves and not item.is_left_out:
                person = Person(sheet, item.read.rules, is_independent=False)
                organisation = replace(organisation, people=[*organisation.people, person])
                joined[place] = replace(joined[place], importable=organisation)
            item = replace(item, follows=organisation.sheet.known_as, serves=serves)
        joined.append(item)
    return joined
