from datetime import datetime
from typing import Any

from django.urls import reverse

from characters.models import Character
from characters.selectors.portraits import links_to_portrait
from swing.accounts.models import User
from swing.journal.models import RESTORABLE_FOR
from swing.rules.catalogue.sections import book_sections


class RosterLine:
    """It keeps no sheet, since an account's may come to hundreds of megabytes."""

    def __init__(self, character: Character) -> None:
        agent = character.agent
        self.id, self.deleted_at = character.id, character.deleted_at
        self.name, self.concept = agent.known_as, agent.concept
        self.commissioned, self.banked_points = agent.commissioned, agent.banked_points
        self.section = book_sections().get(agent.section or 0)
        self.portrait = links_to_portrait(agent, character.id)

    @property
    def url(self) -> str:
        return reverse("agents:sheet" if self.commissioned else "agents:identity", args=[self.id])

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted_at + RESTORABLE_FOR if self.deleted_at else None


def roster_context(user: User | None, just_deleted: str | None = None) -> dict[str, Any]:
    kept = Character.with_deleted.present_or_restorable().order_by("-updated_at")
    owned = kept.filter(owner=user).defer("words") if user else kept.none()
    lines = [RosterLine(each) for each in owned.iterator(chunk_size=5)]
    deleted = [line for line in lines if line.deleted_at]
    return {
        "agents": [line for line in lines if not line.deleted_at],
        "deleted": deleted,
        "just_deleted": next((line for line in deleted if str(line.id) == just_deleted), None),
    }
