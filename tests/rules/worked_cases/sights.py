"""What a row can look at, by the word that it uses. Unless it says "foes", it is Ada's."""

from swing.rules.agents import figures
from swing.rules.condition import healing
from swing.rules.kit.outfit import held_item
from swing.rules.kit.wear import is_in_working_order, tracks_of, wear_of
from swing.rules.mechanics.harm import Track
from swing.rules.table.conflicts import turns
from swing.rules.table.conflicts.means import means_of
from swing.rules.table.state.events import Hit
from swing.rules.table.state.runners import verdict_of
from swing.rules.table.state.vehicles import vehicle_under
from tests.rules.worked_cases.case import ADA, BO, FATE_IN_HAND, IT, VEX


def _adas(game):
    return next(each for each in game.roll.attempts if each.id == ADA)


def _foes(game):
    return next(each for each in game.roll.attempts if each.id != ADA)


def _it(game):
    return held_item(game[ADA].sheet, IT, game.stage.rules)


def _newcomer(game):
    return game[game.stage.scene.cast[-1].id]


def _wounds(actor):
    return sorted(actor.sheet.condition.consequences)


def _days_to_heal(game, actor):
    sheet, rules = game[actor].sheet, game.stage.rules
    slots = figures.consequence_slots(sheet, rules)
    borne = (slot for slot in slots if slot.id in sheet.condition.consequences)
    return [healing.days_left(sheet, slot, rules) for slot in borne]


def _slots(game):
    slots = figures.consequence_slots(game[ADA].sheet, game.stage.rules)
    return [slot.name for slot in slots if slot.track]


def _its_tracks(game):
    return tuple(each.circles for each in tracks_of(_it(game), wear_of(game[ADA].sheet, IT)))


_ON_THE_ROLL = {
    "bonus": lambda game: _adas(game).bonus,
    "skill": lambda game: _adas(game).skill_in_use,
    "foes_bonus": lambda game: _foes(game).bonus,
    "foes_skill": lambda game: _foes(game).skill_in_use,
    "rollers_bonus": lambda game: game.roll.acting.bonus,
    "difficulty": lambda game: game.roll.difficulty,
    "shifts": lambda game: game.roll.shifts,
    "defenders": lambda game: len(game.roll.attempts) - 1,
    "open_rolls": lambda game: len(game.stage.open_rolls),
}
_HARM = {
    "damage": lambda game: game.hit.damage,
    "track": lambda game: game.hit.blow.track,
    "hits": lambda game: [n.damage for n in game.stage.top.events if isinstance(n, Hit)],
    "stress": lambda game: game[ADA].marked(Track.PHYSICAL),
    "composure": lambda game: game[ADA].marked(Track.COMPOSURE),
    "foes_stress": lambda game: game[VEX].marked(Track.PHYSICAL),
    "wounds": lambda game: _wounds(game[ADA]),
    "foes_wounds": lambda game: _wounds(game[VEX]),
    "days_to_heal": lambda game: _days_to_heal(game, ADA),
    "bos_days_to_heal": lambda game: _days_to_heal(game, BO),
    "is_out": lambda game: game.stage.is_out(game[ADA]),
    "foe_is_out": lambda game: game.stage.is_out(game[VEX]),
    "lasting_harms": lambda game: len(game.stage.scene.perils),
}
_IN_THE_SCENE = {
    "paid": lambda game: FATE_IN_HAND - game[ADA].fate,
    "foe_paid": lambda game: FATE_IN_HAND - game[VEX].fate,
    "is_away": lambda game: game[ADA].place.is_away,
    "has_acted": lambda game: game[ADA].place.is_done,
    "foe_has_acted": lambda game: game[VEX].place.is_done,
    "goes_next": lambda game: turns.whose_turn(game.stage, turns.order_of_play(game.stage)).id,
    "initiative": lambda game: turns.initiative(game.stage, game[ADA]),
    "can_fire": lambda game: any(each.id == IT for each in means_of(game.stage, game[ADA])),
    "newcomers_quality": lambda game: _newcomer(game).minion.quality,
    "newcomers_stress": lambda game: _newcomer(game).circles(Track.PHYSICAL),
    "newcomers_fate": lambda game: _newcomer(game).fate,
    "left_standing": lambda game: _newcomer(game).left_standing,
    "distance": lambda game: game.chase.distance,
    "verdict": lambda game: verdict_of(game.stage),
    "foes_car_stress": lambda game: vehicle_under(game.stage, VEX).tracks["physical"].marked,
}
_ON_THE_SHEET = {
    "tracks": lambda game: tuple(game[ADA].circles(track) for track in Track),
    "extra_slots": _slots,
    "languages": lambda game: figures.languages(game[ADA].sheet, game.stage.rules).value,
    "swing_dice": lambda game: game[ADA].swing_dice,
    "advances": lambda game: _it(game).allowance,
    "advances_left": lambda game: _it(game).left,
    "is_paid_for": lambda game: _it(game).is_paid_for,
    "its_tracks": _its_tracks,
    "its_slots": lambda game: " ".join(_it(game).slots.values()),
    "it_works": lambda game: is_in_working_order(game[ADA].sheet, _it(game)),
}
SIGHTS = _ON_THE_ROLL | _HARM | _IN_THE_SCENE | _ON_THE_SHEET
