"""Every move that can be made at a campaign's table."""

from functools import partial

from characters.dice.moves import DICE_MOVES, Move
from swing.rules.table import (
    accepting,
    attacks,
    chases,
    hits,
    offers,
    perils,
    rolling,
    scenes,
    spending,
    turns,
)

_for_control = partial(Move, for_control=True)

_ROLLS = {
    "call_for_roll": _for_control(rolling.call_for_roll, "Called for a roll"),
    "hinder": Move(spending.hinder, "{who} used an aspect against an opponent"),
    "stay_awake": Move(accepting.stay_awake, "{who} paid to stay conscious"),
    "settle_now": _for_control(accepting.settle_now, "Settled a roll"),
}
_FATE = {
    "offer_compel": Move(offers.offer_compel, "Offered a compel for {who}"),
    "answer_compel": Move(offers.answer_compel, "Answered a compel"),
    "declare": Move(offers.declare, "{who} made a declaration"),
    "answer_declaration": _for_control(offers.answer_declaration, "Answered a declaration"),
    "guess": Move(offers.guess, "{who} guessed at an aspect"),
    "answer_guess": _for_control(offers.answer_guess, "Answered a guess"),
    "power_stunt": Move(offers.power_stunt, "{who} powered a stunt"),
    "set_fate": _for_control(offers.set_fate, "Changed the FATE of {who}"),
    "set_pool": _for_control(offers.set_pool, "Changed Control’s pool"),
}
_SCENES = {
    "name_scene": _for_control(scenes.name_scene, "Named the scene"),
    "add_aspect": _for_control(scenes.add_aspect, "Gave the scene an aspect"),
    "reveal_aspect": _for_control(scenes.reveal_aspect, "Showed or hid an aspect"),
    "remove_aspect": _for_control(scenes.remove_aspect, "Removed an aspect"),
    "reveal_trait": _for_control(scenes.reveal_trait, "Showed or hid an aspect of {who}"),
    "set_zones": _for_control(scenes.set_zones, "Laid out the zones"),
    "improvise_foe": _for_control(scenes.improvise_foe, "Added to the cast"),
    "alter_foe": _for_control(scenes.alter_foe, "Changed {who}"),
    "set_away": _for_control(scenes.set_away, "Moved {who} into or out of the scene"),
    "set_unconscious": _for_control(scenes.set_unconscious, "Knocked out or revived {who}"),
    "set_stress": _for_control(scenes.set_stress, "Changed the stress of {who}"),
    "end_scene": _for_control(scenes.end_scene, "Ended the scene"),
}
_CONFLICTS = {
    "start_conflict": _for_control(turns.start_conflict, "Started a conflict"),
    "end_conflict": _for_control(turns.end_conflict, "Ended the conflict"),
    "next_turn": _for_control(turns.next_turn, "Began a new turn"),
    "set_initiative": _for_control(turns.set_initiative, "Changed the initiative of {who}"),
    "hurry": Move(turns.hurry, "{who} paid for initiative"),
    "hurry_by_stunt": Move(turns.hurry_by_stunt, "{who} moved up by a stunt"),
    "win_tie": Move(turns.win_tie, "{who} went ahead in a tie"),
    "defer": Move(turns.defer, "{who} deferred"),
    "cut_in": Move(turns.cut_in, "{who} cut in"),
    "full_defence": Move(turns.full_defence, "{who} went on full defence"),
    "guard": Move(turns.guard, "{who} is defending another"),
    "end_action": Move(turns.end_action, "{who} has acted"),
    "attack": Move(attacks.attack, "{who} attacked"),
    "manoeuvre": Move(attacks.manoeuvre, "{who} tried a manoeuvre"),
    "search": Move(attacks.search_for_aspects, "{who} looked for aspects"),
    "move_to": Move(attacks.move_to, "{who} moved"),
}
_HARM = {
    "choose_consequence": Move(hits.choose_consequence, "{who} weighed a consequence"),
    "soften": Move(hits.soften, "{who} softened a hit"),
    "take_hit": Move(hits.take_hit, "{who} took a hit"),
    "set_damage": _for_control(hits.set_damage, "Changed the damage to {who}"),
    "dismiss_hit": _for_control(hits.dismiss_hit, "Waved away a hit on {who}"),
    "fall": _for_control(perils.fall, "{who} fell"),
    "burn": _for_control(perils.burn, "Started a fire"),
    "shock": _for_control(perils.shock, "{who} had a shock"),
    "poison": _for_control(perils.poison, "{who} was poisoned"),
    "trap": _for_control(perils.trap, "{who} sprang a trap"),
    "deal_stress": _for_control(perils.deal_stress, "Dealt stress"),
    "strike_again": _for_control(perils.strike_again, "A hazard struck again"),
    "stop_peril": _for_control(perils.stop_peril, "Stopped a hazard"),
}
_CHASES = {
    "start_chase": _for_control(chases.start_chase, "Started a chase"),
    "roll_step": Move(chases.roll_step, "Rolled in the chase"),
    "pass_step": Move(chases.pass_step, "Passed in the chase"),
    "release": Move(chases.release, "Let loose a defensive weapon"),
    "lay_hazard": _for_control(chases.lay_hazard, "Put a hazard in the pursuer’s way"),
    "set_distance": _for_control(chases.set_distance, "Changed the distance"),
    "set_terrain": _for_control(chases.set_terrain, "Changed the terrain"),
    "come_to_blows": _for_control(chases.come_to_blows, "The chase came to blows"),
    "end_chase": _for_control(chases.end_chase, "Ended the chase"),
}

MOVES = DICE_MOVES | _ROLLS | _FATE | _SCENES | _CONFLICTS | _HARM | _CHASES
