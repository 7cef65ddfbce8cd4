"""Calling off what is still open when its scene, its chase or one of its people has gone."""

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.condition import play
from swing.rules.table.state.events import HAZARD, Aim, AnyEvent, ChaseRole, Hit, Offer, Roll
from swing.rules.table.state.runners import regrouped
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Chase, Peril, Runner, Step, first_step_of, role_of


def repay(stage: Stage, event: AnyEvent, actor_id: str) -> Stage:
    """Returns the FATE and the SWING die that they have put into an event."""
    fate, swing_dice = event.fate_from(actor_id), 0
    if isinstance(event, Roll):
        swing_dice = sum(each.uses_swing_die for each in event.attempts if each.id == actor_id)
    if not (fate or swing_dice):
        return stage

    def repaid(sheet: Agent) -> Agent:
        room = figures.swing_dice_limit(sheet, stage.rules).value
        sheet = sheet.with_condition(swing_dice=min(sheet.condition.swing_dice + swing_dice, room))
        return play.set_fate(sheet, min(figures.fate(sheet) + fate, play.MOST_FATE))

    # A villain who has just left the cast still has a sheet.
    if actor_id in stage.sheets:
        return stage.with_sheet(actor_id, repaid)
    return stage.with_fate(actor_id, fate) if actor_id in stage.actors else stage


def call_off(stage: Stage, event: AnyEvent, why: str) -> Stage:
    """It stays in view, and says why it came to nothing."""
    for actor_id in event.payers:
        stage = repay(stage, event, actor_id)
    closed = event.but(is_open=False, outcome=f"Called off: {why}. Anything spent is returned.")
    return stage.with_event(closed.but(is_withdrawn=True) if isinstance(closed, Roll) else closed)


def needs_the_scene(stage: Stage, event: AnyEvent) -> bool:
    """Only an agent's plain roll, a compel or a declaration can be settled in the next."""
    if isinstance(event, Roll) and event.aim is not Aim.TASK:
        return True
    is_guess = isinstance(event, Offer) and event.kind in ("guess", "reading")
    return is_guess or any(member.id in event.parties for member in stage.scene.cast)


def needs_the_chase(event: AnyEvent) -> bool:
    if isinstance(event, Roll) and event.aim is Aim.CHASE:
        return True
    return isinstance(event, Roll | Hit) and bool(event.blow and event.blow.vehicle)


def _is_whole(stage: Stage, runner: Runner) -> bool:
    owner = stage.sheets.get(runner.owner)
    has_item = owner and any(item.id == runner.item for item in owner.kit)
    return runner.actor in stage.actors and bool(has_item or not runner.item)


def _closed_up(chase: Chase, staying: list[str]) -> tuple[Chase | None, dict[str, str]]:
    """The chase without the others, and the new key of each who stays. It needs both sides."""
    keys: dict[str, str] = {}
    for role in ChaseRole:
        side = [key for key in staying if role_of(key) is role]
        if not side:
            return None, {}
        keys |= {key: f"{role}-{n}" if n > 1 else role.value for n, key in enumerate(side, start=1)}
    obstacles = tuple(
        each.but(passed_by=tuple(keys[key] for key in each.passed_by if key in keys))
        for each in chase.obstacles
    )
    going, step = _go_among(chase, staying)
    closed = chase.with_runners({keys[key]: chase.runners[key] for key in staying})
    return closed.but(obstacles=obstacles, going=keys[going], step=step), keys


def _go_among(chase: Chase, staying: list[str]) -> tuple[str, Step]:
    """Nobody rolls for speed twice. If all have gone, the last pursuer's pass ends the turn."""
    if chase.whose_go in staying:
        return chase.whose_go, chase.step
    order = chase.order
    for key in order[order.index(chase.whose_go) :]:
        if key in staying:
            return key, first_step_of(key)
    return next(key for key in reversed(order) if key in staying), Step.CLOSE


def without_strays(stage: Stage) -> Stage:
    """An agent can retire, and a villain or a vehicle be deleted, in the middle of a scene."""
    scene, here = stage.scene, {*stage.actors, HAZARD}
    chase, runners = scene.chase, scene.runners
    keys = {key: key for key, runner in runners.items() if _is_whole(stage, runner)}
    if chase and len(keys) < len(runners):
        chase, keys = _closed_up(chase, list(keys))
    for event in stage.open_events:
        if not here.issuperset(event.parties):
            stage = call_off(stage, event, "someone in it has left")
        elif needs_the_chase(event) and not chase:
            stage = call_off(stage, event, "the chase is over")
        elif needs_the_chase(event) and chase is not scene.chase:
            stage = call_off(stage, event, "someone has left the chase")

    def still_on(peril: Peril) -> bool:
        return peril.victim in here and (not peril.vehicle or peril.vehicle in keys)

    perils = tuple(n.but(vehicle=keys.get(n.vehicle or "")) for n in filter(still_on, scene.perils))
    if (perils, chase) == (scene.perils, scene.chase):
        return stage
    stage = stage.with_scene(perils=perils, chase=chase)
    return regrouped(stage) if chase else stage
