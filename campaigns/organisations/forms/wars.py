"""The forms for a week of war. The same form gives the odds beforehand, and then the roll."""

from typing import Any

from django import forms

from campaigns.organisations.actions.warring import WhoseTurn
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import FACES, Dice
from swing.rules.wars.efforts import BORN_LEADER, OUTSIDE_ARENAS, Effort
from swing.rules.wars.turns_taken import Damage, WarTurn
from swing.web.fields import (
    IdField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    TickField,
)

TRACKS = [(track.value, track.capitalize()) for track in Track]
_WIDEST_MODIFIER = 20


class DeclareWar(PageForm):
    first = IdField("One side")
    second = IdField("The other")


class WhichWeek(PageForm):
    week = NumberField("Week")


class TakeConsequence(PageForm):
    week = NumberField("Week")
    side = NumberField("Side", min_value=0, max_value=1)
    severity = OneOfField("Consequence", [(each.value, each.value) for each in Severity])
    text = LineField("The consequence’s wording", required=True)


def _effort_fields() -> dict[str, forms.Field]:
    def die(label: str) -> forms.Field:
        return NumberField(label, min_value=FACES[0], max_value=FACES[-1], required=False)

    return {
        "skill": LineField("Skill", required=True),
        "outside_arenas": TickField(f"Outside its arenas: {ladder.signed(OUTSIDE_ARENAS)}"),
        "born_leader": TickField(f"A Born Leader is with it: {ladder.signed(BORN_LEADER)}"),
        "sacrificed": NumberField(
            "Resources sacrificed", min_value=0, max_value=ladder.TOP, required=False
        ),
        "modifier": NumberField(
            "Other modifier",
            min_value=-_WIDEST_MODIFIER,
            max_value=_WIDEST_MODIFIER,
            required=False,
        ),
        "white": die("White die"),
        "red": die("Red die"),
    }


class TurnForm(PageForm):
    """Each name in `rolls` gets a roll's fields, such as `defence_skill`."""

    rolls: tuple[str, ...] = ()

    week = NumberField("Week")
    side = NumberField("Side", min_value=0, max_value=1)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for roll in self.rolls:
            self.fields.update({f"{roll}_{name}": each for name, each in _effort_fields().items()})

    def roll_fields(self, roll: str) -> dict[str, forms.BoundField]:
        prefix = f"{roll}_"
        return {
            name.removeprefix(prefix): self[name] for name in self.fields if name.startswith(prefix)
        }

    def _chosen(self, roll: str) -> dict[str, Any]:
        return {
            name: self.cleaned_data.get(field.name)
            for name, field in self.roll_fields(roll).items()
        }

    def clean(self) -> None:
        for chosen in map(self._chosen, self.rolls):
            if (chosen["white"] is None) != (chosen["red"] is None) and not self.errors:
                raise forms.ValidationError("Type both dice, or leave both for HQ to roll.")

    def effort(self, roll: str) -> Effort:
        chosen = self._chosen(roll)
        white, red = chosen.pop("white"), chosen.pop("red")
        dice = Dice(white=white, red=red) if white and red else None
        return Effort(
            **{"skill": "", **{name: each for name, each in chosen.items() if each}}, dice=dice
        )

    def arguments(self) -> dict[str, Any]:
        whose = WhoseTurn(self.cleaned_data["week"], self.cleaned_data["side"])
        return {"whose": whose, **{roll: self.effort(roll) for roll in self.rolls}, **self.aims()}

    def aims(self) -> dict[str, Any]:
        return {}


class Heal(TurnForm):
    heals = LineField("Stress to heal", required=True)

    def clean_heals(self) -> dict[str, Any]:
        target, _, track = self.cleaned_data["heals"].partition("/")
        return {"target": target, "track": Track(OneOfField("Track", TRACKS).clean(track))}

    def aims(self) -> dict[str, Any]:
        return dict(self.cleaned_data["heals"])


class PierceSecrecy(TurnForm):
    rolls = ("effort", "defence")


class Attack(TurnForm):
    rolls = ("effort", "defence")

    target = LineField("Target", required=True)
    track = OneOfField("Track hit", TRACKS)
    damaged = LineField("Skill damaged")

    def aims(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {
            "aim": Damage(target=chosen["target"], track=chosen["track"], skill=chosen["damaged"])
        }


class Repair(TurnForm):
    rolls = ("effort",)

    mends = LineField("To repair", required=True)

    def aims(self) -> dict[str, Any]:
        """An organisation's id, and after a slash a track or a skill."""
        target, _, what = self.cleaned_data.get("mends", "").partition("/")
        return {"target": target, "mending": Track(what) if what in list(Track) else what}


TURN_FORMS: dict[WarTurn, type[TurnForm]] = {
    WarTurn.HEAL: Heal,
    WarTurn.SECRECY: PierceSecrecy,
    WarTurn.ATTACK: Attack,
    WarTurn.REPAIR: Repair,
}
