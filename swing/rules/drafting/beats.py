"""Laying a story out in scenes.

The scheme's site, the contact and a skirmish lead to the front, where the trap is sprung. What is
left behind there leads to the lair.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from swing.rules.agents.agent import Agent
from swing.rules.basics.text import capitalised
from swing.rules.drafting.draft import Beat, Note, Scene, Spotlight
from swing.rules.drafting.spotlights import difficulty_for, is_for_resurgence, rumours_in_town
from swing.rules.drafting.stock import Location, SetPiece, Trace, stock
from swing.rules.drafting.story import Story
from swing.rules.plots.plot import Clue
from swing.rules.plots.plot_marks import USUAL_PLAYERS, seven_beats

_LEVEL_WITH_NO_TEAM = 2
# The tracks of a larger team would outrun the clues.
_MOST_PLAYERS = 12
# The scenes that take the agents' compels, in turn.
_CONTACT, _SKIRMISH, _FRONT, _WAY_IN = _COMPEL_SCENES = range(4)


@dataclass(frozen=True)
class Plotter:
    """`planted` and `paid` are the two ends of each thread that is woven in."""

    story: Story
    team: Sequence[Agent]
    spotlights: Sequence[Spotlight]
    planted: Sequence[Note]
    paid: Sequence[Note]

    def beats(self) -> tuple[Beat, ...]:
        scenes = (
            [self._opening()],
            [self._briefing()],
            [self._town(), self._site(), self._contact(), self._skirmish()],
            [self._front(), self._trap()],
            [self._office()],
            [self._way_in(), self._showdown()],
            [self._aftermath()],
        )
        outline = seven_beats(min(len(self.team), _MOST_PLAYERS) or USUAL_PLAYERS)
        return tuple(
            Beat(
                name=name,
                purpose=stock().purposes[name],
                stress=stress,
                scenes=tuple(its_scenes),
                notes=(self._line(name.lower(), "When the track is full"),) if stress else (),
            )
            for (name, stress), its_scenes in zip(outline, scenes, strict=True)
        )

    def _opening(self) -> Scene:
        return self._scene(self.story.dealer.draw("opening", stock().openings), piece="opening")

    def _briefing(self) -> Scene:
        venue = self.story.dealer.draw("venue", stock().venues)
        return self._scene(venue, self._line("briefing"), piece="venue")

    def _town(self) -> Scene:
        story, clues = self.story, self._agents_clues(in_resurgence=False)
        card = story.town.but(name=f"About {story.town.name}", notes=stock().lines["town"])
        spare = rumours_in_town(story)[len(clues) :]
        more = [story.note(" ".join(spare), "For any other good idea")] if spare else []
        return self._scene(card, *more, clues=clues)

    def _site(self) -> Scene:
        scheme, hint = self.story.scheme, self.story.front.hint
        missing = scheme.missing.but(learned=f"{scheme.missing.learned} {hint}")
        clues = (self._clue(scheme.sign), self._clue(missing, notes=stock().lines["missing"]))
        return self._scene(scheme.site, clues=clues)

    def _contact(self) -> Scene:
        story, card = self.story, self.story.contact_card
        gossip = Trace(
            name="What the contact knows", skills=card.skills, learned=story.front.gossip
        )
        return self._scene(
            story.town.haunt,
            story.note(card.price),
            *self.planted,
            *self._compels(_CONTACT),
            cast=(story.contact,),
            clues=(self._clue(gossip),),
        )

    def _skirmish(self) -> Scene:
        story = self.story
        return self._scene(
            story.dealer.draw("skirmish", stock().skirmishes),
            *self._compels(_SKIRMISH),
            piece="skirmish",
            cast=(story.goons, story.henchman.but(waits=True)),
            clues=(
                self._clue(story.front.token, stress=2, notes=stock().lines["token"]),
                self._clue(stock().straggler),
            ),
        )

    def _front(self) -> Scene:
        story = self.story
        cast = (story.goons.but(waits=True),)
        return self._scene(story.front, *self._compels(_FRONT), cast=cast)

    def _trap(self) -> Scene:
        story, scheme = self.story, self.story.scheme
        return Scene(
            name="Expected",
            read=(story.openly(scheme.trap.read), story.openly(scheme.boast)),
            notes=(self._line("trap"), story.note(scheme.trap.way_out, "The way out")),
            place=story.front.name,
            aspects=("Nobody has stayed to watch",),
            cast=(story.trap, story.villain.but(waits=True), story.henchman.but(waits=True)),
        )

    def _office(self) -> Scene:
        story = self.story
        *first, last = story.lair.traces
        flaw = Trace(name="The prisoner", learned=story.scheme.flaw)
        clues = (
            *map(self._clue, first),
            self._clue(last, stress=2),
            self._clue(flaw, notes=stock().lines["flaw"]),
            *self._agents_clues(in_resurgence=True),
        )
        return self._scene(
            story.front.office, place=story.front.name, cast=(story.expert,), clues=clues
        )

    def _way_in(self) -> Scene:
        story = self.story
        return self._scene(story.lair, *self._compels(_WAY_IN), cast=(story.goons,))

    def _showdown(self) -> Scene:
        story, climax, hall = self.story, self.story.scheme.climax, self.story.lair.hall
        countdown = stock().lines["countdown"].format(*story.scheme.countdown)
        return Scene(
            name=climax.name,
            read=(story.openly(hall.read), story.openly(climax.read)),
            notes=(
                story.note(countdown, "The countdown"),
                story.note(climax.notes, "To stop it"),
                story.note(hall.notes, "Getting out"),
            ),
            place=story.lair.name,
            aspects=(*climax.aspects, *hall.aspects),
            hidden=climax.hidden,
            zones=hall.zones,
            cast=(story.villain, story.henchman, story.goons),
        )

    def _aftermath(self) -> Scene:
        story = self.story
        sting = story.dealer.draw("sting", stock().stings)
        return Scene(
            name="Home again",
            read=(story.openly(story.scheme.after),),
            notes=(
                self._line("aftermath"),
                *self.paid,
                story.note(sting, "One last thing", "sting"),
            ),
            aspects=("It never happened, officially",),
        )

    def _scene(self, card: SetPiece, *notes: Note, **parts: Any) -> Scene:
        story = self.story
        if isinstance(card, Location):
            parts["place"] = card.name
        return Scene(
            name=capitalised(card.called) if isinstance(card, Location) else card.name,
            read=(story.openly(card.read),),
            notes=(story.note(card.notes), *notes) if card.notes else notes,
            aspects=card.aspects,
            hidden=card.hidden,
            zones=card.zones,
            **parts,
        )

    def _line(self, key: str, label: str = "") -> Note:
        return self.story.note(stock().lines[key], label)

    def _clue(self, trace: Trace, stress: int = 1, notes: str = "") -> Clue:
        skill = max(trace.skills, key=self._best_level, default="")
        return Clue(
            id="",
            name=self.story.openly(trace.name),
            stress=stress,
            skill=skill,
            difficulty=difficulty_for(self._best_level(skill)) if skill else 0,
            learned=self.story.openly(trace.learned),
            notes=self.story.privately(notes),
        )

    def _best_level(self, skill: str) -> int:
        return max((agent.level(skill) for agent in self.team), default=_LEVEL_WITH_NO_TEAM)

    def _agents_clues(self, *, in_resurgence: bool) -> tuple[Clue, ...]:
        placed = enumerate(self.spotlights)
        return tuple(each.clue for n, each in placed if is_for_resurgence(n) == in_resurgence)

    def _compels(self, scene: int) -> list[Note]:
        in_turn = self.spotlights[scene :: len(_COMPEL_SCENES)]
        return [each.compel for each in in_turn if each.compel]
