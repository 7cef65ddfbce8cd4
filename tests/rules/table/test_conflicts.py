"""Initiative, damage, hazards and the end of a scene."""

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.condition import play
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.table.conflicts import turns
from swing.rules.table.framing import scenes
from swing.rules.table.harm import hits
from swing.rules.table.harm.hit_targets import body_of
from tests.rules.table.game import Game, agent, as_player


def order(game):
    return [actor.name for actor in turns.order_of_play(game.stage)]


def up(game):
    return turns.whose_turn(game.stage, turns.order_of_play(game.stage)).name


def fight(arena="physical", **sheets):
    game = Game(**sheets)
    game.do("start_conflict", arena=arena)
    return game


def shot(weapon, means, shifts, **victim):
    game = fight(ada=agent("Ada", kit=[weapon]), bo=agent("Bo", **victim))
    game.do("attack", actor="ada", target="bo", means=means)
    game.settle(shifts - game.roll.acting.bonus, -game.roll.attempts[1].bonus)
    return game


def stress(game, actor, track="physical"):
    return game[actor].marked(track)


@pytest.mark.parametrize(("arena", "first"), [("physical", "A"), ("social", "E"), ("mental", "C")])
def test_initiative_follows_the_kind_of_conflict(arena, first):
    skills = {"A": "Alertness", "E": "Empathy", "C": "Academics"}
    game = fight(arena, **{name: agent(name, {skill: 2}) for name, skill in skills.items()})
    assert up(game) == first


def test_ties_go_to_stunts_then_players_then_whoever_they_agree():
    quick = agent("Cy", {"Alertness": 1}, ["Ready for Anything"])
    game = fight(ada=agent("Ada", {"Alertness": 2}), bo=agent("Bo", {"Alertness": 2}), cy=quick)
    game.foe("Thug", quality=2)
    assert order(game) == ["Cy", "Ada", "Bo", "Thug"]
    game.do("win_tie", actor="bo")
    assert order(game) == ["Cy", "Bo", "Ada", "Thug"]


def test_fate_and_stunts_raise_initiative():
    game = fight(ada=agent("Ada"), bo=agent("Bo"), cy=agent("Cy", stunts=["I'm On Top of It"]))
    game.do("hurry", actor="bo", aspect="")
    edge = turns.initiative_edges(game.stage, game["cy"])[0]
    game.do("hurry_by_stunt", actor="cy", edge=edge.term.id)
    assert order(game) == ["Cy", "Bo", "Ada"]


def test_one_who_defers_can_cut_in_and_the_turn_ends_when_all_have_acted():
    game = fight(ada=agent("Ada"), bo=agent("Bo"), cy=agent("Cy"))
    game.do("defer", actor="ada")
    game.do("end_action", actor="bo")
    assert up(game) == "Cy"
    game.do("cut_in", actor="ada")
    assert up(game) == "Ada"
    for actor in ("ada", "cy"):
        game.do("end_action", actor=actor)
    assert (game.stage.scene.conflict.turn, up(game)) == (2, "Ada")


def test_full_defence_and_defending_another_end_with_the_turn():
    game = fight(ada=agent("Ada"), bo=agent("Bo"), cy=agent("Cy"))
    game.do("full_defence", actor="bo")
    game.do("guard", actor="cy", target="bo")
    game.do("attack", actor="ada", target="bo", means="bare")
    assert [each.bonus for each in game.roll.attempts[1:]] == [2, 0]
    game.settle(0, 0, 0)

    assert game.stage.scene.conflict.turn == 2
    game.do("attack", actor="ada", target="bo", means="bare")
    assert [each.bonus for each in game.roll.attempts[1:]] == [0]


@pytest.mark.parametrize(("has_thrown", "bonus"), [(False, 2), (True, 0)])
def test_full_defence_meets_an_attack_on_its_way_until_the_dice_fall(has_thrown, bonus):
    game = fight(ada=agent("Ada"), bo=agent("Bo"))
    game.do("attack", actor="ada", target="bo", means="bare")
    if has_thrown:
        game.throw(0, 0)
    game.do("full_defence", actor="bo")
    assert game.roll.defence.bonus == bonus


@pytest.mark.parametrize(
    ("weapon", "means", "victim", "damage"),
    [
        ("Submachinegun", "submachinegun-1", {}, 1 + 3),
        ("Submachinegun", "submachinegun-1.burst", {}, 1 + 3 + 2),
        ("Submachinegun", "submachinegun-1.autofire", {}, 1 + 3 + 4),
        ("Hand Gun", "hand-gun-1", {"kit": ["Medium Armour"]}, 1 + 2),
        ("Hand Gun", "hand-gun-1", {"kit": ["Light Armour", "Heavy Armour"]}, 1 + 2 - 1),
        ("Sword", "sword-1", {"kit": ["Medium Armour"]}, 1 + 2 - 2),
        ("Crossbow", "crossbow-1", {"kit": ["Medium Armour"]}, 1 + 2 - 1),
        ("Sword", "sword-1", {"stunts": ["Made of Steel"]}, 1 + 2 - 1),
        ("Knife", "bare", {"kit": ["Heavy Armour"]}, 0),
    ],
)
def test_damage(weapon, means, victim, damage):
    assert shot(weapon, means, 1, **victim).hit.damage == damage


def test_a_volley_is_harder_to_aim():
    game = fight(ada=agent("Ada", kit=["Submachinegun"]), bo=agent("Bo"))
    game.do("attack", actor="ada", target="bo", means="submachinegun-1.autofire")
    assert game.roll.acting.bonus == -2


def test_a_custom_firearm_counts_once():
    gun = {"item": "Rifle", "stunts": ["Custom Firearm"]}
    game = fight(ada=agent("Ada", stunts=["Custom Firearm"], kit=[gun]), bo=agent("Bo"))
    game.do("attack", actor="ada", target="bo", means="rifle-1")
    assert game.roll.acting.bonus == 1


def test_several_consequences_meet_one_hit_and_armour_has_its_own():
    game = shot("Sniper Rifle", "sniper-rifle-1", 5, kit=["Military Armour"])
    assert game.hit.damage == 7
    game.take_hit("major", "military-armour-1.slot-1", major="Winged")

    condition = game["bo"].sheet.condition
    assert (stress(game, "bo"), condition.consequences["major"].text) == (1, "Winged")
    assert condition.wear["military-armour-1"].consequences["slot-1"].text == "Dented"


def test_a_full_track_is_taken_out_and_loses_its_turn():
    game = shot("Sniper Rifle", "sniper-rifle-1", 3)
    game.take_hit()
    assert game.hit.outcome == "Took 5 physical stress. Taken out!"
    assert up(game) == "Ada"


def test_only_the_victim_chooses():
    game = shot("Knife", "knife-1", 1)
    with pytest.raises(Refusal, match="Bo is not yours to play"):
        game.do("take_hit", as_player("ada"), event=game.hit.id)


def test_face_the_pain_buys_off_a_point_at_a_time():
    game = shot("Sword", "sword-1", 1, stunts=["Face the Pain"], condition={"fate": 2})
    for _ in range(2):
        game.do("soften", event=game.hit.id, edge="DamageReduction-0")
    assert (game.hit.damage, game["bo"].fate) == (1, 0)


def test_a_knock_out_blow_does_one_stress_and_calls_for_endurance():
    game = shot("Cosh", "cosh-1.knock-out", 3)
    game.take_hit()
    assert (stress(game, "bo"), game.roll.acting.skill, game.roll.difficulty) == (1, "endurance", 4)
    game.settle(3)
    assert game.stage.is_out(game["bo"])


def test_goons_fall_one_to_a_point_and_their_bonus_shrinks():
    game = fight(ada=agent("Ada", {"Fists": 4}))
    goons = game.foe("Goons", quality=1, number=7)
    game.do("attack", actor="ada", target=goons, means="bare")
    assert game.roll.defence.bonus == 1 + 3
    game.settle(4, 0)
    assert game.hit.outcome == "4 down, and 3 left standing."
    game.do("attack", actor=goons, target="ada", means="bare")
    assert game.roll.acting.bonus == 1 + 1


def test_an_enemys_consequence_is_free_once():
    game = fight(ada=agent("Ada", condition={"consequences": {"minor": "Limping"}}))
    goons = game.foe("Goons", quality=1, number=2)
    game.do("attack", actor=goons, target="ada", means="bare")
    game.on_roll("boost", goons, aspect=game.aspect(goons, "Limping"))
    game.do("attack", actor=goons, target="ada", means="bare")
    with pytest.raises(Refusal, match="no FATE"):
        game.on_roll("boost", goons, aspect=game.aspect(goons, "Limping"))


def test_a_manoeuvre_makes_an_aspect_and_can_give_its_fate_away():
    game = fight(ada=agent("Ada"), bo=agent("Bo", condition={"fate": 0}))
    game.do("manoeuvre", actor="ada", skill="alertness", against=0, text="Look out!", target="bo")
    game.settle(0)
    assert [(n.text, n.on) for n in game.stage.scene.aspects] == [("Look out!", "bo")]
    assert (game["bo"].fate, up(game)) == (1, "Bo")


def test_a_zone_that_shows_nothing_is_left_out():
    game = fight(ada=agent("Ada"), bo=agent("Bo"))
    game.do("set_zones", text="Quay, \xad, Deck,")
    assert game.stage.scene.zones == ("Quay", "Deck")


def test_the_next_zone_is_free_and_further_is_a_sprint():
    game, ada = fight(ada=agent("Ada"), bo=agent("Bo")), as_player("ada")
    game.do("set_zones", text="Quay, Deck, Hold, Engine room, Bilge")
    game.do("move_to", ada, actor="ada", zone="Deck")
    game.do("move_to", ada, actor="ada", zone="Bilge")
    game.settle(1)
    assert game["ada"].place.zone == "Engine room"


@pytest.mark.parametrize(
    ("rows", "shifts", "left", "slots"),
    [(5, -2, 5, ["major"]), (5, 1, 4, ["minor"]), (3, 2, 1, [])],
)
def test_a_fall_gives_stress_and_its_consequence(rows, shifts, left, slots):
    game = Game(ada=agent("Ada", {"Athletics": 4, "Endurance": 4}))
    game.do("fall", target="ada", number=rows)
    game.reach(rows + shifts)
    game.take_hit()
    assert (stress(game, "ada"), list(game["ada"].sheet.condition.consequences)) == (left, slots)


def test_after_a_falls_consequence_only_a_larger_one_absorbs():
    game = Game(ada=agent("Ada"))
    game.do("fall", target="ada", number=5)
    game.settle(0)
    rooms = hits.rooms_to_choose(game.hit, body_of(game.stage, game.hit))
    assert [room.id for room in rooms] == ["severe", "extreme"]


def test_fire_burns_each_turn_until_it_is_stopped():
    game = fight(ada=agent("Ada", kit=["Heavy Armour"]))
    game.do("burn", target="ada", number=2)
    game.take_hit()
    game.do("next_turn")
    game.take_hit()
    game.do("stop_peril", peril=game.stage.scene.perils[0].id)
    game.do("next_turn")
    assert (stress(game, "ada"), game.hit.is_open) == (4, False)


def test_electricity_attacks_once_and_then_does_flat_stress():
    game = fight(ada=agent("Ada", {"Endurance": 2}))
    game.do("shock", target="ada", number=3)
    game.settle(0, 0)
    game.take_hit()
    assert (stress(game, "ada"), game.roll.difficulty) == (1, 3)
    game.on_roll("stay_awake", "ada")
    game.do("next_turn")
    assert game.hit.damage == 3


def test_poison_attacks_endurance_each_turn():
    game = fight(ada=agent("Ada", {"Endurance": 1}))
    game.do("poison", target="ada", number=3)
    first = game.settle(0, 0)
    game.do("next_turn")
    assert (game.hit.damage, game.roll.id != first.id, game.roll.defence.skill) == (
        2,
        True,
        "endurance",
    )


@pytest.mark.parametrize(("recovery", "left"), [("scene", 0), ("day", 1)])
def test_the_end_of_a_scene(recovery, left):
    hurt = {"stress": {"physical": 1}, "consequences": {"minor": "Limping"}}
    spent = {"used_stunts": ["Crippling Blow"]}
    sheet = agent("Ada", stunts=["Crippling Blow"], condition=hurt | spent)
    game = Game(BY_THE_BOOK.but(stress_recovery=recovery), ada=sheet)
    game.do("attack", actor=game.foe("Thug", 2), target="ada", means="bare")
    game.do("end_scene")

    condition = game["ada"].sheet.condition
    assert (stress(game, "ada"), condition.used_stunts) == (left, ())
    assert list(condition.consequences) == ["minor"]
    assert list(game.stage.actors) == ["ada"]
    assert not any(each.is_open for each in game.stage.top.events)


def test_a_scene_cannot_end_with_a_hit_still_to_take():
    with pytest.raises(Refusal, match="Bo has a hit still to take"):
        shot("Knife", "knife-1", 1).do("end_scene")


def test_cutting_in_outlasts_what_others_do():
    game = fight(ada=agent("Ada"), bo=agent("Bo"), cy=agent("Cy"), di=agent("Di"))
    game.do("defer", actor="ada")
    game.do("cut_in", actor="ada")
    game.do("end_action", actor="bo")
    game.do("defer", actor="cy")
    assert up(game) == "Ada"


def test_an_aspect_raises_initiative_once():
    game = fight(ada=agent("Ada"))
    gloves = game.aspect("ada", "Gloves for every occasion")
    game.do("hurry", actor="ada", aspect=gloves)
    with pytest.raises(Refusal, match="has raised"):
        game.do("hurry", actor="ada", aspect=gloves)


def test_armour_takes_no_consequence_for_a_blow_to_the_nerves():
    game = shot("Hypno-Disc", "hypno-disc-1", 3, kit=["Military Armour"])
    assert not any(room.item for room in body_of(game.stage, game.hit).rooms)


def test_an_agent_attacks_a_mind_only_by_telepathy():
    game = fight(ada=agent("Ada", stunts=["Psychic Telepathy"]))
    thug = game.foe("Thug", 2)
    with pytest.raises(Refusal, match="Choose what to attack with"):
        game.do("attack", actor="ada", target=thug, means="psychic")

    fate = game["ada"].fate
    game.do("power_stunt", actor="ada", stunt="Attacks-0", choice=f"{thug}/psychic")
    assert (game.roll.blow.track, game["ada"].fate) == ("composure", fate - 1)


def test_a_hazard_spares_an_agent_who_is_out_of_the_scene():
    game = fight(ada=agent("Ada"), bo=agent("Bo"))
    game.do("burn", target="ada", number=1)
    game.take_hit()
    game.do("set_away", actor="ada", on=True)
    game.do("next_turn")
    assert not game.hit.is_open


def against_a_villain(**condition):
    game = Game(ada=agent("Ada"), gull=agent("Gull", condition=condition).but(villain=True))
    bring_on_gull(game)
    return game


def bring_on_gull(game):
    game.apply(scenes.bring_on_villain, sheet_id="gull", known_as="Gull", known=("Limping",))


def cost_of_using(game, text):
    before = game["ada"].fate
    game.do("roll", actor="ada", skill="guns")
    game.on_roll("boost", "ada", aspect=game.aspect("ada", text))
    return before - game["ada"].fate


def test_a_villain_who_leaves_early_recovers_as_at_the_end_of_the_scene():
    game = against_a_villain(stress={"physical": 3})
    game.do("set_away", actor="gull", on=False)
    assert stress(game, "gull") == 3
    game.do("set_away", actor="gull", on=True)
    bring_on_gull(game)
    assert stress(game, "gull") == 0


def test_a_consequence_is_not_free_again_after_a_scene_without_its_bearer():
    game = against_a_villain(consequences={"minor": "Limping"})
    assert cost_of_using(game, "Limping") == 0
    for _ in range(2):
        game.do("end_scene")
    bring_on_gull(game)
    assert cost_of_using(game, "Limping") == 1


def test_a_new_consequence_is_free_though_it_has_an_old_ones_words():
    game = against_a_villain(consequences={"minor": "Limping"})
    cost_of_using(game, "Limping")
    game.stage = game.stage.with_sheet("gull", play.unharmed)
    game.do("deal_stress", target="gull", track="physical", number=2)
    game.take_hit("minor", minor="Limping")
    assert cost_of_using(game, "Limping") == 0


def test_a_guessed_consequence_has_both_its_free_use_and_the_one_paid_for():
    game = against_a_villain(consequences={"minor": "Deaf"})
    game.do("guess", actor="ada", text="Hard of hearing")
    game.do("answer_guess", event=game.offer.id, aspect=game.aspect("gull", "Deaf"))
    assert [cost_of_using(game, "Deaf") for _ in range(3)] == [0, 0, 1]


def test_a_guess_made_true_is_paid_for_however_the_scene_spells_it():
    game = Game(ada=agent("Ada"))
    game.do("add_aspect", text="Thick fog", hidden=True)
    game.do("guess", actor="ada", text="thick FOG")
    game.do("answer_guess", event=game.offer.id, aspect="new")
    assert cost_of_using(game, "Thick fog") == 0
