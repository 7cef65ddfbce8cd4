from typing import Any
from uuid import UUID

from campaigns.core.selectors.seats import seats_of
from swing.accounts.models import User
from swing.web.fields import LineField, OneOfField, PageForm, TickField

_EVERYWHERE = "all"


class NewToken(PageForm):
    """Whatever is left as it stands, or left out, takes the narrowest scope."""

    name = LineField("Name", required=True, help_text="What will use it, such as “Chat bot”.")
    may_play = TickField("It may roll dice, mark clues and keep threads")
    sees_secrets = TickField("It sees my secrets")

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.reaches = [(str(seat.campaign_id), seat.campaign.name) for seat in seats_of(user)]
        self.reaches.append((_EVERYWHERE, "All my campaigns and agents"))
        self.fields["campaign"] = OneOfField("Works in", self.reaches, required=False)

    def clean_campaign(self) -> UUID | None:
        chosen: str = self.cleaned_data["campaign"] or self.reaches[0][0]
        return None if chosen == _EVERYWHERE else UUID(chosen)
