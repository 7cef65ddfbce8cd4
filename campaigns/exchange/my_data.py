"""All that one person has here, as files that the Import page reads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from campaigns.core.access import Access
from campaigns.core.models import Seat
from campaigns.exchange.campaign_file.writing import write_campaign
from campaigns.exchange.casebook import write_casebook
from characters.filing import file_of
from characters.standing import Role, standing_of
from swing.accounts.models import User
from swing.downloads import file_stem
from swing.rules.files.writing import as_json


def campaign_copy(access: Access) -> str:
    """As much of it as this viewer may see."""
    return write_campaign(access) if access.is_control else write_casebook(access)


def write_my_data(user: User, out: IO[bytes]) -> None:
    seen: Counter[str] = Counter()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for stem, text in _files(user):
            seen[stem] += 1
            # A slug has no space, so a numbered name can match no other.
            archive.writestr(
                f"{stem} {seen[stem]}.json" if seen[stem] > 1 else f"{stem}.json", text
            )


def _files(user: User) -> Iterator[tuple[str, str]]:
    seats = user.seats.filter(campaign__deleted_at=None).select_related("campaign")
    in_order = list(seats.order_by("taken_at"))
    yield "account", as_json(_account(user, in_order))
    for character in user.characters.present_or_restorable().order_by("name", "id"):
        if standing := standing_of(user, character):
            folder = "deleted-agents" if character.deleted_at else "agents"
            # Control may be viewing as a player, and their own agents are still theirs.
            own = standing if standing.may_edit else replace(standing, role=Role.OWNER)
            yield f"{folder}/{file_stem(character.name)}", as_json(file_of(character, own))
    for seat in in_order:
        access = Access(user, seat.campaign_id, as_player=False)
        yield f"campaigns/{file_stem(seat.campaign.name)}", campaign_copy(access)


def _account(user: User, seats: list[Seat]) -> dict[str, object]:
    return {
        "username": None if user.is_guest else user.username,
        "name": user.name,
        "email": user.email,
        "joined_at": user.joined_at,
        "seats": [
            {"campaign": seat.campaign.name, "is_control": seat.is_control, "since": seat.taken_at}
            for seat in seats
        ],
        "api_tokens": list(
            user.tokens.order_by("made_at").values("name", "made_at", "last_used_at")
        ),
    }
