"""Setting the stage from a campaign's rows."""

from functools import partial
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.access import Access
from campaigns.core.fate_pool import pool_of
from campaigns.core.tabletop import table_in
from campaigns.core.team import serving
from campaigns.missions.plots import running_outlines
from characters.models import Character
from swing.compiled import compiled
from swing.journal.models import Entry
from swing.rules.table.departures import without_strays
from swing.rules.table.stage import Participant, Stage


@compiled
def _villains(log_id: UUID, ids: list[UUID]) -> QuerySet[Character]:
    return Character.objects.villains().present().filter(log=log_id, id__in=ids)


def sheets_in(access: Access) -> dict[str, Character]:
    """The serving agents', and those of the villains in the cast."""
    ids = [UUID(each.id) for each in table_in(access).top.scene.cast if not each.minion]
    if unread := [id_ for id_ in ids if id_ not in access.rows]:
        access.hold(_villains(access.campaign.log_id, unread))
    rows = [*(member.character for member in serving(access)), *map(access.rows.get, ids)]
    return {str(n.id): n for n in rows if isinstance(n, Character) and not n.deleted_at}


def participant_of(access: Access) -> Participant:
    own = (each for each in serving(access) if each.character.owner_id == access.player_id)
    return Participant(access.is_control, frozenset(str(member.id) for member in own))


def stage_of(access: Access, participant: Participant | None = None) -> Stage:
    sheets = {id_: row.agent for id_, row in sheets_in(access).items()}
    stage = Stage(
        table_in(access).top,
        sheets,
        access.rules,
        participant or participant_of(access),
        pool_of(access),
        unmasked=frozenset(str(each.id) for each in serving(access) if each.posting.unmasked),
        missions=partial(running_outlines, access),
    )
    return without_strays(stage)


@compiled
def _latest_steps(table_id: UUID) -> QuerySet[Entry]:
    return Entry.objects.filter(subject=table_id, undoable=True, undone=False).order_by("-id")[:1]


def last_step(access: Access) -> Entry | None:
    """The latest move that still stands, whoever made it."""
    just_made: Entry | None = access.memory.get(last_step)
    return just_made or next(iter(_latest_steps(access.campaign.log_id)), None)
