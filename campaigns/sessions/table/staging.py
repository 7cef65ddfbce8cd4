"""Setting the stage from a campaign's rows."""

from functools import cache, partial

from django.db.models import QuerySet

from campaigns.core.actions.fate_pool import pool_of
from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import RUNNING, outlines_where
from characters.models import Character
from swing.journal.models import Entry
from swing.rules.table.departures import without_strays
from swing.rules.table.stage import Participant, Stage


def villains_on_stage(viewer: Viewer) -> QuerySet[Character]:
    ids = [each.id for each in viewer.table.top.scene.cast if not each.minion]
    return Character.objects.villains().filter(log=viewer.log_id, id__in=ids)


def participant_of(viewer: Viewer) -> Participant:
    own = (each for each in serving(viewer) if each.character.owner_id == viewer.player_id)
    return Participant(viewer.is_control, frozenset(str(member.id) for member in own))


def stage_of(viewer: Viewer, participant: Participant | None = None) -> Stage:
    rows = [*(member.character for member in serving(viewer)), *villains_on_stage(viewer)]
    stage = Stage(
        viewer.table.top,
        {str(row.id): row.agent for row in rows},
        viewer.rules,
        participant or participant_of(viewer),
        pool_of(viewer),
        unmasked=frozenset(str(each.id) for each in serving(viewer) if each.posting.unmasked),
        missions=cache(partial(outlines_where, viewer, RUNNING)),
    )
    return without_strays(stage)


def last_step(viewer: Viewer) -> Entry | None:
    """The latest move that still stands, whoever made it."""
    return Entry.objects.filter(subject=viewer.log_id, undoable=True, undone=False).last()
