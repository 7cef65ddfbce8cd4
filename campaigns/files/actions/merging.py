"""Making one file of two. No player is given a word that they could not read before."""

from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import file_aliases
from campaigns.files.models import File, Note
from campaigns.files.selectors.files import file_of, kept_and_absorbed, knows_all_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.links import picture_mark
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
            _take_from_its_writer(record, file, kept, is_open=is_open or file is kept)
        _move_names(record, kept, absorbed, is_open=is_open)
        _move_contents(record, kept, absorbed, is_open=is_open)
        for inside in File.objects.filter(place=absorbed).exclude(id__in=(kept.id, absorbed.id)):
            record.update(inside, place_id=kept.id)
        record.update(absorbed, deleted_at=timezone.now())
        return record.write("file.merged", kept, name=kept.name, other=absorbed.name)


def _move_notes(record: Recorder, kept: File, absorbed: File, *, is_open: bool) -> None:
    for note in Note.objects.filter(about=absorbed.id):
        record.update(note, about=kept.id, is_private=note.is_private or not is_open)


def _take_from_its_writer(record: Recorder, file: File, kept: File, *, is_open: bool) -> None:
    """The merged file is Control's, so a player's words become their note on it."""
    if not file.is_a_players:
        return
    if file.text:
        is_private = not (is_open and file.known_to)
        note = Note(campaign_id=file.campaign_id, about=kept.id, text=file.text, by_player=True)
        note.writer_id, note.kept_with_id = file.writer_id, file.kept_with_id
        note.is_private = is_private
        record.create(note)
    record.update(file, writer_id=None, kept_with_id=None, text="")


def _move_names(record: Recorder, kept: File, absorbed: File, *, is_open: bool) -> None:
    names = [absorbed.name, *absorbed.aliases.splitlines()]
    file_aliases(record, kept, absorbed.secret_aliases.splitlines(), are_secret=True)
    file_aliases(record, kept, names, are_secret=not (is_open and absorbed.known_to))


def _move_contents(record: Recorder, kept: File, absorbed: File, *, is_open: bool) -> None:
    """What has no place of its own in the merged file goes into its text."""
    blanks = [name for name in ("summary", "picture") if is_open and not getattr(kept, name)]
    spare = [
        "" if "summary" in blanks else absorbed.summary,
        picture_mark(absorbed.picture) if absorbed.picture and "picture" not in blanks else "",
        absorbed.text,
        "" if is_open else absorbed.aspects,
    ]
    more = "\n\n".join(filter(None, spare))
    if more and not is_open:
        more = as_a_secret(more)
    # A secret that was left open at the end of one text must not be closed by the other.
    ends_in_a_secret = not without_secrets(f"{kept.text}\n\nend").endswith("end")
    if more and ends_in_a_secret:
        raise Refusal(f"The text of {kept} has a secret that is never closed. Close it first.")
    text = f"{kept.text}\n\n{more}".strip()
    aspects = f"{kept.aspects}\n{absorbed.aspects if is_open else ''}".strip()
    if max(len(text), len(aspects)) > LONGEST_PROSE:
        raise Refusal(f"Together their texts pass {LONGEST_PROSE:,} characters. Shorten one first.")
    places = (kept.place_id, absorbed.place_id if is_open else None)
    record.update(
        kept,
        text=text,
        tags=", ".join(dict.fromkeys([*kept.tag_list, *absorbed.tag_list])),
        aspects=aspects,
        place_id=next((id_ for id_ in places if id_ not in (None, kept.id, absorbed.id)), None),
        **{name: getattr(absorbed, name) for name in blanks},
    )
