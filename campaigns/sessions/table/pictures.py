"""The faces at the table. Each picture is served to a viewer for as long as it is on theirs."""

from typing import NamedTuple
from uuid import NAMESPACE_OID, UUID, uuid5

from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.safestring import SafeString

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.pictures import pictures_of
from campaigns.files.templatetags.faces import face
from campaigns.missions.models import Picture as HandoutsPicture
from campaigns.sessions.table.on_show import backdrop_of, on_show
from characters.selectors.portraits import photos_of
from swing.prose.directory import Subject
from swing.prose.links import pictures_in
from swing.rules.organisations.intelligence import NAME


class Face(NamedTuple):
    """`id` decides the silhouette, for one who has no `picture`."""

    id: UUID
    picture: str = ""


def faces_at_the_table(viewer: Viewer) -> dict[str, Face]:
    """By actor. One of the cast has their file's face only for those who know who they are."""
    team = {
        str(each.id): Face(each.id, each.character.portrait and f"agent-{each.character.portrait}")
        for each in serving(viewer)
    }
    cast = viewer.table.top.scene.cast
    strangers = {each.id: Face(uuid5(NAMESPACE_OID, each.id)) for each in cast}
    copies = [each.dossier for each in cast if each.dossier]
    villains = [each.id for each in cast if not each.minion]
    if not (copies or villains):
        return team | strangers
    rows = viewer.campaign.opponents.filter(Q(id__in=copies) | Q(character__in=villains))
    if not viewer.is_control:
        rows = rows.filter(revealed__has_key=NAME, file__in=files_for(viewer))
    known = {
        str(sheet or id_): Face(file, key and f"face-{key}")
        for id_, sheet, file, key in rows.values_list("id", "character", "file", "file__picture")
        if file
    }
    return team | {n.id: known.get(n.dossier or n.id, strangers[n.id]) for n in cast}


def picture_on_the_table(viewer: Viewer, name: str) -> bytes:
    """A name is a picture's key, or has a kind before a dash."""
    kind, key = name.split("-", 1) if "-" in name else ("", name)
    if name not in _names_on_the_table(viewer, kind):
        raise Http404
    if kind == "agent":
        return photos_of(member.character for member in serving(viewer))[key]
    if kind == "handout":
        return bytes(get_object_or_404(HandoutsPicture, handout=key).jpeg)
    column = pictures_of(viewer.log_id).values_list("face" if kind else "jpeg", flat=True)
    return bytes(get_object_or_404(column, key=key))


def _names_on_the_table(viewer: Viewer, kind: str) -> set[str]:
    if kind in ("agent", "face"):
        return {each.picture for each in faces_at_the_table(viewer).values()}
    held_up = filter(None, [*on_show(viewer), backdrop_of(viewer)])
    return {name for each in held_up for name in (each.picture, *pictures_in(each.text))}


def faces_drawn(viewer: Viewer) -> dict[str, SafeString]:
    def drawn(each: Face) -> SafeString:
        address = each.picture and viewer.url("table_picture", each.picture)
        return face(Subject(each.id, "person", ""), {each.id: address})

    return {actor: drawn(each) for actor, each in faces_at_the_table(viewer).items()}
