"""A mission on the way in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.exchange.importing.preview import Destination, Need, Preview, written
from campaigns.exchange.mission_arriving import import_mission
from swing.accounts.models import User
from swing.formats.file_shape import PicturePart
from swing.formats.missions import ReadMission
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.opposition.cards import CardLine
from swing.rules.plots import plot
from swing.rules.plots.clue_lines import skill_key


@dataclass(frozen=True)
class MissionImport:
    read: ReadMission
    pictures: Sequence[PicturePart] = ()
    need = Need.A_CAMPAIGN_TO_RUN

    def arriving(self, to: Destination) -> plot.Mission:
        """With all that a stored mission must have: a name, an act, and clues worth 1 to 3."""
        mission = self.read.mission
        acts = tuple(
            act.but(
                clues=tuple(self._clue(clue, to.rules) for clue in act.clues),
                marks=() if to.afresh else act.marks,
                scenes=tuple(n.but(played=n.played and not to.afresh) for n in act.scenes),
            )
            for act in mission.acts
        )
        return mission.but(
            name=mission.name or "Unnamed mission",
            status=plot.Status.PLANNED if to.afresh else mission.status,
            acts=acts or (plot.Act(id="1", name="Investigation"),),
        )

    def _clue(self, clue: plot.Clue, rules: HouseRules) -> plot.Clue:
        skill = self.read.rules.skill_name(clue.skill)
        stress = min(max(clue.stress, 1), plot.MOST_CLUE_STRESS)
        return clue.but(stress=stress, skill=skill_key(skill, rules) or skill)

    def preview(self, to: Destination) -> Preview:
        mission, read = self.arriving(to), self.read
        handouts = ", ".join(handout.name for handout in read.handouts)
        against = read.opposition.organisation
        cast = ", ".join(person.figure.known_as for person in read.opposition.people)
        others = written(handouts=handouts, against=against.known_as if against else "", cast=cast)
        lines = [*map(_act_line, mission.acts), *others]
        review = Review(read.review.problems, (*read.review.notes, *self._strays(to)))
        was_played = read.mission.status is not plot.Status.PLANNED
        where = f" of {to.viewer.campaign}" if to.viewer else ""
        outcome = f"Joins the missions{where}."
        if mission.status is not plot.Status.PLANNED:
            outcome += f" It is {mission.status}, so the players will see what has been found."
        if against or cast:
            outcome += " Its opposition comes too, but for any that is already there unchanged."
        if any(problem.code == "clue_stress" for problem in review.problems):
            outcome += f" Each clue’s worth is brought within 1 to {plot.MOST_CLUE_STRESS}."
        return Preview(
            "Mission", mission.name, "", lines, review, outcome, ("afresh",) * was_played
        )

    def _strays(self, to: Destination) -> list[Problem]:
        used = {clue.skill for act in self.read.mission.acts for clue in act.clues}
        house = (skill.name for skill in self.read.rules.extra_skills if skill.key in used)
        return [
            Problem("unknown_skill", "acts", f"This campaign lacks the house skill {name}.")
            for name in house
            if not skill_key(name, to.rules)
        ]

    def store(self, user: User, to: Destination) -> str:
        handouts = [
            handout.model_copy(update={"revealed": handout.revealed and not to.afresh})
            for handout in self.read.handouts
        ]
        opposition = self.read.opposition
        if to.afresh:
            opposition = replace(opposition, debriefed=False)
        entry = import_mission(to.campaign, self.arriving(to), handouts, opposition, self.pictures)
        return to.campaign.url("plan", entry.subject)


def _act_line(act: plot.Act) -> CardLine:
    track = f"A track of {act.stress}" if act.stress else "No track"
    filled = f", with {act.filled} filled" if act.filled else ""
    clues = f"; {counted(len(act.clues), 'clue')} worth {act.available}" if act.clues else ""
    scenes = f". Scenes: {', '.join(scene.name for scene in act.scenes)}" if act.scenes else ""
    return CardLine(act.name, f"{track}{filled}{clues}{scenes}")
