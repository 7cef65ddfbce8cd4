"""Forms that put new words in place of stored ones, all at one press.

Each such box has a hidden `<name>-version`, of the words that it began from.
"""

from typing import Any

from django import forms

from swing.journal.versions import Clash, reconcile, version_of
from swing.rules.basics.problems import Refusal
from swing.web.fields import LineField, PageForm


class VersionedField(forms.BoundField):
    @property
    def is_typed(self) -> bool:
        return isinstance(self.field, LineField)

    @property
    def version(self) -> str:
        """After a clash it is of the words that were shown, so saving again replaces them."""
        return version_of(self.initial or "")


class RewritingForm(PageForm):
    bound_field_class = VersionedField

    @property
    def has_versions(self) -> bool:
        return any(name.endswith("-version") for name in self.data)

    def stored(self, viewer: Any, /, **route: Any) -> dict[str, Any]:
        """What its boxes would hold if they were drawn now, by name."""
        raise NotImplementedError

    def keep_others_words(self, stored: dict[str, Any]) -> None:
        """A box that was left alone takes what has been stored since. Two changes clash."""
        self.initial = {**self.initial, **stored}
        posted, theirs = self.data.copy(), []  # type: ignore[attr-defined]
        for name, words in stored.items():
            if began_from := posted.get(f"{name}-version"):
                typed = "\n".join(posted.get(name, "").splitlines()).strip()
                try:
                    posted[name] = reconcile(words, typed, began_from)
                except Clash:
                    theirs.append(f"“{words}”")
        if theirs:
            raise Refusal(
                "This was changed elsewhere while you were writing, so yours is not saved. "
                f"It now says {' and '.join(theirs)}. Save again to replace that."
            )
        self.data = posted
