"""Setting the stage from a campaign's rows."""

from functools import cache, partial

from django.db.models import QuerySet

from campaigns.core.access import Access
from campaigns.core.fate_pool import pool_of
from campaigns.core.team import serving
from campaigns.missions.plots import RUNNING, outlines_where
from characters.models import Character
from swing.journal.models import Entry
from swing.rules.table.departures import without_strays
from swing.rules.table.stage import Participant, Stage


def villains_on_stage(access: Access) -> QuerySet[Character]:
    ids = [each.id for each in access.table.top.scene.cast if not each.minion]
    return Character.objects.villains().filter(log=access.log_id, id__in=ids)


def participant_of(access: Access) -> Participant:
    own = (each for each in serving(access) if each.character.owner_id == access.player_id)
    return Participant(access.is_control, frozenset(str(member.id) for member in own))


def stage_of(access: Access, participant: Participant | None = None) -> Stage:
    rows = [*(member.character for member in serving(access)), *villains_on_stage(access)]
    stage = Stage(
        access.table.top,
        {str(row.id): row.agent for row in rows},
        access.rules,
        participant or participant_of(access),
        pool_of(access),
        unmasked=frozenset(str(each.id) for each in serving(access) if each.posting.unmasked),
        missions=cache(partial(outlines_where, access, RUNNING)),
    )
    return without_strays(stage)


def last_step(access: Access) -> Entry | None:
    """The latest move that still stands, whoever made it."""
    return Entry.objects.filter(subject=access.log_id, undoable=True, undone=False).last()
