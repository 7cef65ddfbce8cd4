"""Control's framing of a scene: its aspects, zones and cast, and its end."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import clean_line, fold
from swing.rules.catalogue.articles import Kind
from swing.rules.condition import ailments, play
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import LONGEST_TRACK, Track
from swing.rules.opposition.minions import Goons, Henchman, with_quality
from swing.rules.table.conflicts.chases import drop_out
from swing.rules.table.harm.hits import check_taken
from swing.rules.table.state.aspects import MOST_ASPECTS, add_aspect_on, aspects_on
from swing.rules.table.state.departures import call_off, needs_the_scene, without_strays
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import CastMember, Scene

MOST_ZONES = 12
MOST_IN_CAST = 20

_STRANGERS = {"villain": "A stranger", "henchman": "A tough customer", "goons": "Goons"}


def _carried(minion: Henchman | Goons, kind: Kind, rules: HouseRules) -> str:
    """The catalogue's article that its equipment mentions. A longer name is the surer match."""
    equipment = fold(minion.equipment)
    mentioned = [
        (len(spelling), article.key)
        for article in rules.articles.values()
        if article.kind is kind and equipment
        for spelling in map(fold, (article.name, *article.other_spellings))
        if spelling in equipment
    ]
    return max(mentioned)[1] if mentioned else ""


def with_new_member(stage: Stage, member: CastMember) -> Stage:
    cast = stage.scene.cast
    if len(cast) >= MOST_IN_CAST:
        raise Refusal(f"A scene’s cast holds {MOST_IN_CAST}. Remove someone first.")
    names = {actor.name for actor in stage.actors.values()}
    numbered = (member.name, *(f"{member.name} {n}" for n in range(2, len(names) + 2)))
    name = next(each for each in numbered if each not in names)
    return stage.with_scene(cast=(*cast, member.but(name=name)))


def _minion_as_member(stage: Stage, minion: Henchman | Goons, name: str) -> CastMember:
    return CastMember(
        id=stage.key,
        name=name or _STRANGERS[minion.kind],
        # Control's notes have no business on the table.
        minion=minion.but(notes=""),
        weapon=_carried(minion, Kind.WEAPON, stage.rules),
        armour=_carried(minion, Kind.ARMOUR, stage.rules),
        fate=minion.fate.value if isinstance(minion, Henchman) else 0,
    )


def bring_on_minion(
    stage: Stage, minion: Henchman | Goons, known_as: str, known: tuple[str, ...], dossier: str = ""
) -> Stage:
    """`known_as` is blank if the players have yet to learn its name."""
    member = _minion_as_member(stage, minion, known_as).but(known=known, dossier=dossier)
    is_first_copy = all(each.dossier != dossier for each in stage.scene.cast)
    if is_first_copy and dossier in stage.top.kept_stress:
        circles = minion.count if isinstance(minion, Goons) else minion.stress
        member = member.but(stress=min(stage.top.kept_stress[dossier], circles), keeps_stress=True)
    return with_new_member(stage, member)


def bring_on_villain(stage: Stage, sheet_id: str, known_as: str, known: tuple[str, ...]) -> Stage:
    if any(member.id == sheet_id for member in stage.scene.cast):
        return stage
    member = CastMember(id=sheet_id, name=known_as or _STRANGERS["villain"], known=known)
    return with_new_member(stage, member)


def _after_the_scene(sheet: Agent, rules: HouseRules) -> Agent:
    for stunt in stunts_held(sheet, rules):
        if stunt.entry and stunt.entry.once_per == "scene":
            sheet = play.mark_stunt_used(sheet, stunt.taken.id, used=False)
    return play.clear_stress(sheet) if rules.stress_recovery == "scene" else sheet


def _with_stress_kept(stage: Stage, leaving: Iterable[CastMember]) -> Stage:
    kept = {each.dossier: each.stress for each in leaving if each.keeps_stress}
    return stage.with_top(kept_stress=stage.top.kept_stress | kept)


def _poisons_at_work(stage: Stage) -> Stage:
    """A slow one strikes as each scene ends."""
    for actor in stage.actors.values():
        for ailment in actor.sheet.condition.ailments:
            if ailment.kind == "poison":
                struck = ailments.strike(stage.sheets[actor.id], ailment, stage.rules)
                stage = replace(stage, sheets={**stage.sheets, actor.id: struck.agent})
                stage = stage.told(actor, "news", ailments.described(ailment), struck.news)
    return stage


def _tags_that_last(stage: Stage) -> dict[str, str]:
    """Those of the healed go. Whoever is not in this scene may bring their wounds to another."""
    borne = {n.id for actor in stage.actors.values() for n in aspects_on(stage, actor)}
    tagged = stage.top.tagged.items()
    return {id_: bearer for id_, bearer in tagged if id_ in borne or bearer not in stage.actors}


# Moves


def name_scene(stage: Stage, text: str) -> Stage:
    return stage.with_scene(name=text)


def improvise_scene(stage: Stage, text: str) -> Stage:
    if not text:
        raise Refusal("Give the scene a name.")
    return set_scene(stage, Scene(name=text))


def add_aspect(stage: Stage, text: str, hidden: bool) -> Stage:
    if not text:
        raise Refusal("Type the aspect first.")
    return add_aspect_on(stage, "", text, hidden=hidden)


def remove_aspect(stage: Stage, aspect: str) -> Stage:
    return stage.with_scene(aspects=tuple(n for n in stage.scene.aspects if n.id != aspect))


def reveal_trait(stage: Stage, actor: str, text: str, on: bool) -> Stage:
    """One of the aspects on an opponent's own sheet."""
    member = stage.actor(actor).member
    others = [each for each in member.known if each != text] if member else []
    return stage.with_member(actor, known=(*others, text) if on else tuple(others))


def set_zones(stage: Stage, text: str) -> Stage:
    """In their order, with commas between."""
    zones = tuple(dict.fromkeys(filter(None, map(clean_line, text.split(",")))))
    if len(zones) > MOST_ZONES:
        raise Refusal(f"A scene has {MOST_ZONES} zones at most.")
    return stage.with_scene(zones=zones)


def improvise_foe(stage: Stage, text: str, quality: int, number: int, weapon: str) -> Stage:
    """One alone is a henchman, and more are goons."""
    if not 1 <= number <= LONGEST_TRACK:
        raise Refusal(f"A squad is from 1 to {LONGEST_TRACK} strong.")
    minion = (
        with_quality(Henchman(), quality) if number == 1 else Goons(quality=quality, count=number)
    )
    member = _minion_as_member(stage, minion, text)
    return with_new_member(stage, member.but(weapon=stocked(stage, weapon, Kind.WEAPON)))


def stocked(stage: Stage, key: str, kind: Kind) -> str:
    article = stage.rules.articles.get(key)
    if key and not (article and article.kind is kind):
        raise Refusal(f"Choose the {kind} from the list.")
    return key


def alter_foe(stage: Stage, actor: str, text: str, weapon: str, armour: str) -> Stage:
    """`text` is the name that the players use."""
    return stage.with_member(
        actor,
        name=text or stage.actor(actor).name,
        weapon=stocked(stage, weapon, Kind.WEAPON),
        armour=stocked(stage, armour, Kind.ARMOUR),
    )


def set_away(stage: Stage, actor: str, on: bool) -> Stage:
    """An agent can come back, but for one of the cast the scene is over."""
    who = stage.actor(actor)
    stage = drop_out(stage, actor) if on else stage
    if who.is_agent:
        disguised = {id_: True for id_ in stage.top.in_disguise if id_ != actor}
        return stage.with_top(in_disguise=disguised).with_place(actor, is_away=on)
    if not on:
        return stage
    check_taken(each for each in stage.open_events if actor in each.parties)
    scene = stage.scene
    rested = stage.with_sheet(actor, partial(_after_the_scene, rules=stage.rules))
    rested = _with_stress_kept(rested, (each for each in scene.cast if each.id == actor))
    left = rested.with_scene(
        cast=tuple(member for member in scene.cast if member.id != actor),
        aspects=tuple(aspect for aspect in scene.aspects if aspect.on != actor),
    )
    if who.member and who.member.item:
        left = left.with_scene(at_heel=scene.at_heel | {actor: who.member})
    else:
        left = left.with_scene(places={id_: n for id_, n in scene.places.items() if id_ != actor})
    return without_strays(left)


def set_unconscious(stage: Stage, actor: str, on: bool) -> Stage:
    return stage.with_place(actor, is_unconscious=on)


def set_stress(stage: Stage, actor: str, track: str, number: int) -> Stage:
    who = stage.actor(actor)
    if track not in list(Track) or not 0 <= number <= who.circles(track):
        raise Refusal(f"That is past the end of {who.name}’s track.")
    return stage.with_stress(actor, track, number)


def keep_stress(stage: Stage, actor: str, on: bool) -> Stage:
    """They then bring it to each later scene, until Control says otherwise."""
    member = stage.actor(actor).member
    if not (member and member.dossier):
        raise Refusal("Only a henchman or a squad from your files can come back hurt.")
    others = {id_: marked for id_, marked in stage.top.kept_stress.items() if id_ != member.dossier}
    return stage.with_top(kept_stress=others).with_member(actor, keeps_stress=on)


def set_scene(stage: Stage, scene: Scene) -> Stage:
    """Whatever scene is on the table ends first."""
    if len(scene.aspects) > MOST_ASPECTS:
        raise Refusal(f"A scene holds {MOST_ASPECTS} aspects. Take some out of its plan.")
    if len(scene.zones) > MOST_ZONES:
        raise Refusal(f"A scene has {MOST_ZONES} zones at most. Take some out of its plan.")
    cleared = stage if stage.scene == Scene() else end_scene(stage)
    return cleared.with_top(scene=scene, shown={})


def end_scene(stage: Stage) -> Stage:
    """Consequences stay, and so does the record of which have had their free use."""
    check_taken(stage.open_events)
    for event in stage.open_events:
        if needs_the_scene(stage, event):
            stage = call_off(stage, event, "the scene has ended")
    for actor_id in stage.sheets:
        stage = stage.with_sheet(actor_id, partial(_after_the_scene, rules=stage.rules))
    stage = _poisons_at_work(_with_stress_kept(stage, stage.scene.cast))
    for option in options_at_table(stage.rules):
        stage = option.scene_ended(stage)
    return stage.with_top(scene=Scene(), tagged=_tags_that_last(stage))
