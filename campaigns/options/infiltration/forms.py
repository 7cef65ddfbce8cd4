from typing import Any
from uuid import UUID

from swing.web.fields import IdField, LineField, PageForm


class ClueField(LineField):
    """A mission's id and a clue's, with a slash between, or nothing."""

    def clean(self, value: Any) -> tuple[UUID | None, UUID | None]:
        mission, slash, clue = super().clean(value).partition("/")
        one_id = IdField(str(self.label), required=bool(mission or slash))
        return one_id.clean(mission), one_id.clean(clue)


class FromHolding(PageForm):
    organisation = IdField("Organisation")
    holding = LineField("Holding", required=True)


class LinkClue(PageForm):
    target = LineField("Target", required=True)
    clue = ClueField("Clue")

    def arguments(self) -> dict[str, Any]:
        mission_id, clue_id = self.cleaned_data["clue"]
        return {"target": self.cleaned_data["target"], "mission_id": mission_id, "clue_id": clue_id}


class ClaimClue(PageForm):
    target = LineField("Target", required=True)
