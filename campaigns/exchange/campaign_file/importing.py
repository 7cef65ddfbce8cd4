"""Founding a new campaign from its file. Whoever imports it has the only seat, and every agent."""

from django.db import transaction
from django.db.models import Max

from campaigns.core.models import Campaign, Seat
from campaigns.exchange.campaign_file.new_rows import AnyPicture, NewRows
from campaigns.exchange.campaign_file.shape import CampaignFile
from campaigns.missions.models import Picture
from swing.accounts.models import User
from swing.journal.importing import store_entries
from swing.journal.models import Log
from swing.journal.picture_allowance import check_room_for_pictures
from swing.journal.recording import recording
from swing.journal.unfinished import UnfinishedLogs


def import_campaign(user: User, file: CampaignFile) -> Campaign:
    """All of it or none. The file must have passed `check_campaign`.

    Call it outside any transaction, so that others can write while its history is stored.
    """
    with UnfinishedLogs() as logs:
        log = logs.begin()
        new = NewRows(user, file, log.id)
        size_of_history = new.store_histories(logs) + store_entries(map(new.entry, file.journal))
        log.last_number = _last_number(file, log)
        log.save()
        with transaction.atomic():
            _found(new, log, size_of_history)
            logs.finish()
    return new.campaign


def _found(new: NewRows, log: Log, size_of_history: int) -> None:
    with recording(log.id, by=new.user) as record:
        record.insert(new.rows())
        # The handouts' rows already count their pictures.
        check_room_for_pictures(
            log.id, sum(n.size for n in new.pictures if not isinstance(n, Picture))
        )
        record.enclose(size_of_history + sum(map(_size, new.pictures)))
        record.note("campaign.imported", new.campaign)
        Seat.objects.create(campaign=new.campaign, user=new.user, is_control=True)
        # One at a time, since a statement for them all would hold several copies of each.
        for picture in new.pictures:
            picture.save(force_insert=True)


def _size(picture: AnyPicture) -> int:
    return len(picture.jpeg) if isinstance(picture, Picture) else picture.size


def _last_number(file: CampaignFile, log: Log) -> int:
    registers = [session.book for session in file.sessions]
    claimed = [number for each in registers for number in (*each.opened_at, *each.closed_at)]
    claimed += [each.reckoning.at for each in registers if each.reckoning]
    last: int = log.entries.aggregate(last=Max("number", default=0))["last"]
    return max([last, *claimed])
