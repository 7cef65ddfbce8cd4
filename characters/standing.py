"""Where a person stands with an agent: all that this app needs to know about campaigns."""

from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.utils.module_loading import import_string

from characters.models import Character
from swing.accounts.models import User
from swing.rules.agent import Agent
from swing.rules.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.identity import as_others_see


class Role(StrEnum):
    OWNER = "owner"
    READER = "reader"


@dataclass(frozen=True)
class Standing:
    user: User | None
    role: Role
    rules: HouseRules

    @property
    def may_edit(self) -> bool:
        return self.role is Role.OWNER

    def view_of(self, character: Character) -> Agent:
        """The one projection that pages, PDFs and files are all made from."""
        return character.agent if self.may_edit else as_others_see(character.agent)


def outside_a_campaign(user: User, character: Character) -> Standing | None:
    return Standing(user, Role.OWNER, BY_THE_BOOK) if character.owner_id == user.id else None


def standing_of(user: User, character: Character) -> Standing | None:
    """None means that, for this user, the agent does not exist."""
    standing: Standing | None = import_string(settings.SWING_STANDING)(user, character)
    return standing


def standing_by_link(character: Character) -> Standing:
    """Whoever has the share link reads the sheet under its owner's house rules."""
    owners = standing_of(character.owner, character)
    return Standing(None, Role.READER, owners.rules if owners else BY_THE_BOOK)
