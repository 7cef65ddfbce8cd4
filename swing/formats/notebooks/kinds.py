"""Telling a person from a place, by the words that people sort their notes with."""

import re
from collections.abc import Iterable

from swing.prose.words import words_of

_WORDS = {
    "person": """
        person people npc pc character agent villain henchman henchmen ally allies contact enemy
        enemies suspect cast personae deity deities god
        personaje personagem personagens personnage personaggi pnj personen charaktere nsc
    """,
    "place": """
        place location locale settlement city cities town village region country countries nation
        kingdom continent district building landmark poi shop tavern inn dungeon geography atlas
        lugar lugares locais lieu lieux luoghi ort orte
    """,
    "thing": """
        thing item object gadget artifact artefact equipment gear weapon vehicle treasure loot
        possession prop relic objeto itens objet oggetti gegenstande
    """,
    "note": """
        note lore session journal quest mission adventure rule faction organisation organization
        group event history handout
    """,
}
_KIND_BY_WORD = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_TEMPLATES = {"templates", "templater", "plantillas", "vorlagen", "modeles"}
_BETWEEN_LABELS = re.compile(r"[/&,(]| and | of ", re.IGNORECASE)


def kind_among(labels: Iterable[str]) -> str:
    """Blank if none says. The last word counts: “Player Characters”, but not “Character Art”."""
    for label in labels:
        for part in _BETWEEN_LABELS.split(label):
            last = next((word for word in reversed(words_of(part)) if word.isalpha()), "")
            if kind := _KIND_BY_WORD.get(last) or _KIND_BY_WORD.get(last.removesuffix("s")):
                return kind
    return ""


def folders_around(path: str) -> list[str]:
    """The nearest comes first."""
    return path.split("/")[-2::-1]


def is_a_template(path: str) -> bool:
    return any(_TEMPLATES.intersection(words_of(each)[-1:]) for each in folders_around(path))
