"""Loading a campaign's organisations and opponents. These are Control's rows, secrets and all."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.core.access import Access, remembered
from campaigns.organisations.models import Opponent, Organisation
from swing.compiled import compiled
from swing.rules.basics.problems import Refusal


@compiled
def _organisations_in(campaign_id: UUID) -> QuerySet[Organisation]:
    return Organisation.objects.filter(campaign=campaign_id).order_by("created_at", "id")


@remembered
def organisation_rows(access: Access) -> dict[str, Organisation]:
    """By id, oldest first. The deleted are here too, since an old alliance may name one."""
    rows = _organisations_in(access.campaign_id)
    access.hold(rows)
    return {str(row.id): row for row in rows}


def organisations(access: Access) -> list[Organisation]:
    return [row for row in organisation_rows(access).values() if not row.deleted_at]


def find_organisation(access: Access, id_: UUID | str | None) -> Organisation | None:
    row = organisation_rows(access).get(str(id_)) if id_ else None
    return None if row is None or row.deleted_at else row


def organisation_of(access: Access, id_: UUID) -> Organisation:
    """The one that an address names."""
    if row := find_organisation(access, id_):
        return row
    raise Http404


def chosen_organisation(access: Access, id_: UUID | str) -> Organisation:
    """The one that a form names."""
    if row := find_organisation(access, id_):
        return row
    raise Refusal("That organisation is no longer in this campaign.")


def alliance_of(access: Access, row: Organisation) -> Organisation | None:
    """The standing alliance that it belongs to, or is."""
    for each in organisations(access):
        members = each.alliance.members if each.is_alliance else []
        if members and (each is row or str(row.id) in members):
            return each
    return None


def members_of(access: Access, row: Organisation) -> list[Organisation]:
    """An alliance's organisations, or the organisation itself."""
    ids = row.alliance.members if row.is_alliance else [str(row.id)]
    return [organisation_rows(access)[id_] for id_ in ids]


def _opponents_in(campaign_id: UUID) -> QuerySet[Opponent]:
    present = Opponent.objects.filter(campaign=campaign_id, deleted_at=None)
    return present.select_related("character").order_by("created_at", "id")


def opponents_present(access: Access) -> QuerySet[Opponent]:
    return _opponents_in(access.campaign_id)


def _held(access: Access, opponents: Iterable[Opponent]) -> list[Opponent]:
    """Those that an action has just changed are the same objects."""
    rows = [access.rows.setdefault(row.id, row) for row in opponents]
    return [row for row in rows if isinstance(row, Opponent)]


def opponents_where(access: Access, condition: Q) -> list[Opponent]:
    return _held(access, opponents_present(access).filter(condition))


@compiled
def _staff(campaign_id: UUID, organisation_id: UUID) -> QuerySet[Opponent]:
    return _opponents_in(campaign_id).filter(organisation=organisation_id)


def staff_of(access: Access, row: Organisation) -> list[Opponent]:
    return _held(access, _staff(access.campaign_id, row.id))


def opponent_of(access: Access, id_: UUID) -> Opponent:
    row = access.rows.get(id_) or next(iter(opponents_where(access, Q(id=id_))), None)
    if not isinstance(row, Opponent) or row.deleted_at:
        raise Http404
    return row


def opponent_names(access: Access) -> QuerySet[Opponent, tuple[UUID, str, str]]:
    """Each one's id, kind and name, without reading the sheets."""
    return opponents_present(access).values_list("id", "kind", Opponent.name_in_sql)
