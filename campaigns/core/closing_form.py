from typing import Any
from uuid import UUID

from django import forms

from campaigns.core.parting import Parting
from swing.accounts.forms import PasswordCheckForm
from swing.accounts.models import User

NO_HEIR = "delete"


class DeleteAccountForm(PasswordCheckForm):
    """It has a choice for each campaign that needs one, and none is made to begin with."""

    use_required_attribute = False

    understood = forms.BooleanField(
        label="I understand that this cannot be undone",
        error_messages={"required": "Tick this to go on."},
    )

    def __init__(self, user: User, partings: list[Parting], data: Any = None) -> None:
        super().__init__(user, data)
        if user.is_guest:
            del self.fields["password"]
        self._undecided = [parting for parting in partings if parting.needs_choice]
        for parting in self._undecided:
            missing = f"Choose what becomes of {parting.campaign}."
            self.fields[str(parting.campaign.id)] = forms.ChoiceField(
                choices=[*((str(seat.id), str(seat)) for seat in parting.heirs), (NO_HEIR, "")],
                error_messages={"required": missing, "invalid_choice": missing},
            )

    def choices(self) -> list[tuple[Parting, forms.BoundField]]:
        return [(parting, self[str(parting.campaign.id)]) for parting in self._undecided]

    def heirs(self) -> dict[UUID, UUID | None]:
        chosen = {parting.campaign.id: field.data for parting, field in self.choices()}
        return {id_: None if heir == NO_HEIR else UUID(heir) for id_, heir in chosen.items()}
