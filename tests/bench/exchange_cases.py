from functools import partial

from tests.bench.measuring import Case
from tests.exchange.registry import preview
from tests.formats.stat_blocks.chapter import chapter
from tests.formats.stat_blocks.pastes import INES


def exchange_cases(table, mission):
    """A whole campaign's files grow with it, so they have no budget."""
    control, campaign = table.control, table.campaign.id
    yield Case("export", "page", partial(control.get, "exchange:export", campaign))
    yield Case(
        "mission file", "page", partial(control.get, "exchange:mission_json", campaign, mission)
    )
    yield Case("preview a paste", "page", partial(preview, control.client, INES, campaign=campaign))
    pages, _ = chapter(seed=1)
    read_a_chapter = partial(preview, control.client, pages, campaign=campaign)
    yield Case("preview a chapter of 40 blocks", "paste", read_a_chapter)
