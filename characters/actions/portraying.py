"""Giving an agent or a villain a portrait, and taking it away."""

from collections.abc import Mapping
from hashlib import sha256

from django.core.files.uploadedfile import UploadedFile

from characters.actions.changing import change_agent
from characters.models import DIGEST_LENGTH, Character, Portrait
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.journal.picture_allowance import check_room_for_pictures, enclose_pictures
from swing.journal.recording import Recorder
from swing.pictures.uploads import Likeness, likeness_of, shrink
from swing.web.viewer import changing

# Besides the one in use. Older ones are thrown away, and an undo that needs one is refused.
KEPT_FOR_UNDO = 3


def set_portrait(viewer: AgentViewer, *, portrait: UploadedFile) -> Entry | None:
    viewer.require_may_change()
    # Decoding is slow, so it comes before the lock.
    likeness = likeness_of(shrink(portrait))
    with changing(viewer) as record:
        character = viewer.character
        old, new = character.agent.portrait, new_portrait(character, likeness)
        if new.digest == old:
            return None
        sizes = dict(character.portraits.order_by("-id").values_list("digest", "size"))
        check_room_for_pictures(character.log_id, new.size - sizes.get(old, 0))
        if new.digest not in sizes:
            record.enclose(new.size)
            new.save()
        _throw_away_the_oldest(character, [digest for digest in sizes if digest != new.digest])
        record.update(character, agent=character.agent.but(portrait=new.digest))
        return record.write("portrait.replaced" if old else "portrait.added", character)


def new_portrait(character: Character, likeness: Likeness) -> Portrait:
    jpeg, photo = bytes(likeness), likeness.photo
    digest = sha256(jpeg).hexdigest()[:DIGEST_LENGTH]
    size = len(jpeg) + len(photo)
    return Portrait(character=character, digest=digest, jpeg=jpeg, photo=photo, size=size)


def first_portrait(character: Character, jpeg: bytes) -> list[Portrait]:
    """Gives a new character its portrait, if any. The caller saves the character, and then that."""
    portraits = []
    if jpeg:
        assert isinstance(jpeg, Likeness), "It is cropped when its file is opened."
        portraits.append(new_portrait(character, jpeg))
    character.agent = character.agent.but(portrait="".join(each.digest for each in portraits))
    return portraits


def _throw_away_the_oldest(character: Character, newest_first: list[str]) -> None:
    """The one being replaced always stays, although an undo may have made it the oldest."""
    in_order = sorted(newest_first, key=lambda digest: digest != character.agent.portrait)
    if unwanted := in_order[KEPT_FOR_UNDO:]:
        character.portraits.filter(digest__in=unwanted).delete()


def remove_portrait(viewer: AgentViewer) -> Entry | None:
    return change_agent(viewer, lambda agent: agent.but(portrait=""), "portrait.removed")


def copy_portraits(record: Recorder, copies: Mapping[Character, Character]) -> None:
    """From each original to its copy. The copies are new, and this recorder's."""
    by_id = {original.id: copy for original, copy in copies.items()}
    portraits = list(Portrait.objects.worn_by(copies))
    if not portraits:
        return
    for portrait in portraits:
        portrait.pk, portrait.character = None, by_id[portrait.character_id]
    enclose_pictures(record, sum(each.size for each in portraits))
    Portrait.objects.bulk_create(portraits)
