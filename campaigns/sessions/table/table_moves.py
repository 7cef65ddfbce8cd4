"""Every move that can be made at a campaign's table."""

from functools import partial

from characters.dice.moves import DICE_MOVES, Move
from swing.rules.table import accepting
from swing.rules.table.conflicts import attacks, chases, hazards, moving, obstacles, openings, turns
from swing.rules.table.deeds import using
from swing.rules.table.framing import helpers, manoeuvres, offers, scenes
from swing.rules.table.harm import hits, perils
from swing.rules.table.rolls import earned_clues, meddling, rolling, spending
from swing.rules.table.state import aspects

_for_control = partial(Move, for_control=True)

_ROLLS = {
    "call_for_roll": _for_control(
        rolling.call_for_roll, "Called for a roll", takes="actors skill against"
    ),
    "hinder": Move(
        spending.hinder, "{who} used an aspect against an opponent", takes="event actor aspect"
    ),
    "stay_awake": Move(accepting.stay_awake, "{who} paid to stay conscious", takes="event actor"),
    "settle_now": _for_control(accepting.settle_now, "Settled a roll", takes="event"),
    "pass_over_clue": _for_control(
        earned_clues.pass_over_clue, "Left a clue unfound", takes="event"
    ),
}
_FATE = {
    "offer_compel": Move(
        offers.offer_compel, "Offered a compel for {who}", takes="actor aspect text"
    ),
    "answer_compel": Move(offers.answer_compel, "Answered a compel", takes="event on"),
    "declare": Move(offers.declare, "{who} made a declaration", takes="actor aspect text"),
    "answer_declaration": _for_control(
        offers.answer_declaration, "Answered a declaration", takes="event answer"
    ),
    "guess": Move(offers.guess, "{who} guessed at an aspect", takes="actor text"),
    "answer_guess": _for_control(offers.answer_guess, "Answered a guess", takes="event aspect"),
    "answer_reading": _for_control(
        offers.answer_reading, "Answered a search", takes="event aspect"
    ),
    "answer_question": _for_control(
        offers.answer_question, "Answered a question", takes="event on"
    ),
    "answer_hunch": _for_control(offers.answer_hunch, "Answered a hunch", takes="event on"),
    "set_fate": _for_control(offers.set_fate, "Changed the FATE of {who}", takes="actor number"),
    "set_pool": _for_control(offers.set_pool, "Changed Control’s pool", takes="number"),
}
_STUNTS = {
    "power_stunt": Move(using.use_stunt, "{who} used a stunt", takes="actor stunt choice text"),
    "let_go": Move(openings.let_go, "{who} let a chance go", takes="actor stunt"),
    "meddle": Move(meddling.meddle, "{who} made a roll harder", takes="event actor edge on"),
    "call_backup": Move(helpers.call_backup, "{who} called for backup", takes="actor choice"),
    "send_backup": _for_control(helpers.send_backup, "Sent {who} backup", takes="actor choice"),
}
_SCENES = {
    "improvise_scene": _for_control(scenes.improvise_scene, "Began a scene", takes="text"),
    "name_scene": _for_control(
        scenes.name_scene,
        "Named the scene",
        takes="text",
        rewrites=lambda stage, _: {"text": stage.scene.name},
    ),
    "add_aspect": _for_control(scenes.add_aspect, "Gave the scene an aspect", takes="text hidden"),
    "reveal_aspect": _for_control(
        aspects.reveal_aspect, "Showed or hid an aspect", takes="aspect on"
    ),
    "remove_aspect": _for_control(scenes.remove_aspect, "Removed an aspect", takes="aspect"),
    "reveal_trait": _for_control(
        scenes.reveal_trait, "Showed or hid an aspect of {who}", takes="actor text on"
    ),
    "set_zones": _for_control(
        scenes.set_zones,
        "Laid out the zones",
        takes="text",
        rewrites=lambda stage, _: {"text": ", ".join(stage.scene.zones)},
    ),
    "improvise_foe": _for_control(
        scenes.improvise_foe, "Added to the cast", takes="text quality number weapon"
    ),
    "alter_foe": _for_control(
        scenes.alter_foe,
        "Changed {who}",
        takes="actor text weapon armour",
        rewrites=lambda stage, sent: {"text": stage.actor(sent.get("actor", "")).name},
    ),
    "set_away": _for_control(
        scenes.set_away, "Moved {who} into or out of the scene", takes="actor on"
    ),
    "set_unconscious": _for_control(
        scenes.set_unconscious, "Knocked out or revived {who}", takes="actor on"
    ),
    "set_stress": _for_control(
        scenes.set_stress, "Changed the stress of {who}", takes="actor track number"
    ),
    "keep_stress": _for_control(
        scenes.keep_stress, "Said whether {who} stays hurt", takes="actor on"
    ),
    "end_scene": _for_control(scenes.end_scene, "Ended the scene"),
}
_CONFLICTS = {
    "start_conflict": _for_control(turns.start_conflict, "Started a conflict", takes="arena"),
    "end_conflict": _for_control(turns.end_conflict, "Ended the conflict"),
    "next_turn": _for_control(turns.next_turn, "Began a new turn"),
    "set_initiative": _for_control(
        turns.set_initiative, "Changed the initiative of {who}", takes="actor number"
    ),
    "hurry": Move(turns.hurry, "{who} paid for initiative", takes="actor aspect"),
    "hurry_by_stunt": Move(turns.hurry_by_stunt, "{who} moved up by a stunt", takes="actor edge"),
    "win_tie": Move(turns.win_tie, "{who} went ahead in a tie", takes="actor"),
    "defer": Move(turns.defer, "{who} deferred", takes="actor"),
    "cut_in": Move(turns.cut_in, "{who} cut in", takes="actor"),
    "full_defence": Move(turns.full_defence, "{who} went on full defence", takes="actor"),
    "guard": Move(turns.guard, "{who} moved to defend another", takes="actor target"),
    "end_action": Move(turns.end_action, "{who} finished acting", takes="actor"),
    "attack": Move(attacks.attack, "{who} attacked", takes="actor target means"),
    "spare": _for_control(attacks.spare, "Left {who} out of an attack", takes="event actor"),
    "reload": Move(attacks.reload, "{who} reloaded", takes="actor weapon"),
    "manoeuvre": Move(
        manoeuvres.manoeuvre, "{who} tried a manoeuvre", takes="actor skill against text target"
    ),
    "search": Move(
        manoeuvres.search_for_aspects, "{who} looked for aspects", takes="actor skill against"
    ),
    "move_to": Move(moving.move_to, "{who} moved", takes="actor zone"),
}
_HARM = {
    "choose_consequence": Move(
        hits.choose_consequence, "{who} weighed a consequence", takes="event room on"
    ),
    "soften": Move(hits.soften, "{who} softened a hit", takes="event edge"),
    "take_hit": Move(hits.take_hit, "{who} took a hit", takes="event words"),
    "set_damage": _for_control(
        hits.set_damage, "Changed the damage to {who}", takes="event number"
    ),
    "dismiss_hit": _for_control(hits.dismiss_hit, "Waved away a hit on {who}", takes="event"),
    "fall": _for_control(perils.fall, "{who} fell", takes="target number"),
    "burn": _for_control(perils.burn, "Started a fire", takes="target number"),
    "shock": _for_control(perils.shock, "{who} had a shock", takes="target number"),
    "poison": _for_control(hazards.poison, "Poisoned {who}", takes="target number"),
    "trap": _for_control(hazards.trap, "{who} sprang a trap", takes="target number"),
    "deal_stress": _for_control(perils.deal_stress, "Dealt stress", takes="target track number"),
    "strike_again": _for_control(perils.strike_again, "A hazard struck again", takes="peril"),
    "stop_peril": _for_control(perils.stop_peril, "Stopped a hazard", takes="peril"),
}
_CHASES = {
    "start_chase": _for_control(
        chases.start_chase,
        "Started a chase",
        takes="quarry quarrys_vehicle pursuer pursuers_vehicle number",
    ),
    "join_chase": _for_control(
        chases.join_chase, "{who} joined the chase", takes="actor vehicle role"
    ),
    "roll_step": Move(chases.roll_step, "Rolled in the chase", takes="text difficulty"),
    "pass_step": Move(chases.pass_step, "Passed in the chase"),
    "release": Move(obstacles.release, "Let loose a defensive weapon", takes="defence"),
    "lay_hazard": _for_control(
        chases.lay_hazard, "Put a hazard in the pursuer’s way", takes="text difficulty track"
    ),
    "set_distance": _for_control(chases.set_distance, "Changed the distance", takes="number"),
    "set_terrain": _for_control(chases.set_terrain, "Changed the terrain", takes="number"),
    "come_to_blows": _for_control(chases.come_to_blows, "The chase came to blows"),
    "end_chase": _for_control(chases.end_chase, "Ended the chase"),
}

MOVES = DICE_MOVES | _ROLLS | _FATE | _STUNTS | _SCENES | _CONFLICTS | _HARM | _CHASES
