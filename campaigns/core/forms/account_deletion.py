from typing import Any
from uuid import UUID

from django import forms

from campaigns.core.selectors.account_deletion import Departure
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

    def __init__(self, user: User, departures: list[Departure], data: Any = None) -> None:
        super().__init__(user, data)
        if user.is_guest:
            del self.fields["password"]
        self._undecided = [departure for departure in departures if departure.needs_choice]
        for departure in self._undecided:
            missing = f"Choose what becomes of {departure.campaign}."
            self.fields[str(departure.campaign.id)] = forms.ChoiceField(
                choices=[*((str(seat.id), str(seat)) for seat in departure.heirs), (NO_HEIR, "")],
                error_messages={"required": missing, "invalid_choice": missing},
            )

    def choices(self) -> list[tuple[Departure, forms.BoundField]]:
        return [(departure, self[str(departure.campaign.id)]) for departure in self._undecided]

    def heirs(self) -> dict[UUID, UUID | None]:
        chosen = {departure.campaign.id: field.data for departure, field in self.choices()}
        return {id_: None if heir == NO_HEIR else UUID(heir) for id_, heir in chosen.items()}
