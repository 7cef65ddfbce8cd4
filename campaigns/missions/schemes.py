"""A mission's ties: whose scheme it is, what it leads to, and who appears in it."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from campaigns.core.access import Access
from campaigns.missions.models import Appearance, Lead, Mission
from campaigns.missions.plots import Plot
from campaigns.organisations.knowledge import known_name
from campaigns.organisations.loading import find_organisation
from swing.compiled import compiled
from swing.rules.opposition.cards import OpponentCard, card_for
from swing.rules.organisations.intelligence import link_piece
from swing.rules.plots.plot import Status


def leads_present(log_id: UUID) -> QuerySet[Lead]:
    return Lead.objects.filter(
        log=log_id,
        deleted_at=None,
        source__deleted_at=None,
        target__deleted_at=None,
    ).order_by("target__created_at")


def leads_waiting_on(access: Access, mission_ids: Iterable[UUID]) -> QuerySet[Lead]:
    """Those whose sequels would start if these missions finished."""
    leads = leads_present(access.campaign.log_id)
    return leads.filter(source__in=mission_ids, target__status=Status.PLANNED)


@compiled
def _appearances(act_ids: list[UUID]) -> QuerySet[Appearance]:
    present = Appearance.objects.filter(act__in=act_ids, deleted_at=None, opponent__deleted_at=None)
    return present.select_related("opponent__character").order_by("opponent__created_at")


def appearances_in(access: Access, act_ids: Iterable[UUID | str]) -> list[Appearance]:
    access.require_control()
    return _appearances([UUID(str(id_)) for id_ in act_ids])


def casts_of(access: Access, plots: Iterable[Plot]) -> dict[str, list[OpponentCard]]:
    """By act."""
    casts = defaultdict(list)
    for each in appearances_in(access, [act.id for found in plots for act in found.acts]):
        casts[str(each.act_id)].append(card_for(each.opponent.figure, access.rules))
    return dict(casts)


def schemer_of(
    access: Access, mission_id: UUID, organisation_id: UUID | None
) -> tuple[str, str] | None:
    """The id and name of whoever is behind a mission, as far as this viewer knows."""
    row = find_organisation(access, organisation_id)
    if row is None or access.is_control:
        return (str(row.id), row.name) if row else None
    name = link_piece(mission_id) in row.revealed and known_name(access, row)
    return (str(row.id), name) if name else None


def awaiting_damage(access: Access) -> QuerySet[Mission]:
    """Those that were played out against an organisation, and have yet to be scored."""
    access.require_control()
    return access.campaign.missions.filter(
        status__in=[status for status in Status if status.is_finished],
        deleted_at=None,
        organisation__isnull=False,
        organisation__deleted_at=None,
        debriefed=False,
    )
