"""Loading missions whole, in two queries however many there are."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import cast
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.core.access import Access, remembered
from campaigns.core.tabletop import table_in
from campaigns.core.team import agent_names
from campaigns.missions.models import Act, Clue, Mission
from swing.compiled import compiled
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.plots import plot
from swing.rules.plots.case_file import CaseFile, case_file
from swing.rules.table.hooks import options_in_the_plot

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


def whole_clue(clue: Clue) -> plot.Clue:
    return plot.Clue(id=str(clue.id), **{name: getattr(clue, name) for name in CLUE_FIELDS})


@remembered
def _loaded(access: Access) -> dict[UUID, Plot]:
    return {}


def acts_in(campaign_id: UUID) -> QuerySet[Act]:
    acts = Act.objects.filter(mission__campaign=campaign_id, mission__deleted_at=None)
    return acts.select_related("mission")


@compiled
def _acts_of(campaign_id: UUID, mission_id: UUID) -> QuerySet[Act]:
    return acts_in(campaign_id).filter(mission=mission_id)


@compiled
def _clues_in(act_ids: list[UUID]) -> QuerySet[Clue]:
    return Clue.objects.filter(act__in=act_ids, deleted_at=None)


def plots_where(access: Access, condition: Q) -> list[Plot]:
    """Oldest first. The condition is on acts, of which every mission has at least one."""
    return plots_with(access, acts_in(access.campaign_id).filter(condition))


def all_plots(access: Access) -> list[Plot]:
    return plots_where(access, Q())


def plots_with(access: Access, acts: Iterable[Act]) -> list[Plot]:
    """The acts come from `acts_in`, and must include all those of each mission."""
    known = _loaded(access)
    fresh: dict[UUID, Plot] = {}
    wanted: dict[UUID, Plot] = {}
    for act in acts:
        if act.mission_id not in known:
            mission = cast(Mission, access.rows.get(act.mission_id, act.mission))
            fresh.setdefault(act.mission_id, Plot(mission)).all_acts.append(act)
        wanted[act.mission_id] = known.get(act.mission_id) or fresh[act.mission_id]

    by_act = {act.id: each for each in fresh.values() for act in each.all_acts}
    for clue in _clues_in(list(by_act)):
        by_act[clue.act_id].all_clues.append(clue)
    for each in fresh.values():
        access.hold([each.mission, *each.all_acts, *each.all_clues])
    known.update(fresh)
    visible = (each for each in wanted.values() if may_see(access, each.mission))
    return sorted(visible, key=lambda each: each.mission.created_at)


def plots_among(access: Access, ids: Collection[str]) -> list[Plot]:
    """Those that are already loaded cost no query."""
    known = _loaded(access)
    if missing := [id_ for id_ in ids if UUID(id_) not in known]:
        plots_where(access, Q(mission__in=missing))
    wanted = (each for id_, each in known.items() if str(id_) in ids)
    visible = (each for each in wanted if may_see(access, each.mission))
    return sorted(visible, key=lambda each: each.mission.created_at)


def may_see(access: Access, mission: Mission) -> bool:
    """To the players, a mission that is only planned does not exist."""
    return not mission.deleted_at and (access.is_control or mission.status != plot.Status.PLANNED)


def missions_in_view(access: Access) -> QuerySet[Mission]:
    """Those that `may_see` allows, for a page that needs no acts."""
    if access.is_control:
        return access.campaign.missions.filter(deleted_at=None)
    return known_missions(access)


def known_missions(access: Access) -> QuerySet[Mission]:
    """Those that the players know of."""
    return access.campaign.missions.filter(deleted_at=None).exclude(status=plot.Status.PLANNED)


def plot_of(access: Access, mission_id: UUID) -> Plot:
    if mission_id not in _loaded(access):
        plots_with(access, _acts_of(access.campaign_id, mission_id))
    found = _loaded(access).get(mission_id)
    if found is None or not may_see(access, found.mission):
        raise Http404
    return found


def as_played(access: Access, found: Plot) -> plot.Mission:
    """With the difficulties that the optional rules give. Whatever is stored comes from `whole`."""
    mission = found.whole
    for option in options_in_the_plot(access.rules):
        mission = option.as_played(mission, table_in(access).top, access.rules)
    return mission


def outlines_of(acts: Iterable[Act]) -> list[plot.Mission]:
    """Missions without their clues, oldest first. The acts are as for `plots_with`."""
    plots: dict[UUID, Plot] = {}
    for act in sorted(acts, key=lambda each: each.mission.created_at):
        plots.setdefault(act.mission_id, Plot(act.mission)).all_acts.append(act)
    return [each.whole for each in plots.values()]


@compiled
def _running_acts(campaign_id: UUID) -> QuerySet[Act]:
    return acts_in(campaign_id).filter(RUNNING)


@remembered
def running_outlines(access: Access) -> list[plot.Mission]:
    return outlines_of(_running_acts(access.campaign_id))


def case_file_of(access: Access, found: Plot) -> CaseFile:
    """The one projection through which players learn anything of a mission."""
    return case_file(found.whole, agent_names(access, found.finders))
