"""Where a player's own design is better than anything of its kind in the catalogue."""

from collections.abc import Iterable

from swing.rules.catalogue.articles import Article, Figure
from swing.rules.kit.facts import FIGURE_WORDS


def _strengths(article: Article) -> dict[str, int]:
    """Armour counts at its best, and consequences by all that they absorb."""
    figures = dict(article.figures)
    if article.against:
        figures[Figure.ARMOUR] = max(figures.get(Figure.ARMOUR, 0), *article.against.values())
    strengths = {FIGURE_WORDS[figure][0].lower(): value for figure, value in figures.items()}
    return strengths | {"consequences": sum(slot.absorbs for slot in article.slots)}


def outdoes_in(design: Article, catalogue: Iterable[Article]) -> list[str]:
    """The names of those figures. One that nothing of its kind has counts from 0."""
    rivals = [_strengths(each) for each in catalogue if each.kind is design.kind]
    return [
        name
        for name, value in _strengths(design).items()
        if value > max((rival.get(name, 0) for rival in rivals), default=0)
    ]
