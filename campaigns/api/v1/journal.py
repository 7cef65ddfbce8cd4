"""The journal, to page back through or to follow."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from ninja import Query, Router
from pydantic import BaseModel, Field, ValidationInfo, field_validator

from campaigns.api.scope import token_of, viewer_to_read
from campaigns.core.journal import word_all
from campaigns.core.viewer import Viewer
from campaigns.hq.journal import ENTRIES_A_PAGE
from campaigns.hq.journal_reading import read_back, read_on
from swing.journal.models import Entry

router = Router()

MOST_ENTRIES = 200
HIGHEST_NUMBER = 999_999_999


class JournalQuery(BaseModel):
    after: Annotated[int, Field(ge=0, le=HIGHEST_NUMBER)] | None = Field(
        None, description="Gives the entries that follow this number. 0 is the very beginning."
    )
    before: Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)] | None = Field(
        None, description="Gives the entries that lead up to this number."
    )
    limit: int = Field(
        ENTRIES_A_PAGE,
        ge=1,
        le=MOST_ENTRIES,
        description=f"The most to give. It is {ENTRIES_A_PAGE} unless you say.",
        examples=[10],
    )

    @field_validator("before")
    @classmethod
    def _goes_one_way(cls, before: int | None, info: ValidationInfo) -> int | None:
        if before and info.data.get("after") is not None:
            raise ValueError("cannot be sent with “after”")
        return before


class JournalEntry(BaseModel):
    """One thing that someone did."""

    number: int = Field(description="Numbers rise, with gaps.")
    at: datetime
    kind: str = Field(description="Such as `clue.found`. New kinds may appear.")
    who: str | None = Field(description="The person, unless their account has gone.")
    text: str
    undone: bool


class Journal(BaseModel):
    """A stretch of the journal. It may be short, or empty, although there is more."""

    entries: list[JournalEntry] = Field(description="The oldest first.")
    has_more: bool = Field(description="Whether there is more in the direction that you asked.")
    next_after: int | None = Field(
        description="Send it as `after` to get what is new. It is null if you sent `before`."
    )
    next_before: int | None = Field(
        description="Send it as `before` to go further back. It is null if you sent `after`, "
        "or have reached the beginning."
    )


def _worded(viewer: Viewer, entries: list[Entry]) -> list[JournalEntry]:
    return [
        JournalEntry(
            number=entry.number,
            at=entry.at,
            kind=entry.kind,
            who=entry.actors_name or None,
            text=words,
            undone=entry.undone,
        )
        for entry, words in zip(entries, word_all(viewer, entries), strict=True)
    ]


@router.get("/campaigns/{uuid:campaign_id}/journal", response=Journal, summary="Read the journal")
def get_journal(request: HttpRequest, campaign_id: UUID, query: Query[JournalQuery]) -> Journal:
    """With neither `after` nor `before`, it gives the latest entries. To follow a campaign, keep
    sending each answer’s `next_after` as `after`."""
    viewer = viewer_to_read(token_of(request), campaign_id)
    if query.after is None:
        latest_first, older = read_back(viewer, query.limit, query.before)
        entries = _worded(viewer, latest_first[::-1])
        last = None if query.before else max((each.number for each in entries), default=0)
        return Journal(entries=entries, has_more=bool(older), next_after=last, next_before=older)
    oldest_first, newer = read_on(viewer, query.limit, query.after)
    entries = _worded(viewer, oldest_first)
    last = newer or max((each.number for each in entries), default=query.after)
    return Journal(entries=entries, has_more=bool(newer), next_after=last, next_before=None)
