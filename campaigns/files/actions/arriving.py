"""Taking in stories and pictures from another campaign, as a part of a larger action."""

from collections.abc import Iterable

from campaigns.files.actions.filing import file_aliases
from campaigns.files.models import File, Picture
from campaigns.files.selectors.pictures import pictures_of
from swing.formats.file_shape import PicturePart, StoryPart
from swing.journal.picture_allowance import enclose_pictures
from swing.journal.recording import Recorder
from swing.prose.directory import is_part_of


def take_story(record: Recorder, file: File, story: StoryPart) -> None:
    """Into a new file. As when Control types them, its aliases are secret."""
    file.summary, file.text, file.aspects = story.summary, story.text, story.aspects
    file.tags, file.picture = ", ".join(story.tags), story.picture or ""
    file_aliases(record, file, story.aliases, are_secret=True)
    plain = [alias for alias in story.aliases if is_part_of(alias, file.name)]
    file_aliases(record, file, plain, are_secret=False)


def picture_from(part: PicturePart) -> Picture:
    return Picture(key=part.key, jpeg=part.jpeg, face=part.face, size=len(part.jpeg))


def take_pictures(record: Recorder, pictures: Iterable[Picture]) -> None:
    """Call it after enclosing any others. A key that the campaign has is the same picture."""
    held = set(pictures_of(record.log_id).values_list("key", flat=True))
    new = {each.key: each for each in pictures if each.key not in held}
    enclose_pictures(record, sum(each.size for each in new.values()))
    for key, each in new.items():
        pictures_of(record.log_id).create(
            log_id=record.log_id, key=key, jpeg=each.jpeg, face=each.face, size=each.size
        )
