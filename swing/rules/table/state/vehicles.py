"""The vehicles in a chase, whether from a sheet or from the catalogue."""

from dataclasses import dataclass

from swing.rules.agents.agent import Wear
from swing.rules.agents.items import Item
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Kind
from swing.rules.kit.outfit import HeldItem, article_of, held_item
from swing.rules.kit.wear import tracks_of, wear_of, with_wear
from swing.rules.mechanics.harm import TrackLine
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Chase, Runner, role_of


@dataclass(frozen=True)
class Vehicle:
    held: HeldItem
    wear: Wear
    is_kept_going: bool = False
    corroded: int = 0

    @property
    def tracks(self) -> dict[str, TrackLine]:
        return {each.track: each for each in tracks_of(self.held, self.wear)}

    @property
    def is_wrecked(self) -> bool:
        return not self.is_kept_going and any(track.taken_out for track in self.tracks.values())


def chase_of(stage: Stage) -> Chase:
    if stage.scene.chase is None:
        raise Refusal("There is no chase on.")
    return stage.scene.chase


def with_chase(stage: Stage, **changes: object) -> Stage:
    return stage.with_scene(chase=chase_of(stage).but(**changes))


def with_runner(stage: Stage, key: str, **changes: object) -> Stage:
    chase = chase_of(stage)
    changed = chase.runners | {key: chase.runners[key].but(**changes)}
    return stage.with_scene(chase=chase.with_runners(changed))


def key_of(stage: Stage, actor_id: str) -> str | None:
    """Their place in the chase, if they have one."""
    return next((key for key, n in stage.scene.runners.items() if n.actor == actor_id), None)


def vehicles_at_hand(stage: Stage) -> dict[str, str]:
    """Names by choice: `owner/item` for one on a sheet, and then the catalogue's keys."""
    owned = {
        f"{actor.id}/{held.id}": f"{actor.name}’s {held.name}"
        for actor in stage.present
        for held in actor.kit
        if held.article.kind is Kind.VEHICLE and actor.own_sheet
    }
    stock = (each for each in stage.rules.articles.values() if each.kind is Kind.VEHICLE)
    return owned | {each.key: each.name for each in stock}


def runner_in(stage: Stage, actor_id: str, choice: str) -> Runner:
    """With no choice, they are on foot."""
    if choice and choice not in vehicles_at_hand(stage):
        raise Refusal("Choose a vehicle from the list.")
    owner, is_owned, item = choice.partition("/")
    runner = Runner(actor=stage.actor(actor_id).id)
    return runner.but(owner=owner, item=item) if is_owned else runner.but(article=choice)


def vehicle_of(stage: Stage, key: str) -> Vehicle | None:
    runner = chase_of(stage).runners[key]
    is_kept_going = runner.runs_for > 0
    if runner.item:
        sheet = stage.sheets[runner.owner]
        held = held_item(sheet, runner.item, stage.rules)
        return Vehicle(held, wear_of(sheet, runner.item), is_kept_going, runner.corroded)
    if runner.article:
        item = Item(id=runner.article, key=runner.article)
        held = HeldItem(item, article_of(item, stage.rules))
        return Vehicle(held, runner.wear, is_kept_going, runner.corroded)
    return None


def vehicle_under(stage: Stage, actor_id: str) -> Vehicle | None:
    """The one that they are driving in the chase."""
    key = key_of(stage, actor_id)
    return vehicle_of(stage, key) if key else None


def driven_by(stage: Stage, key: str) -> Vehicle:
    vehicle = vehicle_of(stage, key)
    if vehicle is None:
        raise Refusal(f"The {role_of(key)} is on foot.")
    return vehicle


def with_vehicles_wear(stage: Stage, key: str, worn: Wear) -> Stage:
    runner = chase_of(stage).runners[key]
    if runner.item:
        return stage.with_sheet(runner.owner, lambda own: with_wear(own, runner.item, worn))
    return with_runner(stage, key, wear=worn)


def target_of(stage: Stage, target: str) -> tuple[str, str | None]:
    """A target is an actor's id, or a vehicle's key in the chase. Gives who answers for it."""
    if target not in stage.scene.runners:
        return stage.actor(target).id, None
    driven_by(stage, target)
    return stage.scene.runners[target].actor, target


def vehicle_targets(stage: Stage) -> dict[str, str]:
    chase, targets = stage.scene.chase, {}
    for key, runner in stage.scene.runners.items():
        if vehicle := vehicle_of(stage, key):
            whose = stage.actor(runner.actor).name if chase and chase.others else f"The {key}"
            targets[key] = f"{whose}’s {vehicle.held.name}"
    return targets
