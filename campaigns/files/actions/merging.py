"""Making one file of two. No player is given a word that they could not read before."""

from uuid import UUID

from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import file_aliases
from campaigns.files.models import File, Note, Pin
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import file_of, kept_and_absorbed, knows_all_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.links import link_to, picture_mark
from swing.prose.secrets import as_a_secret, without_secrets
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_PROSE
from swing.web.viewer import changing


def merge(viewer: Viewer, *, file_id: UUID, other_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        if file_id == other_id:
            raise Refusal("Choose another file to merge with this one.")
        kept, absorbed = kept_and_absorbed(file_of(viewer, file_id), file_of(viewer, other_id))
        is_open = knows_all_of(absorbed, kept)
        import_string(settings.SWING_FILES_MERGING)(record, kept, absorbed)
        _move_notes(record, kept, absorbed, is_open=is_open)
        for file in (kept, absorbed):
            _take_from_its_writer(viewer, record, file, kept, is_open=is_open or file is kept)
        _move_names(record, kept, absorbed, is_open=is_open)
        whereabouts = _move_places(viewer, record, kept, absorbed, is_open=is_open)
        whereabouts += _move_pins(viewer, record, kept, absorbed, is_open=is_open)
        _move_contents(record, kept, absorbed, whereabouts, is_open=is_open)
        record.update(absorbed, deleted_at=timezone.now())
        return record.write("file.merged", kept, name=kept.name, other=absorbed.name)


def _move_notes(record: Recorder, kept: File, absorbed: File, *, is_open: bool) -> None:
    for note in Note.objects.filter(about=absorbed.id):
        record.update(note, about=kept.id, is_private=note.is_private or not is_open)


def _take_from_its_writer(
    viewer: Viewer, record: Recorder, file: File, kept: File, *, is_open: bool
) -> None:
    """The merged file is Control's, so a player's words become their note on it."""
    if not file.is_a_players:
        return
    if file.text:
        members = sorted(everyone(viewer), key=lambda each: each.posting.retired)
        agents = (each.id for each in members if each.character.owner_id == file.writer_id)
        note = Note(
            campaign_id=file.campaign_id,
            about=kept.id,
            text=file.text,
            by_player=True,
            writer_id=file.writer_id,
            kept_with_id=file.kept_with_id,
            agent_id=file.kept_with_id or next(agents, None),
            is_private=not (is_open and file.known_to),
        )
        record.create(note)
    record.update(file, writer_id=None, kept_with_id=None, text="")


def _move_names(record: Recorder, kept: File, absorbed: File, *, is_open: bool) -> None:
    names = [absorbed.name, *absorbed.aliases.splitlines()]
    file_aliases(record, kept, absorbed.secret_aliases.splitlines(), are_secret=True)
    file_aliases(record, kept, names, are_secret=not (is_open and absorbed.known_to))


def _move_places(
    viewer: Viewer, record: Recorder, kept: File, absorbed: File, *, is_open: bool
) -> list[str]:
    """Gives a line for each tie that would tell the players something, and so is not moved."""
    directory, both = directory_of(viewer), {kept.id, absorbed.id}
    own_place, other_place = (directory.by_id.get(file.place_id) for file in (kept, absorbed))
    places = filter(None, [own_place, other_place if is_open else None])
    outside = (each.id for each in places if both.isdisjoint(n.id for n in directory.around(each)))
    record.update(kept, place_id=next(outside, None))

    lines = [f"Where: {link_to(other_place.name)}"] if other_place and not is_open else []
    for inside in File.objects.filter(place=absorbed).exclude(id__in=both).order_by("created_at"):
        is_a_secret_tie = not is_open and (inside.known_to or inside.is_a_players)
        record.update(inside, place_id=None if is_a_secret_tie else kept.id)
        if is_a_secret_tie:
            lines.append(f"Here: {link_to(inside.name)}")
    return lines


def _move_pins(
    viewer: Viewer, record: Recorder, kept: File, absorbed: File, *, is_open: bool
) -> list[str]:
    """As with places, a tie that is not moved is given as a line."""
    known, lines = directory_of(viewer).by_id, []
    takes_the_map = is_open and not kept.map
    for pin in Pin.objects.filter(Q(on=absorbed.id) | Q(file=absorbed)).order_by("id"):
        if pin.on not in known or pin.file_id not in known:
            continue
        if pin.on == absorbed.id and takes_the_map:
            record.update(pin, on=kept.id)
        elif pin.on != absorbed.id and is_open:
            record.update(pin, file_id=kept.id)
        else:
            lines.append(
                f"{link_to(known[pin.file_id].name)} was on {link_to(known[pin.on].name)}."
            )
    # The players may know both places, and still not what was pinned.
    return [as_a_secret("\n".join(lines))] if lines and is_open else lines


def _move_contents(
    record: Recorder, kept: File, absorbed: File, whereabouts: list[str], *, is_open: bool
) -> None:
    """What has no place of its own in the merged file goes into its text."""
    blanks = [name for name in ("summary", "picture", "map") if is_open and not getattr(kept, name)]
    spare = [
        "" if "summary" in blanks else absorbed.summary,
        picture_mark(absorbed.picture) if absorbed.picture and "picture" not in blanks else "",
        picture_mark(absorbed.map) if absorbed.map and "map" not in blanks else "",
        absorbed.text,
        *whereabouts,
    ]
    if not is_open:
        hidden = "\n\n".join(filter(None, [*spare, absorbed.aspects]))
        spare = [as_a_secret(hidden)] if hidden else []
    record.update(
        kept,
        text=_joined([kept.text, *spare], "\n\n"),
        aspects=_joined([kept.aspects, absorbed.aspects if is_open else ""], "\n"),
        tags=", ".join(dict.fromkeys([*kept.tag_list, *absorbed.tag_list])),
        **{name: getattr(absorbed, name) for name in blanks},
    )


def _joined(texts: list[str], between: str) -> str:
    """One text's open mark can pair with another's, and front matter is secret only at the top."""
    whole = between.join(filter(None, texts))
    if len(whole) > LONGEST_PROSE:
        raise Refusal(f"Together their texts pass {LONGEST_PROSE:,} characters. Shorten one first.")
    if without_secrets(whole).split() != " ".join(map(without_secrets, texts)).split():
        raise Refusal(
            "One of them has front matter, or a secret that is never closed, which would not "
            "hold in the merged file. Put it between %% marks first."
        )
    return whole
