"""Revealing what the team was shown on a night that was played on paper."""

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import let_figures_follow
from campaigns.files.actions.revealing import set_known
from campaigns.files.models import TEAM, File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import check_is_no_disguise, files_for
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.sessions.actions.what_happened import Night
from swing.journal.recording import Recorder
from swing.prose.directory import key_of
from swing.prose.links import without_links
from swing.prose.lists import listed
from swing.rules.basics.problems import Refusal


def reveal_what_was_shown(
    viewer: Viewer, record: Recorder, night: Night, by_clues: dict[str, bool]
) -> None:
    revealed = by_clues | dict.fromkeys(map(str, night.handouts), True)
    for handout in handouts_for(viewer).filter(id__in=revealed):
        record.update(handout, revealed=revealed[str(handout.id)])
    for file in dict.fromkeys(_file_called(viewer, name) for name in _names_in(viewer, night.met)):
        set_known(record, file, TEAM, True)
        let_figures_follow(viewer, record, file)


def _names_in(viewer: Viewer, typed: str) -> list[str]:
    """A name may itself hold a comma."""
    if typed and directory_of(viewer).called(typed):
        return [typed]
    return [without_links(each.words) for each in listed(typed, commas_too=True)]


def _file_called(viewer: Viewer, name: str) -> File:
    directory = directory_of(viewer)
    named = directory.called(name) or directory.called_for_short(key_of(name))
    files = list(files_for(viewer).filter(id__in=[each.id for each in named]))
    if len(files) != 1:
        how_many = "more than one file" if files else "no file"
        raise Refusal(f"There is {how_many} called “{name}”. Mend the name, or leave it out.")
    check_is_no_disguise(viewer, name, directory.by_id[files[0].id])
    return files[0]
