"""Forms whose fields each save on their own, as they are typed."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from swing.journal.models import Entry
from swing.journal.versions import Clash, reconcile, version_of
from swing.prose.secrets import with_secret_revealed
from swing.rules.basics.problems import Refusal
from swing.web.addresses import IN_VIEW
from swing.web.fields import LineField
from swing.web.outcomes import Outcome


def _is_aside(name: str) -> bool:
    is_token = name in ("csrfmiddlewaretoken", "receipt", IN_VIEW)
    return is_token or name.endswith(("-version", "-seen"))


def _with_secrets_revealed(posted: QueryDict, stored: Mapping[str, Any]) -> QueryDict:
    """A secret's Reveal button sends only its key, which stands for the text without its marks."""
    posted = posted.copy()
    for name, text in stored.items():
        if isinstance(text, str) and f"{name}-reveal" in posted:
            posted[name] = with_secret_revealed(text, posted.pop(f"{name}-reveal")[-1])
    return posted


class AutosaveField(forms.BoundField):
    form: "AutosaveForm"

    @property
    def is_typed(self) -> bool:
        """A choice from a menu is made in full view of what it replaces, so has no version."""
        return isinstance(self.field, LineField)

    @property
    def version(self) -> str:
        """The version that the text in the box began from."""
        if self.name not in self.form.sent:
            return version_of(self.initial or "")
        if self.errors:
            return self.form.began_from(self.name) or ""
        return version_of(self.form.cleaned_data[self.name])

    @property
    def clash(self) -> dict[str, str] | None:
        theirs = self.form.clashes.get(self.name)
        return None if theirs is None else {"text": theirs, "version": version_of(theirs)}


class AutosaveForm(forms.Form):
    """A request may carry any of the fields. Each is one intent, and fails or succeeds alone."""

    bound_field_class = AutosaveField

    def __init__(
        self,
        fields: Mapping[str, forms.Field],
        stored: dict[str, Any],
        posted: QueryDict | None,
        id_stem: str = "field",
    ) -> None:
        posted = posted and _with_secrets_revealed(posted, stored)
        self.sent = [name for name in fields if posted and name in posted]
        self._strays = [
            name[:60] for name in posted or () if name not in fields and not _is_aside(name)
        ][:3]
        self.clashes: dict[str, str] = {}
        super().__init__(
            posted, initial=stored, auto_id=f"{id_stem}-%s", use_required_attribute=False
        )
        self.fields.update(fields)

    def full_clean(self) -> None:
        super().full_clean()
        for name in self.errors.keys() - self.sent:
            del self.errors[name]

    def began_from(self, name: str) -> str | None:
        """After a clash, "Keep mine" sends the version that the writer has now seen."""
        version: str | None = self.data.get(f"{name}-seen") or self.data.get(f"{name}-version")
        return version

    def save_each(self, save: Callable[[str, Any], Entry | None]) -> Outcome:
        """Call it under the lock, on a form that was made there."""
        if not self.sent and not self._strays:
            return Outcome(refusal="No field was sent, so there is nothing to save.")
        entry = None
        for name in [each for each in self.sent if each not in self.errors]:
            try:
                entry = self._save(name, save) or entry
            except Refusal as fault:
                self.add_error(name, str(fault))
                if isinstance(fault, Clash):
                    self.clashes[name] = fault.theirs
        strays = [
            f"There is no field “{name}” to save. It may have been removed."
            for name in self._strays
        ]
        refusal = " ".join([Outcome.of_errors(self).refusal, *strays]).strip()
        return Outcome(entry, refusal, self if refusal else None)

    def _save(self, name: str, save: Callable[[str, Any], Entry | None]) -> Entry | None:
        stored, value = self.initial.get(name, ""), self.cleaned_data[name]
        if isinstance(self.fields[name], LineField):
            value = reconcile(stored or "", value, self.began_from(name))
        return None if value == stored else save(name, value)
