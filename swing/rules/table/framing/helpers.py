"""Those who fight beside a leader: companions, minions, people called in, and SWING's backup."""

from swing.rules.agents.agent import TakenStunt
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure, Kind
from swing.rules.kit.facts import companions_arenas, companions_skills
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import tracks_of, wear_of
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.mechanics.tables import BACKUP_DIFFICULTY, Arena, Detail, book_tables
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.table.framing.scenes import with_new_member
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import CastMember


def lone_helper(quality: int, skill: str) -> Henchman:
    """They are good at the one thing."""
    return Henchman(
        quality=quality, skills=(skill,) if skill else (), arenas=dict.fromkeys(Arena, 0)
    )


def _helpers_id(leader: Actor, own_part: str) -> str:
    return f"{leader.id}_{own_part}"


def join(
    stage: Stage, leader: Actor, name: str, minion: Henchman | Goons, item: str = "", **more: object
) -> Stage:
    """They arrive in their leader's zone. `more` are any other of the member's fields."""
    member = CastMember(
        id=_helpers_id(leader, item or stage.key),
        item=item,
        name=name,
        minion=minion,
        leader=leader.id,
        is_ally=leader.is_team,
    ).but(**more)
    return with_new_member(stage, member).with_place(member.id, zone=leader.place.zone)


def companion_as_minion(held: HeldItem) -> Henchman | Goons:
    quality, skill = held.figure(Figure.QUALITY), held.item.choices.get("skill", "")
    minion: Henchman | Goons = lone_helper(quality, skill)
    if number := held.figure(Figure.NUMBER):
        arena = Arena(next(iter(companions_arenas(held)), Arena.PHYSICAL))
        minion = Goons(quality=quality, count=min(number, LONGEST_TRACK), arena=arena)
    return minion.but(
        stunts=tuple(
            TakenStunt(id=key, key=key) for key in dict.fromkeys(held.chosen_for("stunt"))
        ),
        aspects={f"aspect-{n}": text for n, text in enumerate(held.aspects, start=1)},
    )


def companions_at_heel(stage: Stage, leader: Actor) -> list[HeldItem]:
    """Those who are on their feet, and have yet to step forward."""
    forward = {each.item for each in stage.scene.cast if each.leader == leader.id}

    def is_fit(held: HeldItem) -> bool:
        tracks = tracks_of(held, wear_of(leader.sheet, held.id))
        return bool(tracks) and not any(track.taken_out for track in tracks)

    companions = (held for held in leader.kit if held.article.kind is Kind.COMPANION)
    return [held for held in companions if held.id not in forward and is_fit(held)]


def step_forward(stage: Stage, leader: Actor, held: HeldItem) -> Stage:
    """A villain's goes by its kind, since its name is Control's to give away."""
    earlier = stage.scene.at_heel.get(_helpers_id(leader, held.id))
    return join(
        stage,
        leader,
        held.name if leader.is_team else "A companion",
        companion_as_minion(held),
        item=held.id,
        fate=earlier.fate if earlier else held.figure(Figure.FATE),
        used_stunts=earlier.used_stunts if earlier else (),
        levels=companions_skills(held),
        stays_close=not held.item.times_fitted("independent"),
    )


def _detail(name: str) -> Detail:
    for detail in book_tables().backup:
        if detail.name == name:
            return detail
    raise Refusal("Choose a detail from the list.")


def backup_arrives(stage: Stage, caller: Actor, detail: Detail, shifts: int) -> Stage:
    """Each shift brings one more of them."""
    squad = Goons(quality=detail.quality, count=min(detail.number + shifts, LONGEST_TRACK))
    return join(
        stage,
        caller,
        detail.name,
        squad,
        weapon=detail.weapon,
        armour=detail.armour,
        vehicle=detail.vehicle,
    )


def settle_backup(stage: Stage, roll: Roll) -> Stage:
    if not roll.succeeds:
        return stage.with_news(roll, "Nobody can be spared.")
    detail, shifts = _detail(roll.target), roll.shifts or 0
    arrived = backup_arrives(stage, stage.actor(roll.acting.id), detail, shifts)
    return arrived.with_news(roll, f"{detail.number + shifts} arrive, {detail.summary}.")


# Moves


def _caller(stage: Stage, actor_id: str) -> Actor:
    caller = stage.played(actor_id)
    if not caller.is_agent:
        raise Refusal("Only an agent has SWING’s backup.")
    return caller


def call_backup(stage: Stage, actor: str, choice: str) -> Stage:
    detail = _detail(choice)
    roll = new_roll(stage, _caller(stage, actor), "leadership", BACKUP_DIFFICULTY, Aim.BACKUP)
    return put_on_table(stage, roll.but(about=f"For backup: {detail.name}", target=detail.name))


def send_backup(stage: Stage, actor: str, choice: str) -> Stage:
    """Control's, when the story calls for it."""
    return backup_arrives(stage, _caller(stage, actor), _detail(choice), 0)
