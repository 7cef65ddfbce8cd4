"""All that one person has here, as files that the Import page reads."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from shutil import copyfileobj
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import F

from campaigns.core.models import Seat
from campaigns.core.selectors.seats import seats_of
from campaigns.core.viewer import Viewer
from campaigns.exchange.campaign_file.writing import write_campaign
from campaigns.exchange.casebook import write_casebook
from campaigns.sessions.models import Subscription
from characters.models import Character
from characters.selectors.agent_file import file_of
from characters.selectors.standing import Role, Standing, standing_of
from swing.accounts.models import User
from swing.formats.writing import as_json, write_json
from swing.web.downloads import Writer, file_stem, fit_to_upload


def write_campaign_copy(viewer: Viewer, out: IO[bytes]) -> None:
    """As much of it as this viewer may see."""
    write = write_campaign if viewer.is_control else write_casebook
    write(viewer, out)


def write_my_data(user: User, out: IO[bytes]) -> None:
    seats = list(seats_of(user).reverse())
    taken: Counter[str] = Counter()

    def add(folder: str, name: str, write: Writer) -> None:
        taken[stem := f"{folder}/{file_stem(name)}"] += 1
        # A slug has no space, so a numbered name can match no other.
        unused = f"{stem} {taken[stem]}" if taken[stem] > 1 else stem
        file, extension = fit_to_upload(write, "json")
        with file, archive.open(f"{unused}.{extension}", "w") as member:
            copyfileobj(file, member)

    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr("account.json", as_json(_account(user, seats)))
        for character, standing in _agents(user):
            folder = "deleted-agents" if character.deleted_at else "agents"
            add(folder, character.name, partial(write_json, file_of(character, standing)))
        for seat in seats:
            viewer = Viewer(user, seat.campaign_id, as_player=False)
            add("campaigns", seat.campaign.name, partial(write_campaign_copy, viewer))


def _agents(user: User) -> Iterator[tuple[Character, Standing]]:
    agents = Character.with_deleted.filter(owner=user).present_or_restorable()
    # One at a time, since all their sheets together may be large.
    for id_ in list(agents.order_by("name", "id").values_list("id", flat=True)):
        character = agents.filter(id=id_).first()
        if character and (standing := standing_of(user, character)):
            # Control may be viewing as a player, and their own agents are still theirs.
            yield character, replace(standing, role=Role.OWNER)


def _seat(seat: Seat) -> dict[str, object]:
    """A feed's link is left out, like every other key."""
    said = seat.campaign.intentions.filter(agent__owner=seat.user_id).order_by("said_at")
    wishes = Subscription.objects.filter(seat=seat)
    return {
        "campaign": seat.campaign.name,
        "is_control": seat.is_control,
        "since": seat.taken_at,
        "answers": list(seat.answers.order_by("starts_at").values("starts_at", "is_coming")),
        "intentions": list(said.values("line", "said_at", name=F("agent__name"))),
        "debriefs_to": wishes.values_list("address", flat=True).first(),
    }


def _account(user: User, seats: list[Seat]) -> dict[str, object]:
    return {
        "username": None if user.is_guest else user.username,
        "name": user.name,
        "email": user.email,
        "joined_at": user.joined_at,
        "seats": list(map(_seat, seats)),
        "api_tokens": list(
            user.tokens.order_by("made_at").values("name", "made_at", "last_used_at")
        ),
    }
