"""The cards that make up one story, and the filling of their blanks."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from swing.rules.basics.text import capitalised
from swing.rules.drafting.casting import by_name, enemy_for, opponent_for
from swing.rules.drafting.dealing import Dealer
from swing.rules.drafting.draft import Circumstances, Enemy, Note, Person, Place
from swing.rules.drafting.stock import (
    Contact,
    Expert,
    Front,
    Lair,
    Location,
    Scheme,
    Town,
    stock,
)
from swing.rules.opposition.hazards import Hazard

_BLANK = re.compile(r"\{(\w+)\}")
_PRONOUNS = {
    "he": {"he": "he", "him": "him", "his": "his"},
    "she": {"he": "she", "him": "her", "his": "her"},
}
_TRAPS_RATINGS = {"strength": 3, "stealth": 4}


@dataclass(frozen=True)
class Story:
    dealer: Dealer
    enemy: Enemy
    scheme: Scheme
    town: Town
    front: Front
    lair: Lair
    villain: Person
    henchman: Person
    goons: Person
    expert_card: Expert
    contact_card: Contact
    contacts_name: str

    @classmethod
    def dealt(cls, given: Circumstances, dealer: Dealer) -> Self:
        town = dealer.draw("town", stock().towns, lambda town: town.haunt.name)
        contact = dealer.draw("contact", stock().contacts)
        return cls(
            dealer=dealer,
            enemy=enemy_for(given, dealer),
            scheme=dealer.draw("scheme", stock().schemes, by_name),
            town=town,
            front=dealer.draw("front", stock().fronts, by_name),
            lair=dealer.draw("lair", stock().lairs, by_name),
            villain=opponent_for("villain", given, dealer),
            henchman=opponent_for("henchman", given, dealer),
            goons=opponent_for("goons", given, dealer),
            expert_card=dealer.draw("expert", stock().experts, by_name),
            contact_card=contact,
            contacts_name=town.locals[dealer.deal.turns.get("contact", 0) % len(town.locals)],
        )

    @cached_property
    def _open_blanks(self) -> dict[str, str]:
        """None of these is the name of anything on file."""
        blanks = _PRONOUNS[self.expert_card.pronoun] | {
            "town": self.town.name,
            "trade": self.scheme.trade,
            "device": self.scheme.device,
            "the_site": self.scheme.site.called,
            "the_haunt": self.town.haunt.called,
            "the_front": self.front.called,
            "the_lair": self.lair.called,
        }
        return blanks | {key.capitalize(): capitalised(words) for key, words in blanks.items()}

    @cached_property
    def _all_blanks(self) -> dict[str, str]:
        names = {
            "enemy": self.enemy.name,
            "villain": self.villain.name,
            "henchman": self.henchman.name,
            "goons": self.goons.name,
            "expert": self.expert_card.name,
            "contact": self.contacts_name,
            "front": self.front.name,
            "lair": self.lair.name,
        }
        return self._open_blanks | names

    def openly(self, words: str) -> str:
        """For whatever the players may see or hear. A blank for a name is an error here."""
        return words.format_map(self._open_blanks)

    def privately(self, words: str) -> str:
        return _BLANK.sub(self._filled, words)

    def _filled(self, blank: re.Match[str]) -> str:
        """“The Gold Tops” keeps its capital only at the start of a sentence."""
        words = self._all_blanks[blank[1]]
        is_first = blank.start() == 0 or blank.string.endswith(". ", 0, blank.start())
        return words if is_first else re.sub(r"^The ", "the ", words)

    def note(self, words: str, label: str = "", piece: str = "") -> Note:
        return Note(words=self.privately(words), label=label, piece=piece)

    @cached_property
    def expert(self) -> Person:
        card = self.expert_card
        about = f"A {self.scheme.trade}, {card.about}"
        return self._bystander(card.name, about, card.aspects, stock().lines["expert"])

    @cached_property
    def contact(self) -> Person:
        card = self.contact_card
        return self._bystander(self.contacts_name, card.about, card.aspects, card.price)

    def _bystander(self, name: str, about: str, aspects: tuple[str, ...], secret: str) -> Person:
        return Person(
            name=name,
            about=about,
            aspects=aspects,
            secret=self.privately(secret),
            is_on_file=self.dealer.is_on_file(name),
        )

    @cached_property
    def trap(self) -> Person:
        card = self.scheme.trap
        hazard = Hazard(
            kind="trap",
            name=card.name,
            ratings=_TRAPS_RATINGS,
            effects=("plot",),
            skills=card.skills,
            detail=self.openly(card.way_out),
        )
        return Person(name=card.name, outline=hazard, is_on_file=self.dealer.is_on_file(card.name))

    def place(self, location: Location, secret: str) -> Place:
        return Place(
            name=location.name,
            about=self.openly(location.summary),
            aspects=location.aspects,
            secret=self.privately(secret),
            is_on_file=self.dealer.is_on_file(location.name),
        )
