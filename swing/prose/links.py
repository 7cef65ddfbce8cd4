"""The marks that stand for a link or a picture, as Obsidian writes them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from swing.prose.secrets import without_secrets

# One with a label counts even if it is not closed, or a slip would show everyone its target.
LINK = re.compile(r"!?\[\[([^\[\]\n]{1,500}(?=\]\])|[^\[\]\n|]{1,250}\|[^\[\]\n]{1,250})\]{0,2}")
_BEFORE_A_LABEL = re.compile(r"\\?\|")
_PICTURE = re.compile(r"([0-9a-f]{32})\.jpg")
_MEANS_SOMETHING_IN_A_LINK = re.compile(r"[\[\]|#^]")


class Link(NamedTuple):
    """In `[[Sir Miles|the stranger]]`, only the `label` is for every reader."""

    target: str
    label: str

    @classmethod
    def of(cls, found: re.Match[str]) -> "Link":
        target, *label = map(str.strip, _BEFORE_A_LABEL.split(found[1], maxsplit=1))
        return cls(target, "".join(label) or target)

    @property
    def picture(self) -> str:
        """The key of the picture that it shows, if it is one."""
        found = _PICTURE.fullmatch(self.target)
        return found[1] if found else ""

    @property
    def caption(self) -> str:
        """A number in a picture's label is its width."""
        return "" if self.label == self.target or self.label[0].isdigit() else self.label


def links_in(text: str) -> Iterator[Link]:
    return map(Link.of, LINK.finditer(text))


def pictures_in(text: str) -> list[str]:
    return [link.picture for link in links_in(text) if link.picture]


def with_links_as(text: str, write: Callable[[Link], str]) -> str:
    return LINK.sub(lambda found: write(Link.of(found)), text)


def link_to(name: str, label: str = "") -> str:
    target = " ".join(_MEANS_SOMETHING_IN_A_LINK.sub(" ", name).split())
    return f"[[{target}|{label}]]" if label and label != target else f"[[{target}]]"


def picture_mark(key: str, caption: str = "") -> str:
    return f"!{link_to(f'{key}.jpg', caption)}"


def without_links(text: str) -> str:
    """Each link is only its label. Pictures stay."""

    def shown(link: Link) -> str:
        return picture_mark(link.picture, link.caption) if link.picture else link.label

    return with_links_as(text, shown)


def for_anyone(text: str) -> str:
    """What can be given to someone of whom nothing is known, as on paper or in a file."""
    return without_links(without_secrets(text))


def as_words(text: str) -> str:
    """As `for_anyone`, for where no picture can go. Each is its caption."""
    return with_links_as(without_secrets(text), lambda n: n.caption if n.picture else n.label)
