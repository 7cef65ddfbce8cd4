"""What follows a hit once it has been taken: drugs, flames, acid, and being stunned."""

from swing.rules.catalogue.afflictions import Affliction
from swing.rules.table.conflicts.turns import lose_action
from swing.rules.table.harm.hit_targets import armour_against, corroded
from swing.rules.table.harm.perils import begin, dose
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import add_aspect_on
from swing.rules.table.state.events import Aim, Blow, Hit, Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Peril


def follow_hit(stage: Stage, hit: Hit) -> Stage:
    for affliction in hit.blow.afflictions:
        victim = stage.actor(hit.victim)
        if affliction.needs_stress and not (hit.stress_taken or hit.wounds):
            continue
        if affliction.corrodes and (cover := armour_against(stage, hit)).stops:
            eaten = corroded(stage, victim, cover)
            stage = eaten.with_news(hit, f"{affliction.name} eats 1 point of armour.")
        elif hit.blow.vehicle or (victim.is_a_squad and not hit.blow.hits_each):
            # Only what goes on doing harm means anything to a machine, or to the rest of a squad.
            stage = _lingering(stage, victim, affliction, hit.blow)
        elif not stage.is_out(victim):
            stage = afflict(stage, victim, affliction, hit.blow.hits_each)
            stage = stage.with_news(hit, "" if affliction.resisted_by else _in_words(affliction))
    return stage


def afflict(stage: Stage, victim: Actor, affliction: Affliction, hits_each: bool = False) -> Stage:
    strength = affliction.strength or 0
    if affliction.poisons:
        blow = Blow(track=affliction.poisons.value, hits_each=hits_each)
        return dose(stage, victim.id, affliction.name, strength, blow)
    if not affliction.resisted_by:
        return _suffered(stage, victim, affliction, hits_each)
    roll = new_roll(stage, victim, affliction.resisted_by, strength, Aim.RESIST)
    about = f"To resist {affliction.name.lower()}"
    return put_on_table(stage, roll.but(about=about, is_called=True, affliction=affliction))


def settle_resistance(stage: Stage, roll: Roll) -> Stage:
    if roll.succeeds or roll.affliction is None:
        return stage
    suffered = _suffered(stage, stage.actor(roll.acting.id), roll.affliction, hits_each=False)
    return suffered.with_news(roll, _in_words(roll.affliction))


def _suffered(stage: Stage, victim: Actor, affliction: Affliction, hits_each: bool) -> Stage:
    if affliction.aspect:
        stage = add_aspect_on(stage, victim.id, affliction.aspect, hidden=False)
    if affliction.knocks_out:
        stage = stage.with_place(victim.id, is_unconscious=True)
    if affliction.stuns:
        stage = lose_action(stage, victim.id)
    return _lingering(stage, victim, affliction, Blow(hits_each=hits_each))


def _lingering(stage: Stage, victim: Actor, affliction: Affliction, blow: Blow) -> Stage:
    if not affliction.stress_a_turn or (stage.is_out(victim) and not blow.vehicle):
        return stage
    peril = Peril(
        id=stage.unused_id(),
        victim=victim.id,
        vehicle=blow.vehicle,
        name=affliction.name,
        kind="wound",
        level=affliction.stress_a_turn,
        turns=affliction.turns,
        hits_each=blow.hits_each,
    )
    return begin(stage, peril)


def _in_words(affliction: Affliction) -> str:
    results = {
        f"“{affliction.aspect}”.": affliction.aspect,
        "Out cold.": affliction.knocks_out,
        "Stunned for a turn.": affliction.stuns,
    }
    return " ".join(words for words, applies in results.items() if applies)
