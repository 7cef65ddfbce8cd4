"""Which ready agent someone has picked."""

from typing import Any
from uuid import UUID

from django import forms
from django.core import signing

from campaigns.core.actions.recruiting import Pick
from campaigns.core.selectors.recruits import Candidate
from swing.rules.agents.agent import Agent
from swing.web.fields import PageForm

OWN = "own"
_SALT = "recruit"


def as_choice(candidate: Candidate) -> str:
    """A dealt agent travels whole, since the deal changes whenever somebody else joins."""
    if not candidate.is_dealt:
        return str(candidate.id)
    sheet = candidate.agent.model_dump(mode="json", exclude_defaults=True)
    return signing.Signer(salt=_SALT).sign_object(sheet, compress=True)


class PickField(forms.CharField):
    def clean(self, value: Any) -> Pick | None:
        chosen: str = super().clean(value)
        if not chosen or chosen == OWN:
            return Agent() if chosen else None
        try:
            if ":" not in chosen:
                return UUID(chosen)
            return Agent.model_validate(signing.Signer(salt=_SALT).unsign_object(chosen))
        except (ValueError, signing.BadSignature):
            raise forms.ValidationError(
                "That agent is not one that was dealt. Pick again."
            ) from None


class TakeAgent(PageForm):
    pick = PickField(error_messages={"required": "Pick an agent first."})


class Join(PageForm):
    pick = PickField(required=False)
