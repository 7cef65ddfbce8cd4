from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.urls import reverse

from characters.models import Character
from characters.selectors.portraits import PortraitLinks, links_to_portrait
from swing.accounts.models import User
from swing.journal.models import RESTORABLE_FOR
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.sections import Section, book_sections


@dataclass(frozen=True)
class RosterLine:
    id: UUID
    agent: Agent
    deleted_at: datetime | None

    @property
    def url(self) -> str:
        return reverse(
            "agents:sheet" if self.agent.commissioned else "agents:identity", args=[self.id]
        )

    @property
    def portrait(self) -> PortraitLinks | None:
        return links_to_portrait(self.agent, self.id)

    @property
    def section(self) -> Section | None:
        return book_sections().get(self.agent.section or 0)

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted_at + RESTORABLE_FOR if self.deleted_at else None


def roster_context(user: User | None, just_deleted: str | None = None) -> dict[str, Any]:
    kept = Character.with_deleted.present_or_restorable().order_by("-updated_at")
    owned = kept.filter(owner=user) if user else kept.none()
    lines = [RosterLine(each.id, each.agent, each.deleted_at) for each in owned]
    deleted = [line for line in lines if line.deleted_at]
    return {
        "agents": [line for line in lines if not line.deleted_at],
        "deleted": deleted,
        "just_deleted": next((line for line in deleted if str(line.id) == just_deleted), None),
    }
