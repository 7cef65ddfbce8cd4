"""The vehicles in a chase, whether from a sheet or from the catalogue."""

from dataclasses import dataclass

from swing.rules.agents.agent import Wear
from swing.rules.agents.items import Item
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Kind
from swing.rules.kit.outfit import HeldItem, article_of, held_item
from swing.rules.kit.wear import tracks_of, wear_of, with_wear
from swing.rules.mechanics.harm import TrackLine
from swing.rules.table.events import ChaseRole
from swing.rules.table.stage import Stage
from swing.rules.table.tabletop import Chase, Runner


@dataclass(frozen=True)
class Vehicle:
    held: HeldItem
    wear: Wear

    @property
    def tracks(self) -> dict[str, TrackLine]:
        return {each.track: each for each in tracks_of(self.held, self.wear)}

    @property
    def is_wrecked(self) -> bool:
        return any(track.taken_out for track in self.tracks.values())


def chase_of(stage: Stage) -> Chase:
    if stage.scene.chase is None:
        raise Refusal("There is no chase on.")
    return stage.scene.chase


def with_chase(stage: Stage, **changes: object) -> Stage:
    return stage.with_scene(chase=chase_of(stage).but(**changes))


def with_runner(stage: Stage, role: ChaseRole, **changes: object) -> Stage:
    return with_chase(stage, **{role.value: chase_of(stage).runner(role).but(**changes)})


def vehicles_at_hand(stage: Stage) -> dict[str, str]:
    """Names by choice: `owner/item` for one on a sheet, and then the catalogue's keys."""
    owned = {
        f"{actor.id}/{held.id}": f"{actor.name}’s {held.name}"
        for actor in stage.present
        for held in actor.kit
        if held.article.kind is Kind.VEHICLE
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


def vehicle_of(stage: Stage, role: ChaseRole) -> Vehicle | None:
    runner = chase_of(stage).runner(role)
    if runner.item:
        sheet = stage.sheets[runner.owner]
        return Vehicle(held_item(sheet, runner.item, stage.rules), wear_of(sheet, runner.item))
    if runner.article:
        item = Item(id=runner.article, key=runner.article)
        return Vehicle(HeldItem(item, article_of(item, stage.rules)), runner.wear)
    return None


def driven_by(stage: Stage, role: ChaseRole) -> Vehicle:
    vehicle = vehicle_of(stage, role)
    if vehicle is None:
        raise Refusal(f"The {role} is on foot.")
    return vehicle


def with_vehicles_wear(stage: Stage, role: ChaseRole, worn: Wear) -> Stage:
    runner = chase_of(stage).runner(role)
    if runner.item:
        return stage.with_sheet(runner.owner, lambda own: with_wear(own, runner.item, worn))
    return with_runner(stage, role, wear=worn)


def target_of(stage: Stage, target: str) -> tuple[str, ChaseRole | None]:
    """A target is an actor's id, or a vehicle's role in the chase. Gives who answers for it."""
    if target not in list(ChaseRole):
        return stage.actor(target).id, None
    driven_by(stage, ChaseRole(target))
    return chase_of(stage).runner(ChaseRole(target)).actor, ChaseRole(target)


def vehicle_targets(stage: Stage) -> dict[str, str]:
    chase = stage.scene.chase
    found = {role: vehicle_of(stage, role) for role in ChaseRole} if chase else {}
    return {role.value: f"The {role}’s {each.held.name}" for role, each in found.items() if each}
