"""Control's pool of FATE, which is filled whenever the team's FATE refreshes."""

from campaigns.core.access import Access
from campaigns.core.team import serving
from swing.journal.recording import Recorder
from swing.rules.agents import figures
from swing.rules.condition import play


def pool_of(access: Access) -> int:
    stored = access.campaign.control_fate
    if stored is not None:
        return stored
    return play.fresh_pool([figures.refresh(n.character.agent).value for n in serving(access)])


def refill_pool(access: Access, record: Recorder) -> None:
    full = play.fresh_pool([figures.fate(member.character.agent) for member in serving(access)])
    if full != pool_of(access):
        record.update(access.campaign, control_fate=full)


def refresh_all_fate(access: Access, record: Recorder) -> None:
    for member in serving(access):
        member.change(record, play.refresh_fate)
    refill_pool(access, record)
