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
from characters.agent_file import file_of
from characters.models import Character
from characters.standing import Role, Standing, standing_of
from swing.accounts.models import User
from swing.downloads import file_stem
from swing.rules.files.writing import as_json, write_json


def write_campaign_copy(access: Access, out: IO[bytes]) -> None:
    """As much of it as this viewer may see."""
    write = write_campaign if access.is_control else write_casebook
    write(access, out)


def write_my_data(user: User, out: IO[bytes]) -> None:
    present = user.seats.filter(campaign__deleted_at=None).select_related("campaign")
    seats = list(present.order_by("taken_at"))
    taken: Counter[str] = Counter()

    def unused(folder: str, name: str) -> str:
        """A slug has no space, so a numbered name can match no other."""
        taken[stem := f"{folder}/{file_stem(name)}"] += 1
        return f"{stem} {taken[stem]}.json" if taken[stem] > 1 else f"{stem}.json"

    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr("account.json", as_json(_account(user, seats)))
        for character, standing in _agents(user):
            folder = "deleted-agents" if character.deleted_at else "agents"
            with archive.open(unused(folder, character.name), "w") as file:
                write_json(file_of(character, standing), file)
        for seat in seats:
            with archive.open(unused("campaigns", seat.campaign.name), "w") as file:
                write_campaign_copy(Access(user, seat.campaign_id, as_player=False), file)


def _agents(user: User) -> Iterator[tuple[Character, Standing]]:
    for character in user.characters.present_or_restorable().order_by("name", "id"):
        if standing := standing_of(user, character):
            # Control may be viewing as a player, and their own agents are still theirs.
            yield character, replace(standing, role=Role.OWNER)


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
