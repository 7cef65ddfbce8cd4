"""Forms whose fields each save on their own, as they are typed."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from swing.fields import ProseField
from swing.journal.models import Entry
from swing.journal.versions import Clash, version_of
from swing.outcomes import Outcome
from swing.rules.basics.problems import Refusal


def _is_aside(name: str) -> bool:
    return name == "csrfmiddlewaretoken" or name.endswith(("-version", "-seen"))


class AutosaveField(forms.BoundField):
    form: "AutosaveForm"

    @property
    def is_long(self) -> bool:
        return isinstance(self.field, ProseField)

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
        self.sent = [name for name in fields if posted and name in posted]
        self._strays = [
            name[:60] for name in posted or () if name not in fields and not _is_aside(name)
        ][:3]
        self.clashes: dict[str, str] = {}
        data = None if posted is None else stored | posted.dict()
        super().__init__(
            data, initial=stored, auto_id=f"{id_stem}-%s", use_required_attribute=False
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

    def sent_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.sent]

    def save_each(self, save: Callable[[str, Any], Entry | None]) -> Outcome:
        if not self.sent and not self._strays:
            return Outcome(refusal="No field was sent, so there is nothing to save.")
        entry = None
        for name in self.sent:
            if name in self.errors or self.cleaned_data[name] == self.initial.get(name, ""):
                continue
            try:
                entry = save(name, self.cleaned_data[name]) or entry
            except Refusal as refusal:
                self.add_error(name, str(refusal))
                if isinstance(refusal, Clash):
                    self.clashes[name] = refusal.theirs
        strays = [
            f"There is no field “{name}” to save. It may have been removed."
            for name in self._strays
        ]
        return Outcome(entry, " ".join([Outcome.of_errors(self).refusal, *strays]).strip())
