"""The files that a found clue names, which Control may now want to reveal."""

from collections.abc import Iterable

from campaigns.core.viewer import Viewer
from campaigns.files.selectors.mentions import unknown_files_named_in
from swing.journal.models import Entry
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets
from swing.rules.plots import plot

# The offer at the table lasts for this many further changes.
_LATELY = 12


def files_to_reveal(viewer: Viewer, found: Iterable[plot.Clue]) -> dict[str, list[Subject]]:
    """By each clue's id."""
    told = {clue.id: f"{clue.name}\n\n{without_secrets(clue.learned)}" for clue in found}
    return unknown_files_named_in(viewer, told)


def lately_found(viewer: Viewer) -> str:
    """The id of the clue that was last found, until Control has moved on to something else."""
    lately = Entry.objects.filter(
        log=viewer.log_id,
        number__gt=viewer.campaign.log.last_number - _LATELY,
        kind__in=("clue.found", "clue.found_by", "table.staged", "table.start_conflict"),
        undone=False,
    )
    details = lately.order_by("number").values_list("details", flat=True).last()
    return str((details or {}).get("clue", ""))
