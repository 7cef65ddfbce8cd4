"""Setting the stage from a campaign's rows."""

from functools import cache, partial

from django.db.models import Q

from campaigns.core.actions.fate_pool import pool_of
from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.missions.models import PreparedScene
from campaigns.missions.selectors.plots import RUNNING, Plot, outlines_where
from characters.models import Character
from swing.journal.models import Entry
from swing.rules.table.state.departures import without_strays
from swing.rules.table.state.stage import Participant, Stage

# How many of the journal's entries may lie between now and a step that can be taken back.
_LATELY = 500


def villains_on_stage(viewer: Viewer) -> list[Character]:
    ids = [each.id for each in viewer.table.top.scene.cast if not each.minion]
    return list(Character.objects.villains().filter(log=viewer.log_id, id__in=ids)) if ids else []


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


def plot_in_play(stage: Stage, running: list[Plot]) -> Plot:
    """That of the staged scene, or else the newest."""
    prepared = stage.scene.prepared
    if not (prepared and running[1:]):
        return running[-1]
    acts = set(PreparedScene.with_deleted.filter(id=prepared).values_list("act", flat=True))
    staged = (each for each in running if any(act.id in acts for act in each.acts))
    return next(staged, running[-1])


def last_step(viewer: Viewer) -> Entry | None:
    """The latest change to the table that still stands, whoever made it, and from whatever page."""
    log = viewer.campaign.log
    lately = log.entries.filter(number__gt=log.last_number - _LATELY, undoable=True, undone=False)
    at_the_table = Q(subject=log.id) | Q(changes__has_key=str(log.id))
    return lately.filter(at_the_table).order_by("number").last()
