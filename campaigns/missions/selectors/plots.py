"""Loading missions whole, in two queries however many there are."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Replace
from django.http import Http404
from django.utils.functional import cached_property

from campaigns.core.selectors.team import agent_names
from campaigns.core.viewer import Viewer
from campaigns.missions.models import Act, Clue, Handout, Mission, PreparedScene
from swing.journal.recording import Recorder
from swing.prose.links import for_anyone
from swing.rules.basics.problems import Refusal
from swing.rules.plots import plot
from swing.rules.plots.case_file import CaseFile, case_file
from swing.rules.table.state.hooks import options_in_the_plot

RUNNING = Q(mission__status=plot.Status.RUNNING)


@dataclass
class Plot:
    """A mission's rows, which actions change. `whole` is the same mission as the rules see it."""

    mission: Mission
    all_acts: list[Act] = field(default_factory=list)
    all_clues: list[Clue] = field(default_factory=list)

    @property
    def acts(self) -> list[Act]:
        present = (act for act in self.all_acts if not act.deleted_at)
        return sorted(present, key=lambda act: (act.position, act.id))

    def clues_of(self, act_id: UUID) -> list[Clue]:
        present = (each for each in self.all_clues if each.act_id == act_id and not each.deleted_at)
        return sorted(present, key=lambda clue: (clue.position, clue.id))

    def act(self, act_id: UUID | str) -> Act:
        for act in self.acts:
            if str(act.id) == str(act_id):
                return act
        raise Refusal("That act is no longer in this mission.")

    def clue(self, clue_id: UUID | str) -> Clue:
        for clue in self.all_clues:
            if str(clue.id) == str(clue_id) and not clue.deleted_at:
                return clue
        raise Refusal("That clue is no longer in this mission.")

    @cached_property
    def scenes(self) -> list[PreparedScene]:
        """Few pages need them, so they are read on asking."""
        return list(PreparedScene.objects.filter(act__in=self.acts).order_by("position", "id"))

    @cached_property
    def handouts(self) -> list[Handout]:
        """The hidden too."""
        return list(self.mission.handouts.order_by("created_at", "id"))

    def scenes_of(self, act_id: UUID | str) -> list[PreparedScene]:
        return [scene for scene in self.scenes if str(scene.act_id) == str(act_id)]

    def scene(self, scene_id: UUID | str) -> PreparedScene:
        for scene in self.scenes:
            if str(scene.id) == str(scene_id):
                return scene
        raise Refusal("That scene is no longer in this mission.")

    def handout(self, handout_id: UUID | str) -> Handout:
        for handout in self.handouts:
            if str(handout.id) == str(handout_id):
                return handout
        raise Refusal("That handout is no longer in this mission.")

    def with_scenes(self, mission: plot.Mission) -> plot.Mission:
        """This mission, given its scenes and the names of its handouts. It is for Control."""

        def whole_scene(scene: PreparedScene) -> plot.PreparedScene:
            own = {name: getattr(scene, name) for name in SCENE_FIELDS}
            handouts = tuple(str(each.id) for each in self.handouts if each.scene_id == scene.id)
            return plot.PreparedScene(id=str(scene.id), handouts=handouts, **own)

        return mission.but(
            acts=tuple(
                act.but(scenes=tuple(map(whole_scene, self.scenes_of(act.id))))
                for act in mission.acts
            ),
            handouts=tuple((str(each.id), each.name) for each in self.handouts),
        )

    def whole_act(self, act: Act) -> plot.Act:
        return plot.Act(
            id=str(act.id),
            name=act.name,
            stress=act.stress,
            shown=act.shown,
            notes=act.notes,
            clues=tuple(whole_clue(clue) for clue in self.clues_of(act.id)),
            marks=act.marks,
        )

    @property
    def whole(self) -> plot.Mission:
        row = self.mission
        return plot.Mission(
            id=str(row.id),
            name=row.name,
            status=plot.Status(row.status),
            briefing=row.briefing,
            notes=row.notes,
            acts=tuple(self.whole_act(act) for act in self.acts),
        )

    @property
    def finders(self) -> list[str | None]:
        return [mark["agent"] for act in self.acts for mark in act.marks]

    def store_marks(self, record: Recorder, marked: plot.Act) -> None:
        """Earning anything in a planned mission starts it."""
        act, marks = self.act(marked.id), [mark.model_dump(mode="json") for mark in marked.marks]
        if marks != act.marks:
            record.update(act, marks=marks)
            if self.mission.status == plot.Status.PLANNED:
                record.update(self.mission, status=plot.Status.RUNNING.value)


CLUE_FIELDS = ("name", "stress", "times", "skill", "difficulty", "learned", "notes")
SCENE_FIELDS = ("name", "text", "place", "aspects", "zones", "cast", "played")


def whole_clue(clue: Clue) -> plot.Clue:
    own = {name: getattr(clue, name) for name in CLUE_FIELDS}
    scene, handout = str(clue.scene_id or ""), str(clue.handout_id or "")
    return plot.Clue(id=str(clue.id), scene=scene, handout=handout, **own)


def acts_in_view(viewer: Viewer) -> QuerySet[Act]:
    return Act.objects.filter(mission__in=missions_in_view(viewer)).select_related("mission")


def scenes_in_view(viewer: Viewer) -> QuerySet[PreparedScene]:
    viewer.require_control()
    return PreparedScene.objects.filter(
        log=viewer.log_id, act__deleted_at=None, act__mission__deleted_at=None
    )


def clues_in_view(viewer: Viewer) -> QuerySet[Clue]:
    """For a player, those that have been found."""
    clues = Clue.objects.filter(
        log=viewer.log_id, act__deleted_at=None, act__mission__in=missions_in_view(viewer)
    )
    if viewer.is_control:
        return clues
    # One database writes an id with dashes, and the other without.
    as_text, marks = (
        Replace(Cast(column, TextField()), Value("-"), output_field=TextField())
        for column in ("id", "act__marks")
    )
    return clues.alias(marks=marks).filter(marks__contains=as_text)


def all_plots(viewer: Viewer) -> list[Plot]:
    return plots_where(viewer, Q())


def plots_where(viewer: Viewer, condition: Q) -> list[Plot]:
    """Oldest first. The condition is on acts, and must take all or none of each mission's."""
    plots = _gathered(acts_in_view(viewer).filter(condition))
    by_act = {act.id: each for each in plots for act in each.all_acts}
    for clue in Clue.objects.filter(act__in=by_act):
        clue.act = by_act[clue.act_id].act(clue.act_id)
        by_act[clue.act_id].all_clues.append(clue)
    return plots


def _gathered(acts: Iterable[Act]) -> list[Plot]:
    plots: dict[UUID, Plot] = {}
    for act in sorted(acts, key=lambda each: each.mission.created_at):
        plots.setdefault(act.mission_id, Plot(act.mission)).all_acts.append(act)
    return list(plots.values())


def plots_among(viewer: Viewer, ids: Collection[str]) -> list[Plot]:
    return plots_where(viewer, Q(mission__in=ids))


def missions_in_view(viewer: Viewer) -> QuerySet[Mission]:
    if viewer.is_control:
        return viewer.campaign.missions.all()
    return known_missions(viewer)


def known_missions(viewer: Viewer) -> QuerySet[Mission]:
    """To the players, a mission that is only planned does not exist."""
    return viewer.campaign.missions.exclude(status=plot.Status.PLANNED)


def plot_of(viewer: Viewer, mission_id: UUID) -> Plot:
    if found := plots_where(viewer, Q(mission=mission_id)):
        return found[0]
    raise Http404


def as_played(viewer: Viewer, found: Plot) -> plot.Mission:
    """With the difficulties that the optional rules give. Whatever is stored comes from `whole`."""
    mission = found.whole
    for option in options_in_the_plot(viewer.rules):
        mission = option.as_played(mission, viewer.table.top, viewer.rules)
    return mission


def outlines_where(viewer: Viewer, condition: Q) -> list[plot.Mission]:
    """As `plots_where`, but without their clues."""
    return [each.whole for each in _gathered(acts_in_view(viewer).filter(condition))]


def case_file_of(viewer: Viewer, found: Plot, told: Callable[[str], str] = for_anyone) -> CaseFile:
    """The one projection through which players learn anything of a mission.

    `told` drops each text's secrets. A page keeps the links, to draw those that its reader knows.
    """
    return case_file(found.whole, agent_names(viewer, found.finders), told)
