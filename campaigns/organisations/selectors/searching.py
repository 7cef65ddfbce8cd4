"""What a search may read of the opposition."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.core.viewer import Viewer
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.knowledge import known_among, known_of
from campaigns.organisations.selectors.opposition import opponents_present
from swing.journal.models import may_have
from swing.rules.basics.text import plain
from swing.rules.dossiers.searching import texts_of, without_house_names
from swing.rules.opposition.opponent import kind_names


class File(NamedTuple):
    kind: str
    name: str
    texts: list[str]
    url: str


def files_that_may_have(viewer: Viewer, words: list[str]) -> Iterator[File]:
    organisations = viewer.campaign.organisations.filter(may_have(words))
    villain = may_have(without_house_names(words, viewer.rules), through="character")
    opponents = opponents_present(viewer).filter(may_have(words) | Q(villain, kind="villain"))
    files = _controls_files if viewer.is_control else _players_files
    return files(viewer, organisations, opponents)


def _controls_files(
    viewer: Viewer, organisations: QuerySet[Organisation], opponents: QuerySet[Opponent]
) -> Iterator[File]:
    for row in organisations.order_by("created_at", "id"):
        kind = "Alliance" if row.is_alliance else "Organisation"
        yield File(kind, row.name, row.texts(), viewer.url("organisation", row.id))
    kinds = kind_names()
    for each in opponents:
        texts = texts_of(each.character.agent, viewer.rules) if each.character else each.texts()
        yield File(kinds[each.kind], str(each), texts, viewer.url("opponent", each.id))


def _players_files(
    viewer: Viewer, organisations: QuerySet[Organisation], opponents: QuerySet[Opponent]
) -> Iterator[File]:
    dossiers = (each for row in organisations if (each := known_of(row, people=[])))
    for known in sorted(dossiers, key=lambda each: (plain(each.name), each.id)):
        texts = [known.concept, *known.aspects, *(holding.name for holding in known.holdings)]
        yield File("Organisation", known.name, texts, viewer.url("organisation", known.id))
    for person in known_among(opponents):
        filed_under = (
            ("organisation", person.organisation) if person.organisation else ("opposition",)
        )
        yield File(
            "Person", person.name, [person.concept, *person.aspects], viewer.url(*filed_under)
        )
