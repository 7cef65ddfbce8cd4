"""What Control's console has beyond the table: the plot, the scene's plan, and what is at hand."""

from random import Random
from typing import Any

from campaigns.core.journal import word_all
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.remarks import open_threads
from campaigns.missions.selectors.naming import files_to_reveal, lately_found
from campaigns.missions.selectors.plots import (
    RUNNING,
    Plot,
    as_played,
    missions_in_view,
    plots_where,
)
from campaigns.missions.selectors.scenes import figures_of, roles_in
from campaigns.missions.views.board import ending_context
from campaigns.sessions.selectors.jottings import tonights_jottings
from campaigns.sessions.table.on_show import on_show
from campaigns.sessions.table.panels import aspects_to_compel
from campaigns.sessions.table.staging import last_step, plot_in_play
from campaigns.sessions.views import table_context
from characters.dice.cards import RollCard, roll_card
from swing.rules.mechanics import ladder
from swing.rules.plots import plot
from swing.rules.table.rolls.earned_clues import rolls_for_clues
from swing.rules.table.state.stage import Stage

JOTTINGS_SHOWN = 20
THREADS_OFFERED = 2
AGENTS_OFFERED = 2
MISSIONS_OFFERED = 5

Context = dict[str, Any]


def console_context(viewer: Viewer, stage: Stage, act_asked_for: str, panel: str) -> Context:
    running = plots_where(viewer, RUNNING)
    step = last_step(viewer)
    context: Context = {
        "is_the_console": True,
        "last_step": step and {"number": step.number, "words": word_all(viewer, [step])[0]},
        "earned": _earned(stage, running),
        "on_show": on_show(viewer),
        "jottings": list(tonights_jottings(viewer).reverse()[:JOTTINGS_SHOWN]),
        "to_compel": _to_compel(viewer, stage),
    }
    context |= table_context(viewer)
    if not running:
        planned = missions_in_view(viewer).filter(status=plot.Status.PLANNED).order_by("created_at")
        return context | {"ready": planned.values("id", "name")[:MISSIONS_OFFERED]}
    asked_for = (n for n in running if any(str(act.id) == act_asked_for for act in n.acts))
    found = next(asked_for, None) or plot_in_play(stage, running)
    context["other_missions"] = [each.whole for each in running if each is not found]
    context |= ending_context(viewer, found.mission) if panel == "mission" else {}
    return context | _plot(viewer, stage, found, act_asked_for) | _just_found(viewer, running)


def _plot(viewer: Viewer, stage: Stage, found: Plot, act_asked_for: str) -> Context:
    prepared = stage.scene.prepared
    mission = found.with_scenes(as_played(viewer, found))
    act = next((n for n in mission.acts if n.id == act_asked_for), mission.unlocked[-1])
    in_play = ((n, scene) for n in mission.acts for scene in n.scenes if scene.id == prepared)
    scenes_act, scene = next(in_play, (act, None))
    return {
        "mission": mission,
        "act": act,
        "is_current": act is mission.current_act,
        "is_last": act is mission.acts[-1],
        "prepared": scene,
        "clues_here": _clues(viewer, mission, scenes_act, scenes_act.clues_in(scene)),
        "other_clues": _clues(viewer, mission, act, act.clues_in(None)) if scene else [],
    } | _at_hand(viewer, stage, mission, scene)


def _clues(
    viewer: Viewer, mission: plot.Mission, act: plot.Act, clues: list[plot.Clue]
) -> list[Context]:
    is_open = any(each is act for each in mission.unlocked)
    return [
        {
            "clue": clue,
            "found": len(act.findings(clue)),
            "may_be_found": is_open and act.times_left(clue),
            "is_locked": not is_open,
            "roll": clue.skill
            and f"{viewer.rules.skill_name(clue.skill)}, {ladder.rung(clue.difficulty)}",
            "handout": dict(mission.handouts).get(clue.handout),
        }
        for clue in clues
    ]


def _at_hand(
    viewer: Viewer, stage: Stage, mission: plot.Mission, scene: plot.PreparedScene | None
) -> Context:
    """What the scene has to show, and those of its cast who are not on."""
    if scene is None:
        return {"to_show": [(f"briefing:{mission.id}", "The briefing")] * bool(mission.briefing)}
    roles, names = roles_in(viewer, scene.cast), dict(mission.handouts)
    people = [role.subject for role in roles if role.subject.kind == "person"]
    to_show = [(f"handout:{id_}", names[id_]) for id_ in scene.handouts]
    place = stage.scene.place and files_for(viewer).filter(id=stage.scene.place).first()
    if place and (place.map or place.picture):
        to_show.append((f"map:{place.id}", place.name))
    on_stage = {member.dossier or member.id for member in stage.scene.cast}
    figures = figures_of(viewer, roles).values()
    return {
        "to_show": to_show + [(f"face:{each.id}", each.name) for each in people],
        "place": place
        and {"id": place.id, "name": place.name, "is_known": place.is_known_to_the_team},
        "in_the_wings": [
            (row.id, str(row), row.is_person)
            for row in figures
            if str(row.character_id or row.id) not in on_stage
        ],
    }


def _earned(stage: Stage, running: list[Plot]) -> list[RollCard]:
    """The rolls that wait for Control to mark their clue, while it can still be found."""
    rolls = [roll for roll in rolls_for_clues(stage) if roll.has_earned_a_clue]
    acts = [act for found in running for act in found.whole.acts] if rolls else []
    left = {clue.id: act.times_left(clue) for act in acts for clue in act.clues}
    return [roll_card(stage, n) for n in rolls if n.clue and left.get(n.clue.clue, True)]


def _just_found(viewer: Viewer, running: list[Plot]) -> Context:
    """Control has yet to read it out."""
    wanted = lately_found(viewer)
    acts = (act for found in running for act in found.whole.acts) if wanted else ()
    found = (n for act in acts for n in act.clues if n.id == wanted and act.findings(n))
    clue = next(found, None)
    return {
        "just_found": clue,
        "to_reveal": files_to_reveal(viewer, [clue])[clue.id] if clue else [],
    }


def _to_compel(viewer: Viewer, stage: Stage) -> Context:
    """The newest threads, and an aspect for each of those who most need the FATE."""
    threads = open_threads(viewer, signed=False).values_list("id", "line")[:THREADS_OFFERED]
    poorest = sorted((n for n in stage.standing if n.is_agent), key=lambda actor: actor.fate)
    aspects = []
    for actor in poorest[:AGENTS_OFFERED]:
        if own := aspects_to_compel(stage, actor):
            # It changes with the scene, and holds still within one.
            aspects.append((actor, Random(f"{stage.scene.name} {actor.id}").choice(own)))
    return {"threads": list(threads), "aspects": aspects}
