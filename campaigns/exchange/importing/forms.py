"""The Import page's one form. It is sent twice, since nothing is kept between the two steps."""

from contextlib import suppress
from functools import cached_property
from hashlib import blake2s
from io import BytesIO

from django import forms

from swing.formats.contents import Contents
from swing.formats.reading import Unreadable
from swing.web.fields import IdField, PageForm, TickField

# A file up to this size moves into the text box, where it can be put right.
LARGEST_SHOWN = 100_000


class ImportForm(PageForm):
    file = forms.FileField(label="A file", required=False, allow_empty_file=True)
    text = forms.Field(label="Or pasted text", required=False, widget=forms.Textarea)
    campaign = IdField("Into", required=False)
    as_veteran = TickField("As a veteran")
    afresh = TickField("Start it afresh")
    # Which content, for which campaign, the last preview was of.
    seen = forms.Field(required=False)

    def contents(self) -> Contents:
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"] or ""
        if upload and text.strip():
            raise Unreadable("Choose a file or paste text, but not both.")
        if not upload and not text.strip():
            again = "Choose the same file again." if self.cleaned_data["seen"] else ""
            raise Unreadable(again or "Choose a file, or paste some text.")
        return Contents(upload.file if upload else BytesIO(text.encode()))

    @cached_property
    def text_shown(self) -> str:
        """What the text box holds next: a small file of text, or else what was typed."""
        if self.is_valid() and self.cleaned_data["file"]:
            with suppress(Unreadable):
                text = self.contents().text()
                return text if len(text.encode()) <= LARGEST_SHOWN and "\0" not in text else ""
        return str(self.data.get("text", ""))

    def digest(self, campaign: object) -> str:
        """Of the text box, if it is in use, without the line endings that a browser changes."""
        digest, text = blake2s(digest_size=8), "\n".join(self.text_shown.splitlines()).strip()
        for piece in [text.encode()] if text else self.cleaned_data["file"].chunks():
            digest.update(piece)
        return f"{digest.hexdigest()}-{campaign}"

    def splits(self) -> dict[int, str]:
        """The boxes `aspects-1` and onwards."""
        boxes = ((name.removeprefix("aspects-"), self.data[name]) for name in self.data)
        return {int(n): text for n, text in boxes if n.isascii() and n.isdigit() and len(n) < 4}
