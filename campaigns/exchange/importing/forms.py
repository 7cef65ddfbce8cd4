"""The Import page's one form. It is sent twice, since nothing is kept between the two steps."""

from contextlib import suppress
from hashlib import blake2s
from io import BytesIO

from django import forms
from django.utils.functional import cached_property

from campaigns.exchange.importing.pasted import Choices
from swing.formats.contents import Contents
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.lines import Corrections, Role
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
    # The id of the block whose lines are unfolded.
    correcting = forms.Field(required=False)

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

    @cached_property
    def digest(self) -> str:
        """Of the text box, if it is in use, without the line endings that a browser changes."""
        digest, text = blake2s(digest_size=8), "\n".join(self.text_shown.splitlines()).strip()
        upload = self.cleaned_data["file"]
        for piece in upload.chunks() if upload and not text else [text.encode()]:
            digest.update(piece)
        return digest.hexdigest()

    @property
    def has_new_text(self) -> bool:
        return not (self.cleaned_data["seen"] or "").startswith(self.digest)

    @cached_property
    def choices(self) -> Choices:
        """They go by places in the text, so they hold only for the text that was previewed."""
        return Choices() if self.has_new_text else self.choices_sent

    @cached_property
    def choices_sent(self) -> Choices:
        roles = {
            name.removeprefix("role-"): Role(role)
            for name, role in self.data.items()
            if name.startswith("role-") and role in list(Role)
        }
        cuts, left_out, independent = map(self._places, ("cut", "left-out", "independent"))
        return Choices(Corrections(roles, cuts), left_out, independent)

    def _places(self, name: str) -> frozenset[int]:
        sent = forms.SelectMultiple().value_from_datadict(self.data, self.files, name) or ()
        return frozenset(int(place) for place in sent if place.isdecimal() and len(place) < 9)
