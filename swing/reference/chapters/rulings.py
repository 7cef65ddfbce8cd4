"""The project's rulings: one entry for each heading of `fixtures/reference/rulings.md`."""

from collections.abc import Iterator

from django.utils.text import slugify
from markdown_it import MarkdownIt

from swing.paths import FIXTURES
from swing.reference.entries import Entry
from swing.rules.house.house_rules import HouseRules

_MARKDOWN = MarkdownIt("js-default")


def rulings(rules: HouseRules) -> Iterator[Entry]:
    written = (FIXTURES / "reference" / "rulings.md").read_text(encoding="utf-8")
    for section in written.split("\n## ")[1:]:
        heading, summary, *body = section.split("\n\n")
        yield Entry(
            "rulings",
            slugify(heading),
            heading,
            " ".join(summary.split()),
            html=_MARKDOWN.render("\n\n".join(body)),
        )
