"""Loading a campaign's organisations and opponents. These are Control's rows, secrets and all."""

from uuid import UUID

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.core.viewer import Viewer
from campaigns.organisations.models import Opponent, Organisation
from swing.rules.basics.problems import Refusal


def organisation_rows(viewer: Viewer) -> dict[str, Organisation]:
    """By id, oldest first. The deleted are here too, since an old alliance may name one.

    Most pages ask many times, so they are kept with the campaign.
    """
    in_order = Organisation.with_deleted.order_by("created_at", "id")
    prefetch_related_objects([viewer.campaign], Prefetch("organisations", in_order, "on_file"))
    return {str(row.id): row for row in viewer.campaign.on_file}  # type: ignore[attr-defined]


def organisations(viewer: Viewer) -> list[Organisation]:
    return [row for row in organisation_rows(viewer).values() if not row.deleted_at]


def find_organisation(viewer: Viewer, id_: UUID | str | None) -> Organisation | None:
    row = organisation_rows(viewer).get(str(id_)) if id_ else None
    return None if row is None or row.deleted_at else row


def organisation_of(viewer: Viewer, id_: UUID) -> Organisation:
    """The one that an address names."""
    if row := find_organisation(viewer, id_):
        return row
    raise Http404


def chosen_organisation(viewer: Viewer, id_: UUID | str) -> Organisation:
    """The one that a form names."""
    if row := find_organisation(viewer, id_):
        return row
    raise Refusal("That organisation is no longer in this campaign.")


def alliance_of(viewer: Viewer, row: Organisation) -> Organisation | None:
    """The standing alliance that it belongs to, or is."""
    for each in organisations(viewer):
        members = each.alliance.members if each.is_alliance else []
        if members and (each is row or str(row.id) in members):
            return each
    return None


def members_of(viewer: Viewer, row: Organisation) -> list[Organisation]:
    """An alliance's organisations, or the organisation itself."""
    ids = row.alliance.members if row.is_alliance else [str(row.id)]
    return [organisation_rows(viewer)[id_] for id_ in ids]


def opponents_present(viewer: Viewer) -> QuerySet[Opponent]:
    return viewer.campaign.opponents.select_related("character").order_by("created_at", "id")


def staff_of(viewer: Viewer, row: Organisation) -> list[Opponent]:
    return list(opponents_present(viewer).filter(organisation=row))


def opponent_of(viewer: Viewer, id_: UUID) -> Opponent:
    return get_object_or_404(opponents_present(viewer), id=id_)


def opponent_names(viewer: Viewer) -> QuerySet[Opponent, tuple[UUID, str, str]]:
    """Each one's id, kind and name, without reading the sheets."""
    return opponents_present(viewer).values_list("id", "kind", Opponent.name_in_sql)
