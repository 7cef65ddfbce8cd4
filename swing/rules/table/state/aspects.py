"""The aspects that an actor can call on, and what each costs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from swing.rules.agents import figures
from swing.rules.agents.option_records import extra_aspects
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike
from swing.rules.dossiers.secrecy import aspects_seen, hidden_slots
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Term
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import SceneAspect

MOST_ASPECTS = 40


@dataclass(frozen=True)
class Aspect:
    """A personal one is written on a sheet. A secret one is kept from the table at large."""

    text: str
    owner: Actor | None = None
    is_personal: bool = False
    is_secret: bool = False
    is_consequence: bool = False
    only_compels: bool = False

    @cached_property
    def id(self) -> str:
        """Made from its words, since a slot's number would show where a secret one lies."""
        return f"{crc32(f'{self.owner and self.owner.id} {self.text}'.encode()):x}"


def aspects_of_scene(stage: Stage) -> list[Aspect]:
    return [Aspect(n.text, is_secret=n.is_hidden) for n in stage.scene.aspects if not n.on]


def aspects_on(stage: Stage, actor: Actor) -> list[Aspect]:
    """What play has put on them."""
    placed = [Aspect(each.text, actor) for each in stage.scene.aspects if each.on == actor.id]
    return [*placed, *_from_harm(actor)]


def _from_harm(actor: Actor) -> tuple[Aspect, ...]:
    """What a villain suffered out of sight is as secret as the rest of their sheet."""
    condition, aspects = actor.sheet.condition, []
    for slots in (condition.consequences, *(n.consequences for n in condition.wear.values())):
        for each in slots.values():
            is_secret = _is_unknown(actor, each.text)
            aspects.append(Aspect(each.text, actor, is_secret=is_secret, is_consequence=True))
    symptoms = (text for ailment in condition.ailments for text in ailment.aspects)
    for text in (*(each.text for each in condition.temporary_aspects), *symptoms):
        aspects.append(Aspect(text, actor, is_secret=_is_unknown(actor, text)))
    return tuple(aspects)


def traits_of(foe: Actor) -> list[Aspect]:
    """All on an opponent's own sheet, which Control reveals one by one."""
    return [*personal_aspects(foe), *_from_harm(foe)]


def personal_aspects(actor: Actor) -> tuple[Aspect, ...]:
    sheet, hidden, aspects = actor.sheet, hidden_slots(actor.sheet), []
    for slot, text in sheet.aspects.items():
        is_secret = slot in hidden or _is_unknown(actor, text)
        aspects.append(Aspect(text, actor, is_personal=True, is_secret=is_secret))
    return (*aspects, *_extras(actor))


def _extras(actor: Actor) -> list[Aspect]:
    extras = extra_aspects(actor.sheet, actor.rules)
    return [Aspect(n.text, actor, is_personal=True, only_compels=n.only_compels) for n in extras]


def _known_to_the_team(stage: Stage, agent: Actor) -> list[Aspect]:
    """Just what the sheet shows them, or the difference would mark a secret."""
    seen = aspects_seen(agent.sheet, unmasked=agent.id in stage.unmasked)
    return [*(Aspect(text, agent, is_personal=True) for text in seen.values()), *_extras(agent)]


def _is_unknown(actor: Actor, text: str) -> bool:
    return actor.member is not None and not actor.is_team and text not in actor.member.known


def _from_stunts_and_kit(actor: Actor) -> tuple[Aspect, ...]:
    texts = [*figures.granted_aspects(actor.sheet, actor.rules)]
    texts += (f"{held.name}: {text}" for held in actor.kit for text in held.aspects)
    return tuple(Aspect(n, actor, is_personal=True, is_secret=not actor.is_team) for n in texts)


def _of_vehicles(stage: Stage) -> Iterator[Aspect]:
    """Those that are on nobody's sheet."""
    for runner in stage.scene.runners.values():
        for each in runner.wear.consequences.values():
            yield Aspect(each.text, stage.actor(runner.actor), is_consequence=True)


def aspects_for(stage: Stage, actor: Actor) -> list[Aspect]:
    """Their own, then the scene's, the other side's and their allies'. Control knows them all."""
    own = [*personal_aspects(actor), *aspects_on(stage, actor), *_from_stunts_and_kit(actor)]
    around = [*aspects_of_scene(stage), *_of_vehicles(stage)]
    for other in sorted(stage.present, key=lambda each: each.is_team == actor.is_team):
        if other.id != actor.id:
            are_teammates = actor.is_team and other.is_agent
            around += aspects_on(stage, other)
            around += _known_to_the_team(stage, other) if are_teammates else personal_aspects(other)
    return own + [each for each in around if not (each.is_secret and actor.is_team)]


def aspect_in_play(stage: Stage, actor: Actor, aspect_id: str) -> Aspect:
    for aspect in aspects_for(stage, actor):
        if aspect.id == aspect_id:
            return aspect
    raise Refusal("Choose an aspect that is in play.")


def aspect_for(stage: Stage, actor: Actor, aspect_id: str) -> Aspect:
    """One to call on for a benefit."""
    aspect = aspect_in_play(stage, actor, aspect_id)
    if aspect.only_compels:
        raise Refusal(f"“{aspect.text}” can only be compelled. Choose another aspect.")
    return aspect


def _is_fresh_wound(stage: Stage, actor: Actor, aspect: Aspect) -> bool:
    if not (aspect.is_consequence and aspect.owner):
        return False
    return aspect.owner.is_team != actor.is_team and aspect.id not in stage.top.tagged


def with_free_use(stage: Stage, aspect: Aspect, actor_id: str) -> Stage:
    return stage.with_scene(free_uses=stage.scene.free_uses | {aspect.id: actor_id})


def untagged(stage: Stage, bearer: Actor, consequences: Iterable[str]) -> Stage:
    """A new consequence has its free use, even if an old one had the same words."""
    fresh = {Aspect(text, bearer).id for text in consequences}
    return stage.with_top(tagged={k: v for k, v in stage.top.tagged.items() if k not in fresh})


def is_free(stage: Stage, actor: Actor, aspect: Aspect) -> bool:
    """An enemy's consequence is, the first time. So is an aspect that has just been guessed."""
    if _is_fresh_wound(stage, actor, aspect):
        return True
    return bool(stage.scene.free_uses) and stage.scene.free_uses.get(aspect.id) == actor.id


def pay_for(stage: Stage, actor: Actor, aspect: Aspect) -> Stage:
    if not is_free(stage, actor, aspect):
        return stage.with_fate(actor.id, -1)
    if aspect.owner and _is_fresh_wound(stage, actor, aspect):
        return stage.with_top(tagged=stage.top.tagged | {aspect.id: aspect.owner.id})
    left = {id_: user for id_, user in stage.scene.free_uses.items() if id_ != aspect.id}
    return stage.with_scene(free_uses=left)


def term_for(stage: Stage, actor: Actor, aspect: Aspect, amount: int, use: str = "") -> Term:
    """Every personal aspect is kept private, or hiding only the secret ones would mark them."""
    reader = actor.id if aspect.is_personal or aspect.is_secret else ""
    source = f"{use} “{aspect.text}”".strip()
    bearer = aspect.owner.id if aspect.owner else "scene"
    return Term(id=stage.key, source=source, amount=amount, private_to=reader, bearer=bearer)


def add_aspect_on(stage: Stage, on: str, text: str, *, hidden: bool) -> Stage:
    """Making one that was there already, hidden, brings it to light."""
    aspects = stage.scene.aspects
    for each in aspects:
        if each.on == on and alike(each.text, text):
            return stage if hidden else reveal_aspect(stage, each.id, on=True)
    if len(aspects) >= MOST_ASPECTS:
        raise Refusal(f"A scene holds {MOST_ASPECTS} aspects. Remove one first.")
    added = SceneAspect(id=stage.unused_id(), text=text, is_hidden=hidden, on=on)
    return stage.with_scene(aspects=(*aspects, added))


def reveal_aspect(stage: Stage, aspect: str, on: bool) -> Stage:
    aspects = (n.but(is_hidden=not on) if n.id == aspect else n for n in stage.scene.aspects)
    return stage.with_scene(aspects=tuple(aspects))
