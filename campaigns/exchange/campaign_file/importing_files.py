"""An imported campaign's files, notes, threads and pictures. None has a writer as yet."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.new_ids import NewIds
from campaigns.exchange.campaign_file.shape import CampaignFile, columns
from campaigns.files.actions.arriving import picture_from
from campaigns.files.models import TEAM, File, Note, Picture, Pin, Thread, Writing
from swing.rules.organisations.intelligence import NAME


def writings_in(file: CampaignFile, new: NewIds) -> Iterator[Writing]:
    def own(part: shape.WritingPart) -> dict[str, Any]:
        ids = {"id": new(part.id), "kept_with_id": new.if_any(part.kept_with)}
        return {"campaign_id": new(file.id), **ids, **columns(part, type(part))}

    for part in file.files:
        yield File(
            aliases="\n".join(part.aliases),
            secret_aliases="\n".join(part.secret_aliases),
            tags=", ".join(part.tags),
            picture=part.picture or "",
            map=part.map or "",
            place_id=new.if_any(part.place),
            known_to=dict.fromkeys(new.throughout(part.known_to), True),
            **own(part),
        )
    for note in file.notes:
        yield Note(about=new(note.about), agent_id=new.if_any(note.agent), **own(note))
    for thread in file.threads:
        yield Thread(agent_id=new.if_any(thread.agent), **own(thread))


def pins_in(file: CampaignFile, new: NewIds) -> Iterator[Pin]:
    for part in file.pins:
        own = columns(part, shape.PinPart)
        yield Pin(id=new(part.id), on=new(part.on), file_id=new(part.file), **own)


def pictures_in(file: CampaignFile, new: NewIds, log_id: UUID) -> Iterator[Picture]:
    for part in file.pictures:
        picture = picture_from(part)
        picture.log_id, picture.kept_with_id = log_id, new.if_any(part.kept_with)
        yield picture


def first_file(person: shape.OpponentPart, name: str, campaign_id: UUID) -> File:
    """For someone from before there were files. The team knows it if it knows their name."""
    return File(
        campaign_id=campaign_id,
        name=name,
        kind=File.Kind.PERSON,
        known_to={TEAM: True} if NAME in person.revealed else {},
        created_at=person.created_at,
    )
