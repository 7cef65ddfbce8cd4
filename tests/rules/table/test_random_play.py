"""Random but plausible play, during which people and kit come and go.

SWING_RANDOM_GAMES says how many games to play.
"""

import os
from contextlib import suppress
from dataclasses import replace
from inspect import signature
from random import Random

import pytest

from campaigns.sessions.table.cards import open_cards, settled_cards
from campaigns.sessions.table.chase import chase_context
from campaigns.sessions.table.controls import actor_to_play, controls_for
from campaigns.sessions.table.scene import order_in, scene_context
from campaigns.sessions.table.table_moves import MOVES
from campaigns.sessions.table.uses import pressing_uses
from swing.rules.agents import figures
from swing.rules.agents.stunts import take_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.table.conflicts import turns
from swing.rules.table.conflicts.hazards import spring
from swing.rules.table.conflicts.means import means_of
from swing.rules.table.deeds.using import uses_for
from swing.rules.table.framing import offers, scenes
from swing.rules.table.harm.hit_targets import body_of
from swing.rules.table.harm.softening import softeners
from swing.rules.table.rolls import spending
from swing.rules.table.rolls.meddling import hindrances_on
from swing.rules.table.state.aspects import aspects_for, aspects_of_scene
from swing.rules.table.state.departures import without_strays
from swing.rules.table.state.events import HAZARD, Hit, Offer, Roll
from swing.rules.table.state.stage import Participant
from swing.rules.table.state.tabletop import Tabletop
from swing.rules.table.state.vehicles import vehicle_targets
from tests.rules.table.game import CONTROL, Game, agent, as_player

SEEDS = range(int(os.environ.get("SWING_RANDOM_GAMES", "1")))
MOVES_IN_A_GAME = 300
SECRET = "ZZSECRET"

ODDITIES = [
    *("Dart Gun", "Bolas", "Flamethrower", "Garotte", "Shark Gun", "Stun Gun", "Tank", "Minions"),
    *("Explosive Grenade", "Gas Grenade", "Smoke Grenade", "Stun Grenade", "Contact", "Parachute"),
    {"item": "Knife", "advances": ["Acidic", "Poisoned", "Explosive"]},
    {"item": "Radio", "advances": ["Bulletproof", "Self-Destruct", "Self-Destruct"]},
]
PLAYERS = (as_player("ada"), as_player("bo"))
ON_A_ROLL = [
    *("throw", "type_dice", "change_skill", "set_difficulty", "set_modifier", "withdraw"),
    *("switch", "combine", "take_time", "spend_fate", "spend_swing_die", "boost", "reroll"),
    *("swap_skill", "hinder", "stay_awake", "set_usual_time", "meddle", "spare"),
    *(*["switch"] * 5, *["throw", "accept", "settle_now"] * 5),
]
ON_A_HIT = ["choose_consequence", "soften", "set_damage", "dismiss_hit", *["take_hit"] * 2]
ON_AN_OFFER = [
    "answer_compel",
    "answer_declaration",
    "answer_guess",
    "answer_reading",
    "answer_question",
]
ANSWERS = {Roll: ON_A_ROLL, Hit: ON_A_HIT, Offer: ON_AN_OFFER}
OPENINGS = [
    *(name for name in MOVES if name not in {*ON_A_ROLL, *ON_A_HIT, *ON_AN_OFFER}),
    *["attack", "roll_step", "power_stunt"] * 10,
    *["start_conflict", "start_chase", "join_chase", "release", "end_action", "move_to"] * 2,
]


def cast_of_sheets():
    defences = [{"name": "Defensive Weapons", "choice": each} for each in ("oil", "napalm")]
    car = {"item": "Sports Car", "advances": defences}
    ada = agent(
        "Ada",
        {"Guns": 3, "Drive": 2, "Science": 4},
        ["Face the Pain", "SCIENCE!", "I'm On Top of It", "Safe Fall"],
        kit=[car, "Submachinegun", "Military Armour"],
    )
    bo = agent("Bo", {"Fists": 2}, ["Brawler", "Crippling Blow", "Luck"], kit=["Cosh"])
    gull = agent(SECRET, {"Guns": 4}, ["Made of Steel"], kit=["Limo", "Rifle"])
    return {"ada": ada, "bo": bo, "gull": gull.but(villain=True, aspects={"free-1": SECRET})}


def dealt_more(sheet, random):
    """Stunts from all over the book, and the kit that has rules of its own."""
    for key in random.sample(sorted(book_stunts()), 25):
        sheet = take_stunt(sheet, key, BY_THE_BOOK)
    oddities = random.sample(ODDITIES, 5)
    extra = agent("Stores", kit=oddities).kit
    return sheet.but(kit=(*sheet.kit, *extra)).with_condition(fate=30)


def spring_something(game, random):
    kind, rules = random.choice(list(hazard_kinds().items()))
    hazard = Hazard(kind=kind, name=SECRET, effects=tuple(random.sample(list(rules.effects), 2)))
    with suppress(Refusal):
        game.apply(spring, target=random.choice(list(game.stage.actors)), hazard=hazard)


def edges_offered(stage, event, actor):
    if isinstance(event, Hit):
        return [each.edge for each in softeners(stage, event)]
    if isinstance(event, Roll):
        attempt = next((n for n in event.attempts if n.id == actor.id), None)
        own = spending.switches_on(stage, event, attempt) if attempt else []
        return [*own, *(edge for _, edge in hindrances_on(event, actor))]
    return turns.initiative_edges(stage, actor) if stage.scene.conflict else []


def options_for(stage, event, actor_id, random):
    """What each argument might be, for the most part as the page would offer it."""
    actor = stage.actors.get(actor_id) or stage.actor("bo")
    everyone, scene = list(stage.actors), stage.scene
    rooms = body_of(stage, event).rooms if isinstance(event, Hit) else []
    # A guess is never answered with the villain's aspect, which stays secret throughout.
    aspects = aspects_of_scene(stage) if isinstance(event, Offer) else aspects_for(stage, actor)
    uses = uses_for(stage, actor)
    uses = [random.choice(uses)] if uses else []
    vehicles = ["", "family-car", "motorbike", "ada/sports-car-1", "gull/limo-1"]
    return {
        "actor": [actor_id],
        "actors": [everyone[:1], everyone[:2]],
        "against": [None, 0, 3, *everyone],
        "answer": ["allow", "counter", "veto"],
        "arena": ["physical", "social", "mental"],
        "armour": ["", "light-armour"],
        "aspect": ["", offers.NEW_ASPECT, *(each.id for each in (*aspects, *scene.aspects))],
        "defence": ["oil", "napalm"],
        "edge": [each.term.id for each in edges_offered(stage, event, actor)],
        "event": [event and event.id],
        "means": [each.id for each in means_of(stage, actor)],
        "peril": [each.id for each in scene.perils],
        "room": [each.id for each in rooms],
        "skill": ["", "guns", "athletics", "science", "fists", "resolve"],
        "stunt": [each.id for each in uses],
        "choice": [each.id for use in uses for each in use.choices] or ["Pilots", "Guard detail"],
        "role": ["quarry", "pursuer"],
        "target": [*everyone, *vehicle_targets(stage)],
        "text": ["Smoke", "smoke", "Quay, Deck, Hold"],
        "track": ["physical", "composure", "social", "system"],
        "weapon": ["", "rifle", "gas-grenade", *actor.place.empty_weapons],
        "words": [{}],
        "zone": scene.zones,
        **dict.fromkeys(["white", "red", "blue", "quality"], range(1, 7)),
        **dict.fromkeys(["number", "difficulty"], range(-1, 6)),
        **dict.fromkeys(["on", "hidden", "secret"], (True, False)),
        **dict.fromkeys(["quarry", "pursuer"], everyone),
        **dict.fromkeys(["quarrys_vehicle", "pursuers_vehicle", "vehicle"], vehicles),
    }


def make_random_move(game, random):
    stage = game.stage
    waiting = stage.open_events
    event = random.choice(waiting) if waiting and random.random() < 0.7 else None
    name = random.choice(ANSWERS[type(event)] if event else OPENINGS)
    actor_id = random.choice(event.parties if event else list(stage.actors))
    players = [each for each in PLAYERS if each.plays(actor_id) and not MOVES[name].for_control]
    options = options_for(stage, event, actor_id, random)
    _, *parameters = signature(MOVES[name].rule).parameters
    arguments = {each: random.choice(options[each] or [""]) for each in parameters}
    with suppress(Refusal):
        game.do(name, random.choice([CONTROL, *players * 3]), **arguments)


def change_something_elsewhere(game, random, originals):
    """Ada or the villain goes, loses all their kit, or comes back as new."""
    sheets, id_ = dict(game.stage.sheets), random.choice(["ada", "gull"])
    sheets[id_] = random.choice([None, originals[id_].but(kit=()), *[originals[id_]] * 4])
    sheets = {id_: sheet for id_, sheet in sheets.items() if sheet}
    game.stage = without_strays(replace(game.stage, sheets=sheets))
    with suppress(Refusal):
        game.apply(scenes.bring_on_villain, sheet_id="gull", known_as="", known=())


def drawn_for(stage, participant):
    stage = replace(stage, participant=participant)
    order = order_in(stage)
    actor = actor_to_play(stage, order, "")
    in_hand = {*stage.actors, HAZARD} if participant.is_control else participant.agents
    return (
        open_cards(stage, in_hand),
        list(settled_cards(stage)),
        scene_context(stage, order),
        chase_context(stage),
        pressing_uses(stage, stage.actors if participant.is_control else participant.agents),
        actor and controls_for(stage, actor, order),
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_meets_nothing_worse_than_a_refusal(seed):
    random = Random(seed)
    originals = {id_: dealt_more(sheet, random) for id_, sheet in cast_of_sheets().items()}
    game = Game(**originals)
    game.apply(scenes.bring_on_villain, sheet_id="gull", known_as="", known=())
    for _ in range(MOVES_IN_A_GAME):
        before = game.stage
        if random.random() < 0.03:
            change_something_elsewhere(game, random, originals)
        if random.random() < 0.02:
            spring_something(game, random)
        make_random_move(game, random)
        stage = game.stage
        if stage == before:
            continue

        drawn_for(stage, CONTROL)
        for participant in (*PLAYERS, Participant()):
            assert SECRET not in repr(drawn_for(stage, participant))
        assert stage.pool >= 0
        assert all(member.fate >= 0 for member in stage.scene.cast)
        assert all(figures.fate(sheet) >= 0 for sheet in stage.sheets.values())
        assert Tabletop.model_validate_json(stage.top.model_dump_json()) == stage.top
