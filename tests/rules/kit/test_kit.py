"""The workshop's limits, and each granting stunt's allowance."""

import json

import pytest

from swing.formats.reading import Unreadable
from swing.rules.agents.approvals import NO_CONTROL
from swing.rules.basics.problems import Refusal
from swing.rules.careers.carrying_over import carry_over
from swing.rules.catalogue.articles import Figure, Origin
from swing.rules.creation.consents import requests_in
from swing.rules.creation.review import review
from swing.rules.creation.vetting import vet_change
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import BY_THE_BOOK as RULES
from swing.rules.kit import mission_gadgets, stores, wear, workshop
from swing.rules.kit.facts import figures_in_brief
from swing.rules.kit.fittings import decisions, menu_for
from swing.rules.kit.outfit import held_item, kit_held
from tests.samples import codes, ines, ines_file, read, write_agent


def vetted(before, after):
    vet_change(before, after, RULES)
    return after


def draw(agent, article, stunt=""):
    item = stores.from_catalogue(agent, article, RULES)
    return vetted(agent, stores.add_item(agent, item, RULES, stunt=stunt))


def fit(agent, *advances):
    for key in advances:
        agent = vetted(agent, workshop.fit(agent, agent.kit[-1].id, key, RULES))
    return agent


def newest(agent):
    return held_item(agent, agent.kit[-1].id, RULES)


def with_stunt(stunt, times=1):
    return ines(stunts=[RULES.stunts[stunt].name] * times)


@pytest.mark.parametrize(
    ("stunt", "article", "allowance"),
    [
        ("personal-gadget", "sword", 3),
        ("additional-gadgets", "camera", 0),
        ("custom-firearm", "rifle", 2),
        ("custom-vehicle", "limo", 0),
        ("prototype-vehicle", "sports-car", 6),
        ("mystic-artefact", "knife", 3),
        ("contact", "contact", 3),
        ("lieutenant", "lieutenant", 2),
        ("minions", "minions", 3),
        ("creature-companion", "creature", 4),
        ("headquarters", "headquarters", 1),
    ],
)
def test_a_stunt_taken_once_pays_for_one_item(stunt, article, allowance):
    agent = with_stunt(stunt)
    assert "unclaimed_grant" in codes(review(agent, RULES).notes)
    agent = draw(agent, article, stunt)

    assert newest(agent).left == allowance
    assert "unclaimed_grant" not in codes(review(agent, RULES).notes)
    with pytest.raises(Refusal, match="has gone to another item"):
        draw(agent, article, stunt)


@pytest.mark.parametrize(
    ("stunt", "article", "allowance"),
    [
        ("prototype-vehicle", "sports-car", 9),
        ("lieutenant", "lieutenant", 4),
        ("minions", "minions", 5),
        ("headquarters", "headquarters", 2),
    ],
)
def test_a_second_take_improves_the_same_item(stunt, article, allowance):
    assert newest(draw(with_stunt(stunt, 2), article, stunt)).left == allowance


@pytest.mark.parametrize(
    ("stunt", "article", "apart", "together"),
    [("contact", "contact", 3, 6), ("additional-gadgets", "camera", 0, 1)],
)
def test_a_second_take_makes_another_item_or_improves_the_first(stunt, article, apart, together):
    one = draw(with_stunt(stunt, 2), article, stunt)
    assert [held.left for held in kit_held(draw(one, article, stunt), RULES)] == [apart, apart]
    assert newest(stores.put_stunt_to(one, one.kit[0].id, stunt, RULES)).left == together


@pytest.mark.parametrize(
    "stunt",
    [
        "personal-gadget",
        "custom-firearm",
        "custom-vehicle",
        "mystic-artefact",
        "creature-companion",
    ],
)
def test_the_other_stunts_cannot_be_taken_twice(stunt):
    with pytest.raises(Refusal, match="once"):
        vetted(with_stunt(stunt), with_stunt(stunt, 2))


def test_a_stunt_pays_only_for_its_kind_of_item():
    with pytest.raises(Refusal, match="Custom Firearm is for a gun, which Sword is not"):
        draw(with_stunt("custom-firearm"), "sword", "custom-firearm")


def umbrella():
    agent = draw(with_stunt("personal-gadget"), "sword", "personal-gadget")
    return fit(agent, "hidden", "working", "signature")


def test_a_fourth_advance_is_refused():
    with pytest.raises(Refusal, match="4 advances of the 3 from Personal Gadget"):
        fit(umbrella(), "poisoned")


def test_working_needs_hidden_going_on_and_coming_off():
    with pytest.raises(Refusal, match="Working needs Hidden"):
        fit(draw(ines(), "sword"), "working")
    agent = umbrella()
    with pytest.raises(Refusal, match="Working needs Hidden"):
        vetted(agent, workshop.unfit(agent, "sword-1", "hidden-1", RULES))


def test_superscience_lifts_limits_and_waits_for_consent():
    agent = fit(draw(ines(), "sword"), "signature")
    with pytest.raises(Refusal, match="only once"):
        fit(agent, "signature")
    exotic = workshop.describe(agent, "sword-1", RULES, origin=Origin.SUPERSCIENCE)

    assert len(fit(exotic, "signature", "working").kit[0].advances) == 3
    assert "forbidden_item" in codes(review(exotic, RULES.but(consent="never")).problems)


def test_dropping_the_stunt_keeps_the_item_and_says_so():
    agent = umbrella()
    dropped = vetted(agent, agent.but(stunts=()))
    assert dropped.kit == agent.kit
    assert "stunt_gone" in codes(review(dropped, RULES).notes)


def test_a_figure_gives_its_reasons():
    agent = fit(draw(with_stunt("custom-firearm"), "rifle", "custom-firearm"), "accurate")
    to_hit = newest(agent).figures[Figure.TO_HIT]
    assert to_hit.value == 2
    assert [part.source for part in to_hit.parts[1:]] == ["Custom Firearm", "Accurate"]


def test_standard_issue_is_claimed_once():
    agent = stores.claim_standard_issue(ines(), "hand-gun", "motorbike", RULES)
    assert {"hand-gun", "motorbike", "swing-badge"} <= {item.key for item in agent.kit}
    assert stores.claim_standard_issue(agent, "holdout-pistol", "sports-car", RULES) == agent


def test_only_signature_gadgets_outlast_their_mission():
    signature = {"name": "Signature", "by_control": True}
    kit = [
        {"item": "Camera", "issued_for": "m"},
        {"item": "Cosh", "issued_for": "m", "advances": [signature]},
        {"item": "Radar", "issued_for": "another"},
    ]
    kept = mission_gadgets.recall(ines(kit=kit), {"m"}, RULES, NO_CONTROL).kit
    assert [(item.key, item.issued_for) for item in kept] == [("cosh", ""), ("radar", "another")]


def test_a_vehicles_track_has_an_end():
    agent = draw(ines(), "sports-car")
    longest = newest(agent).figure(Figure.PHYSICAL)
    with pytest.raises(Refusal, match=f"runs from 0 to {longest}"):
        wear.mark_stress(agent, "sports-car-1", "physical", longest + 1, RULES)


def test_kit_survives_its_file():
    agent = fit(draw(umbrella(), "sports-car"), "armoured", "offensive-weapons")
    agent = workshop.decide(agent, "sports-car-1", "offensive-weapons-1", "rifle", RULES)
    agent = wear.mark_stress(agent, "sports-car-1", "system", 2, RULES)
    agent = wear.write_consequence(agent, "sports-car-1", "slot-1", "Bent wing", RULES)

    again = read(json.loads(write_agent(agent, RULES))).agent
    assert (again.kit, again.condition.wear) == (agent.kit, agent.condition.wear)


def test_a_file_may_spell_kit_loosely():
    loose = [{"item": " SPORTS CAR", "advances": ["armoured"], "stress": {"Physical": "2"}}]
    clean = [{"item": "Sports Car", "advances": ["Armoured"], "stress": {"physical": 2}}]
    assert read(ines_file(kit=loose)).agent == read(ines_file(kit=clean)).agent


def asked(agent):
    return {request.key for request in requests_in(agent, RULES)}


RAY = {"design": {"name": "Ray", "kind": "weapon"}, "origin": "superscience"}
GUN_CAR = {"item": "Limo", "advances": [{"name": "Offensive Weapons", "choice": "Rifle"}]}


@pytest.mark.parametrize(
    ("agreed", "change"),
    [
        (RAY, {"design": {"name": "Ray", "kind": "weapon", "figures": {"damage": 20}}}),
        (RAY, {"description": "It also stops time."}),
        (RAY | {"stunts": ["Personal Gadget"]}, {"advances": ["Powerful"] * 3}),
        (GUN_CAR, {"advances": [{"name": "Offensive Weapons", "choice": "Rocket Launcher"}]}),
    ],
)
def test_consent_covers_only_the_item_that_was_shown(agreed, change):
    before, after = (ines(stunts=["Personal Gadget"], kit=[n]) for n in (agreed, agreed | change))
    assert asked(after) - asked(before)


def test_consent_outlasts_a_new_name():
    assert asked(ines(kit=[RAY])) == asked(ines(kit=[RAY | {"name": "Doris"}]))


def test_a_permanent_power_needs_consent_of_its_own():
    relic = draw(with_stunt("mystic-artefact"), "knife", "mystic-artefact")
    assert asked(fit(relic, "hidden")) == asked(relic)
    assert asked(fit(relic, "permanent-power")) > asked(relic)


def test_a_companions_stunt_is_held_to_the_house_rules():
    pupil = fit(draw(with_stunt("lieutenant"), "lieutenant", "lieutenant"), "stunt")
    strong = workshop.decide(pupil, "lieutenant-1", "stunt-1", "super-strength", RULES)
    assert asked(strong) > asked(pupil)

    for rules in (RULES.but(consent="never"), RULES.but(banned_stunts=("super-strength",))):
        assert "super-strength" not in menu_for(decisions(newest(pupil))[-1], rules)
        assert "forbidden_choice" in codes(review(strong, rules).problems)


def test_more_followers_need_the_take_that_brought_them():
    with pytest.raises(Refusal, match="needs a further take"):
        fit(draw(with_stunt("minions"), "minions", "minions"), "more-followers")
    five = fit(draw(with_stunt("minions", 2), "minions", "minions"), "more-followers")
    assert not asked(five)
    assert asked(five.but(stunts=five.stunts[:1]))


def test_one_controls_gifts_need_the_next_ones_consent():
    gifted = workshop.fit(
        draw(ines(stunts=[]), "sword"), "sword-1", "acidic", RULES, by_control=True
    )
    assert not asked(gifted)
    assert asked(carry_over(gifted, RULES, RULES))


def test_a_vehicle_mounts_only_normal_weapons():
    menu = menu_for(decisions(newest(ines(kit=[GUN_CAR])))[0], RULES)
    assert "heavy-machinegun" in menu
    assert "portable-laser" not in menu


@pytest.mark.parametrize(
    ("stunts", "item", "code"),
    [
        (["Prototype Vehicle"], {"item": "Sword"}, "unsuited_stunt"),
        (["Contact"] * 3, {"item": "Contact"}, "unsuited_stunt"),
        (["Personal Gadget"], {"item": "Sword", "issued_for": "m"}, "unsuited_stunt"),
        ([], {"item": "Sword", "stunts": ["Personal Gaget"]}, "unknown_stunt"),
        ([], {"item": "Tank", "standard": True}, "not_standard"),
    ],
)
def test_a_file_cannot_claim_what_the_workshop_refuses(stunts, item, code):
    file = ines_file(stunts=stunts, kit=[{"stunts": stunts} | item])
    assert code in codes(read(file).review.problems)


def test_a_file_may_spell_a_design_loosely():
    loose = {"Name": "Ray", "kind": "Weapon", "cost": None, "skill": "Guns", "attack": "Energy"}
    loose |= {"figures": {"Damage": "2"}, "slots": ["Minor"], "traits": ["Autofire"]}
    clean = {"name": "Ray", "kind": "weapon", "skill": "guns", "attack": "energy"}
    clean |= {"figures": {"damage": 2}, "slots": ["minor"], "traits": ["autofire"]}
    assert ines(kit=[{"design": loose}]).kit == ines(kit=[{"design": clean}]).kit


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ({"item": "Limo", "advances": [{"name": "Tough", "choice": "Oak"}]}, "Tough has no choice"),
        ({"design": RAY["design"] | {"slots": ["minor"] * 5}}, "more than 4 items"),
        ({"design": RAY["design"] | {"figures": {"damage": True}}}, "whole number"),
        ({"design": RAY["design"] | {"figures": {"damage": 1, "Damage": 2}}}, "given twice"),
    ],
)
def test_a_file_is_told_what_is_wrong_with_an_item(item, cause):
    with pytest.raises(Unreadable, match=cause):
        ines(kit=[item])


def test_armour_meets_no_gun_as_a_blow():
    guns = [each for each in RULES.articles.values() if each.skill == "guns"]
    assert [gun.name for gun in guns if gun.attack == "melee"] == []


def notes(agent, code="unmade_choice"):
    return [note.message for note in review(agent, RULES).notes if note.code == code]


@pytest.mark.parametrize(
    ("stunt", "times", "article"),
    [
        ("personal-gadget", 1, "camera"),
        ("prototype-vehicle", 2, "limo"),
        ("lieutenant", 2, "lieutenant"),
        ("headquarters", 1, "headquarters"),
    ],
)
def test_an_item_answers_its_stunts_choice(stunt, times, article):
    agent = with_stunt(stunt, times)
    assert notes(agent) == []
    agent = draw(agent, article, stunt)
    assert len(set(notes(agent))) == len(notes(agent))

    agent = workshop.describe(agent, f"{article}-1", RULES, name="Doris")
    stunts = compile_dossier(agent, RULES).stunts
    assert [(each.choice, each.question) for each in stunts] == [("Doris", "")] * times
    assert not any(RULES.stunts[stunt].choice.prompt in note for note in notes(agent))


def test_each_contact_answers_for_its_own_take():
    agent = draw(with_stunt("contact", 2), "contact", "contact")
    agent = workshop.describe(agent, "contact-1", RULES, name="Doris")
    first, second = compile_dossier(agent, RULES).stunts
    assert (first.choice, second.awaits_choice) == ("Doris", True)


def test_a_note_says_which_choice_is_open():
    assert notes(with_stunt("feel-the-burn")) == ["For Feel the Burn, answer “Which severity?”"]
    assert notes(fit(draw(ines(stunts=[]), "limo"), "unstoppable", "unstoppable")) == [
        "For Limo, fill in “Extra consequence” (Unstoppable)."
    ]
    assert notes(draw(ines(stunts=[]), "minions")) == [
        "For Minions, fill in “Their skill” and “Helps in”."
    ]


def test_a_sword_takes_an_aspect_and_a_gas_grenade_a_gas():
    agent = draw(draw(ines(), "sword"), "gas-grenade")
    agent = workshop.decide(agent, "sword-1", "aspect", "Razor sharp", RULES)
    agent = workshop.decide(agent, "gas-grenade-1", "gas", "Poison", RULES)

    sword, grenade = kit_held(agent, RULES)
    assert sword.aspects == ["Razor sharp"]
    assert "Poison" in figures_in_brief(grenade, RULES)
    assert read(json.loads(write_agent(agent, RULES))).agent.kit == agent.kit


@pytest.mark.parametrize(
    ("item", "asks"),
    [
        ({"design": {"name": "Ray", "kind": "weapon", "figures": {"damage": 8}}}, False),
        ({"design": {"name": "Ray", "kind": "weapon", "figures": {"damage": 9}}}, True),
        ({"design": {"name": "Mac", "kind": "armour", "against": {"bullet": 4}}}, True),
        ({"design": {"name": "Mac", "kind": "armour", "slots": ["extreme"]}}, True),
        ({"design": {"name": "Hat", "kind": "sundry"}}, False),
        ({"item": "Tank"}, False),
        ({"item": "Headquarters"}, True),
        ({"item": "Lieutenant"}, True),
        ({"item": "Lieutenant", "stunts": ["Lieutenant"]}, False),
    ],
)
def test_control_is_asked_about_what_no_stunt_or_store_provides(item, asks):
    assert bool(asked(ines(stunts=["Lieutenant"], kit=[item]))) == asks
