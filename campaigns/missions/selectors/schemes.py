"""A mission's ties: whose scheme it is, what it leads to, and who appears in it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Appearance, Lead, Mission
from campaigns.missions.selectors.plots import Plot
from campaigns.missions.selectors.scenes import opponents_named
from campaigns.organisations.selectors.cards import cards_to_print
from campaigns.organisations.selectors.knowledge import known_name
from campaigns.organisations.selectors.opposition import find_organisation
from swing.rules.opposition.cards import OpponentCard
from swing.rules.organisations.intelligence import link_piece
from swing.rules.plots.plot import Status


def leads_present(log_id: UUID) -> QuerySet[Lead]:
    return Lead.objects.filter(
        log=log_id,
        source__deleted_at=None,
        target__deleted_at=None,
    ).order_by("target__created_at")


def leads_waiting_on(viewer: Viewer, mission_ids: Iterable[UUID]) -> QuerySet[Lead]:
    """Those whose sequels would start if these missions finished."""
    leads = leads_present(viewer.log_id)
    return leads.filter(source__in=mission_ids, target__status=Status.PLANNED)


def appearances_in(viewer: Viewer, act_ids: Iterable[UUID | str]) -> list[Appearance]:
    viewer.require_control()
    present = Appearance.objects.filter(opponent__deleted_at=None)
    in_acts = present.filter(act__in=list(act_ids)).select_related(
        "opponent__character", "opponent__file"
    )
    return list(in_acts.order_by("opponent__created_at"))


def casts_of(viewer: Viewer, plots: Sequence[Plot]) -> dict[str, list[OpponentCard]]:
    """By act, with those of its scenes."""
    appearances = appearances_in(viewer, [act.id for found in plots for act in found.acts])
    pairs = [(each.act_id, each.opponent) for each in appearances]
    for scene in (scene for found in plots for scene in found.scenes if scene.cast):
        pairs += [(scene.act_id, row) for row in opponents_named(viewer, [scene.cast])]
    pairs = list(dict.fromkeys(pairs))
    cards = cards_to_print(viewer, [opponent for _, opponent in pairs])
    casts = defaultdict(list)
    for (act_id, _), card in zip(pairs, cards, strict=True):
        casts[str(act_id)].append(card)
    return dict(casts)


def schemer_of(
    viewer: Viewer, mission_id: UUID, organisation_id: UUID | None
) -> tuple[str, str] | None:
    """The id and name of whoever is behind a mission, as far as this viewer knows."""
    row = find_organisation(viewer, organisation_id)
    if row is None or viewer.is_control:
        return (str(row.id), row.name) if row else None
    name = link_piece(mission_id) in row.revealed and known_name(viewer, row)
    return (str(row.id), name) if name else None


def awaiting_damage(viewer: Viewer) -> QuerySet[Mission]:
    """Those that were played out against an organisation, and have yet to be scored."""
    viewer.require_control()
    return viewer.campaign.missions.filter(
        status__in=[status for status in Status if status.is_finished],
        organisation__isnull=False,
        organisation__deleted_at=None,
        debriefed=False,
    )
