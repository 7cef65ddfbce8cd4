"""Control's pool of FATE, which is filled whenever the team's FATE refreshes."""

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from swing.journal.recording import Recorder
from swing.rules.agents import figures
from swing.rules.condition import play


def pool_of(viewer: Viewer) -> int:
    stored = viewer.campaign.control_fate
    if stored is not None:
        return stored
    return play.fresh_pool([figures.refresh(n.character.agent).value for n in serving(viewer)])


def refill_pool(viewer: Viewer, record: Recorder) -> None:
    full = play.fresh_pool([figures.fate(member.character.agent) for member in serving(viewer)])
    if full != pool_of(viewer):
        record.update(viewer.campaign, control_fate=full)


def refresh_all_fate(viewer: Viewer, record: Recorder) -> None:
    for member in serving(viewer):
        member.change(record, play.refresh_fate)
    refill_pool(viewer, record)
