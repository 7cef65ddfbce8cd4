"""What the pages send."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.core.forms.campaign import Switch
from campaigns.files.models import MOST_TAGS, File, Note, Thread
from swing.pictures import uploads
from swing.rules.condition.healing import MOST_DAYS
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    LineField,
    MarkdownField,
    MarkdownLineField,
    NumberField,
    OneOfField,
    PageForm,
    TickField,
)


def _kind_field(choices: list[tuple[str, Any]], **options: Any) -> OneOfField:
    return OneOfField("Kind", [(value, str(name)) for value, name in choices], **options)


class OpenFile(PageForm):
    name = LineField("Name", required=True)
    kind = _kind_field(File.Kind.choices, required=False)

    def clean_kind(self) -> str:
        """Enter presses no button."""
        kind: str = self.cleaned_data["kind"] or File.Kind.PERSON
        return kind


class TagsField(LineField):
    """They may be typed with hashes, and are stored with commas between."""

    def to_python(self, value: Any) -> str:
        tags = map(super().to_python, re.split(r"[,\n]|(?:^|\s)#", value or ""))
        kept = list(dict.fromkeys(filter(None, tags)))
        if len(kept) > MOST_TAGS:
            raise forms.ValidationError(f"A file holds {MOST_TAGS} tags. Remove some.")
        return ", ".join(kept)


def file_form(file: File, place: str, posted: QueryDict | None = None) -> AutosaveForm:
    """`place` is the name of the one that it is in, if the viewer knows that."""
    fields: dict[str, forms.Field] = {
        "name": LineField("Name", required=True, help_text="The old one is kept as an alias."),
        "kind": _kind_field(File.Kind.choices),
        "summary": MarkdownLineField("In a line"),
        "place": LineField("Where", help_text="A place. A new name opens a file on it."),
        "tags": TagsField("Tags", help_text="With commas between. Players see none of Control’s."),
        "aspects": MarkdownField("Aspects", help_text="One a line."),
        "text": MarkdownField("The file"),
    }
    stored = {name: getattr(file, name) for name in fields if name != "place"}
    return AutosaveForm(fields, stored | {"place": place}, posted, id_stem="file")


class NameAlias(PageForm):
    alias = LineField("Alias", required=True)


class Unmask(Switch, NameAlias):
    """With 1 to tell the players of the alias, or 0 to hide it again."""


class Reveal(Switch):
    agent = IdField("Agent", required=False)


class Merge(PageForm):
    other = IdField("The other file")


class SendPicture(PageForm):
    picture = forms.FileField(
        label="Picture",
        help_text=uploads.HINT,
        error_messages={"required": "Choose a picture.", "empty": "Picture is an empty file."},
    )


class AddNote(PageForm):
    text = MarkdownField("Your note", required=True)
    private = TickField("Private")


def note_form(note: Note, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {"text": MarkdownField("Your note", required=True)}
    return AutosaveForm(fields, {"text": note.text}, posted, f"note-{note.id.hex[:8]}")


class FallsDue(PageForm):
    days = NumberField(
        "Falls due in so many days", min_value=0, max_value=MOST_DAYS, required=False
    )


class AddThread(FallsDue):
    line = MarkdownLineField("The thread", required=True)
    kind = _kind_field(Thread.Kind.choices, initial=Thread.Kind.LEAD)
    private = TickField("Private")
    about = IdField("File", required=False)


class Settle(PageForm):
    outcome = MarkdownLineField("How it ended", required=True)


def thread_form(thread: Thread, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {"line": MarkdownLineField("The thread", required=True)}
    return AutosaveForm(fields, {"line": thread.line}, posted, f"thread-{thread.id.hex[:8]}")


class PlacePin(PageForm):
    name = MarkdownLineField("What is there", required=True)
    across = forms.FloatField(label="Across, of 100", min_value=0, max_value=100)
    down = forms.FloatField(label="Down, of 100", min_value=0, max_value=100)


class RemovePin(PageForm):
    pin = IdField("Pin")
