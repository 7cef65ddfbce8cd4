"""The Import page's one form. It is sent twice, since nothing is kept between the two steps."""

from contextlib import suppress
from functools import cached_property
from hashlib import blake2s

from django import forms

from campaigns.exchange.campaign_file.shape import LARGEST_CAMPAIGN_FILE
from swing.fields import IdField, KeyField, PageForm, TickField
from swing.rules.files.reading import Unreadable, check_size
from swing.rules.files.stat_blocks.reading import text_of

# A file up to this size moves into the text box, where it can be put right.
LARGEST_SHOWN = 100_000


class ImportForm(PageForm):
    file = forms.FileField(label="A file", required=False, allow_empty_file=True)
    text = forms.Field(label="Or pasted text", required=False, widget=forms.Textarea)
    campaign = IdField("Into", required=False)
    as_veteran = TickField("As a veteran")
    afresh = TickField("Start it afresh")
    key = KeyField()
    # Which content, for which campaign, the last preview was of.
    seen = forms.Field(required=False)

    @cached_property
    def content(self) -> bytes:
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"] or ""
        if upload and text.strip():
            raise Unreadable("Choose a file or paste text, but not both.")
        if not upload and not text.strip():
            again = "Choose the same file again." if self.cleaned_data["seen"] else ""
            raise Unreadable(again or "Choose a file, or paste some text.")
        if not upload:
            return text.encode()
        check_size(upload.size, LARGEST_CAMPAIGN_FILE)
        content: bytes = upload.read()
        return content

    @cached_property
    def text_shown(self) -> str:
        """What the text box holds next: a small file, or else what was typed."""
        if self.is_valid() and self.cleaned_data["file"]:
            with suppress(Unreadable):
                return _as_shown(self.content)
        return str(self.data.get("text", ""))

    def digest(self, campaign: object) -> str:
        """Of the text box, if it is in use, without the line endings that a browser changes."""
        text = self.text_shown
        previewed = "\n".join(text.splitlines()).strip().encode() if text else self.content
        return f"{blake2s(previewed, digest_size=8).hexdigest()}-{campaign}"

    def splits(self) -> dict[int, str]:
        """The boxes `aspects-1` and onwards."""
        boxes = ((name.removeprefix("aspects-"), self.data[name]) for name in self.data)
        return {int(n): text for n, text in boxes if n.isascii() and n.isdigit() and len(n) < 4}


def _as_shown(content: bytes) -> str:
    """Blank if it is too large for the text box, or is not text."""
    try:
        text = text_of(content) if len(content) <= LARGEST_SHOWN else ""
    except Unreadable:
        return ""
    return "" if "\0" in text else text
