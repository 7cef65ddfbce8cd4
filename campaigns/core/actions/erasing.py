"""Removing a campaign or an agent for good. Call these under the lock."""

from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.core.actions.posting import send_home
from campaigns.core.models import Campaign, Posting
from characters.models import Character
from swing.journal.erasing import erase_logs
from swing.journal.models import Entry, Log


def send_all_home(postings: QuerySet[Posting]) -> None:
    for posting in postings.select_related("campaign", "character"):
        send_home(posting, posting.campaign.rules)


def erase_campaign(campaign: Campaign) -> None:
    """Its agents stay with their owners."""
    send_all_home(campaign.postings.all())
    villains = Character.with_deleted.villains().filter(log=campaign.log_id)
    erase_logs([campaign.log_id, *own_logs_of(villains)])


def own_logs_of(agents: QuerySet[Character]) -> list[UUID]:
    """An agent has a new Log each time that it leaves a campaign, and imported history has one."""
    earlier = Entry.objects.filter(subject__in=agents.values("id")).values("log")
    logs = Log.objects.filter(Q(id__in=agents.values("log")) | Q(id__in=earlier))
    return list(
        logs.exclude(id__in=Campaign.with_deleted.values("log")).values_list("id", flat=True)
    )
