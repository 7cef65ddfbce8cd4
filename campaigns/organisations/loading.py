"""Loading a campaign's organisations and opponents. These are Control's rows, secrets and all."""

from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.core.access import Access
from campaigns.organisations.models import Opponent, Organisation
from swing.rules.basics.problems import Refusal


def organisation_rows(access: Access) -> dict[str, Organisation]:
    """By id, oldest first. The deleted are here too, since an old alliance may name one.

    Most pages ask many times, so they are kept with the campaign.
    """
    in_order = Organisation.with_deleted.order_by("created_at", "id")
    prefetch_related_objects([access.campaign], Prefetch("organisations", in_order, "on_file"))
    return {str(row.id): row for row in access.campaign.on_file}  # type: ignore[attr-defined]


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


def opponents_present(access: Access) -> QuerySet[Opponent]:
    present = access.campaign.opponents.all()
    return present.select_related("character").order_by("created_at", "id")


def opponents_where(access: Access, condition: Q) -> list[Opponent]:
    return list(opponents_present(access).filter(condition))


def staff_of(access: Access, row: Organisation) -> list[Opponent]:
    return opponents_where(access, Q(organisation=row))


def opponent_of(access: Access, id_: UUID) -> Opponent:
    return get_object_or_404(opponents_present(access), id=id_)


def opponent_names(access: Access) -> QuerySet[Opponent, tuple[UUID, str, str]]:
    """Each one's id, kind and name, without reading the sheets."""
    return opponents_present(access).values_list("id", "kind", Opponent.name_in_sql)
