"""Deleting an account, without breaking anybody else's campaign. It has no undo."""

from collections.abc import Mapping
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q

from campaigns.core.actions.erasing import erase_campaign, own_logs_of, send_all_home
from campaigns.core.actions.imported_names import erase_imported_name
from campaigns.core.models import Posting, Seat
from campaigns.core.selectors.account_deletion import Departure, deletion_plan_for
from characters.models import Character
from swing.accounts.erasing import erase_user
from swing.accounts.models import User
from swing.journal.erasing import blank_out, erase_logs
from swing.journal.models import Log
from swing.journal.recording import recording
from swing.rules.basics.problems import Refusal

_CHANGED = "Your campaigns have just changed, so nothing was deleted. Read this page again."


def delete_account(user: User, heirs: Mapping[UUID, UUID | None]) -> None:
    """`heirs` has a seat for each campaign that needs a choice, or None to delete that one."""
    try:
        with transaction.atomic():
            _lock_logs(user)
            plan = deletion_plan_for(user)
            if heirs.keys() != {each.campaign.id for each in plan.departures if each.needs_choice}:
                raise Refusal(_CHANGED)
            _take_name_from_journals(user)
            send_all_home(Posting.objects.filter(character__in=plan.lone_agents))
            for departure in plan.departures:
                _leave_campaign(user, departure, heirs.get(departure.campaign.id))
            erase_logs(own_logs_of(Character.with_deleted.filter(owner=user)))
            erase_user(user)
    except IntegrityError as error:
        # In another tab they took a seat, or made an agent, after the locks were taken.
        raise Refusal(_CHANGED) from error


def _lock_logs(user: User) -> None:
    """In the order of their ids, as bringing an agent in takes them."""
    theirs = Q(id__in=user.seats.values("campaign__log")) | Q(
        id__in=Character.with_deleted.filter(owner=user).values("log")
    )
    list(Log.objects.filter(theirs).order_by("id").select_for_update())


def _take_name_from_journals(user: User) -> None:
    agents = list(Character.with_deleted.filter(owner=user).values_list("id", flat=True))
    for agent_id in agents:
        blank_out(agent_id, ["sheet", "player"])
    theirs = Q(log__in=user.seats.values("campaign__log")) | Q(subject__in=agents)
    erase_imported_name(user, theirs)


def _leave_campaign(user: User, departure: Departure, heir_id: UUID | None) -> None:
    campaign = departure.campaign
    control = _promote(user, departure, heir_id) if heir_id else departure.other_control
    if control is None:
        # This user's agents are erased later, with their other lone agents.
        erase_campaign(campaign)
        return
    for agent in departure.agents:
        _hand_to_control(user, agent, control.user)
    with recording(campaign.log_id, by=user) as record:
        departure.seat.delete()
        record.note("seat.left", campaign, user=str(user.id))


def _promote(user: User, departure: Departure, heir_id: UUID) -> Seat:
    heir = next((seat for seat in departure.heirs if seat.id == heir_id), None)
    if heir is None:
        raise Refusal(_CHANGED)
    with recording(departure.campaign.log_id, by=user) as record:
        heir.is_control = True
        heir.save(update_fields=["is_control"])
        record.note("seat.promoted", departure.campaign, user=str(heir.user_id))
    return heir


def _hand_to_control(user: User, character: Character, control: User) -> None:
    with recording(character.log_id, by=user) as record:
        character.owner, character.share_token = control, None
        character.save(update_fields=["owner", "share_token"])
        record.update(character, agent=character.agent.but(player=""))
        record.note("agent.handed_over", character, agent=str(character.id), user=str(control.id))
