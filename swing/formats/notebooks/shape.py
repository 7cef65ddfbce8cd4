"""A notebook once it has been read."""

from dataclasses import dataclass, field
from enum import StrEnum

KINDS = ("person", "place", "thing", "note")
# In place of a kind, for a note that is a whole mission.
MISSION = "mission"
# In place of a kind, for a note that comes in only if its folder is given one.
SET_ASIDE = "none"
# The `source` in the front matter of a note that this site wrote.
OUR_SOURCE = "SWING HQ"


class Why(StrEnum):
    """What became of something that does not come in as it was."""

    TOO_LONG = "Left out: longer than the 50,000 characters that a file holds"
    NOT_TEXT = "Left out: not UTF-8 text. Save it as UTF-8"
    FRONT_MATTER = "Left out: headed by front matter that cannot be read. Mend that"
    NO_ROOM = "Left out: past the 10,000 notes or 12,000,000 characters that a campaign holds"
    TEMPLATE = "Left out, unless you give the folder a kind: templates"
    NOT_A_FILE = "Left out, unless you give the folder a kind: records that were not files"
    SETTINGS = "Left out: settings and hidden folders"
    OTHER_KIND = "Left out: neither a note nor a JPEG, HEIC, PNG, WebP or GIF picture"
    LARGE_PICTURE = "Left out: a picture of more than 40 MB"
    UNUSED_PICTURE = "Left out: a picture that no note shows"
    MISSING_PICTURE = "Shown in a note, but not in the notebook"
    PLUG_IN = "Comes in without its plug-in code"
    RENAMED = "Numbered, since another note has the same name"


@dataclass
class Note:
    """Its links and pictures are written as the site writes them. `place` is a note's `path`."""

    path: str
    name: str
    kind: str
    text: str = ""
    summary: str = ""
    aspects: str = ""
    aliases: list[str] = field(default_factory=list)
    secret_aliases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    place: str = ""
    picture: str = ""
    map: str = ""

    @property
    def writing(self) -> str:
        return "\n\n".join([self.summary, self.aspects, self.text])


@dataclass(frozen=True)
class Attachment:
    """A picture, which is still in the zip. `number` is its place among the zip's entries."""

    key: str
    path: str
    number: int
    size: int


@dataclass
class Notebook:
    notes: list[Note] = field(default_factory=list)
    # By key.
    pictures: dict[str, Attachment] = field(default_factory=dict)
    remarks: dict[Why, list[str]] = field(default_factory=dict)

    def remark(self, why: Why, path: str) -> None:
        self.remarks.setdefault(why, []).append(path)
