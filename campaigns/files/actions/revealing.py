"""Letting the players know of a file or an alias, or taking that back."""

from uuid import UUID

from django.utils import timezone

from campaigns.core.selectors.team import member_of
from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import file_aliases, let_figures_follow, with_lines
from campaigns.files.models import TEAM, File
from campaigns.files.selectors.files import file_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing


def set_known(record: Recorder, file: File, to: str, on: bool) -> None:
    others = {key: True for key in file.known_to if key != to}
    if on and to not in file.known_to and (to == TEAM or not file.known_to):
        record.update(file, known_at=timezone.now())
    record.update(file, known_to=others | {to: True} if on else others)


def reveal(viewer: Viewer, *, file_id: UUID, agent_id: UUID | None, on: int) -> Entry | None:
    """To one agent, or else to the team."""
    with changing(viewer) as record:
        file = file_of(viewer, file_id)
        if agent_id:
            agent = str(member_of(viewer, agent_id).id)
            set_known(record, file, agent, bool(on))
            kind = "file.confided" if on else "file.unconfided"
            return record.write(kind, file, name=file.name, agent=agent)
        set_known(record, file, TEAM, bool(on))
        let_figures_follow(viewer, record, file)
        return record.write("file.revealed" if on else "file.hidden", file, name=file.name)


def unmask(viewer: Viewer, *, file_id: UUID, alias: str, on: int) -> Entry | None:
    with changing(viewer) as record:
        file = file_of(viewer, file_id)
        if alias not in f"{file.aliases}\n{file.secret_aliases}".splitlines():
            raise Refusal(f"{file} no longer has that alias.")
        record.update(file, aliases=with_lines(file.aliases, without="" if on else alias))
        file_aliases(record, file, [alias], are_secret=not on)
        kind = "file.unmasked" if on else "file.masked"
        return record.write(kind, file, name=file.name, alias=alias)
