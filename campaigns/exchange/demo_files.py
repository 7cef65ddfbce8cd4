"""The demo's files, and the notes and threads that its table has written."""

from collections.abc import Callable, Mapping
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.exchange.demo_story import FOLDER, DemoFile, read_files
from campaigns.files.actions import filing, mapping, remarking, revealing
from campaigns.files.actions.picturing import new_picture
from campaigns.files.models import TEAM, Picture
from campaigns.files.selectors.directory import directory_of
from swing.pictures.decoding import LARGEST_MAP
from swing.pictures.uploads import shrink_to
from swing.prose.directory import is_part_of

_DESCRIBED = ("summary", "place", "text", "aspects", "tags")


def draw_maps() -> dict[str, Picture]:
    """It waits for a worker, so it comes before the demo's transaction. They have no Log yet."""
    names = (each.picture for each in read_files().maps)
    jpegs = {name: shrink_to(FOLDER / name, LARGEST_MAP, is_map=True) for name in names}
    return {name: new_picture(UUID(int=0), jpeg) for name, jpeg in jpegs.items()}


def write_files(
    viewer_of: Callable[[str], Viewer], agents: Mapping[str, UUID], maps: Mapping[str, Picture]
) -> None:
    """`viewer_of` gives an agent's player, or Control for a blank."""
    script, control = read_files(), viewer_of("")
    on_file = {each.name: each.id for each in directory_of(control).subjects}
    for file in script.files:
        writer = viewer_of(file.by)
        if file.name not in on_file:
            opened = filing.open_file(writer, name=file.name, kind=file.kind)
            assert opened
            on_file[file.name] = opened.subject
        _fill_in(writer, on_file[file.name], file)
        for key in file.known_to:
            agent_id = None if key == TEAM else agents[key]
            revealing.reveal(control, file_id=on_file[file.name], agent_id=agent_id, on=1)

    for plan in script.maps:
        maps[plan.picture].log_id = control.log_id
        mapping.lay_map(control, file_id=on_file[plan.of], new=maps[plan.picture])
        for name, (across, down) in plan.pins.items():
            mapping.place_pin(
                control, subject_id=on_file[plan.of], name=name, across=across, down=down
            )
    for note in script.notes:
        writer, about = viewer_of(note.by), on_file[note.about]
        remarking.add_note(writer, subject_id=about, text=note.text, private=note.private)
    for thread in script.threads:
        writer = viewer_of(thread.by)
        added = remarking.add_thread(
            writer,
            kind=thread.kind,
            line=thread.line,
            private=thread.private,
            days=thread.due_in_days,
        )
        if added and thread.outcome:
            remarking.settle(writer, thread_id=added.subject, outcome=thread.outcome)


def _fill_in(writer: Viewer, file_id: UUID, file: DemoFile) -> None:
    for field in _DESCRIBED:
        if value := getattr(file, field):
            filing.describe(writer, file_id=file_id, field=field, value=value)
    for alias in (*file.aliases, *file.secret_aliases):
        filing.add_alias(writer, file_id=file_id, alias=alias)
    for alias in file.aliases:
        if writer.is_control and not is_part_of(alias, file.name):
            revealing.unmask(writer, file_id=file_id, alias=alias, on=1)
