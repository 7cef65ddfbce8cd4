"""The catalogue's figures, held to the book's tables."""

from swing.rules.catalogue.articles import AttackKind, Figure, Kind, Trait
from swing.rules.catalogue.equipment import book_advances, book_articles, book_defences
from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts

YAWN, COOL, HIP, SOLID, NEAT, GROOVY, FAB, FAR_OUT, OUT_OF_SIGHT = range(9)
ANY = 0

# Damage and cost.
WEAPONS = {
    "assault-rifle": (3, NEAT),
    "club": (1, COOL),
    "cosh": (1, HIP),
    "dart-gun": (0, NEAT),
    "fists": (0, None),
    "holdout-pistol": (1, SOLID),
    "hand-gun": (2, SOLID),
    "heavy-hand-gun": (2, NEAT),
    "heavy-machinegun": (5, FAB),
    "knife": (1, YAWN),
    "rifle": (3, SOLID),
    "rocket-launcher": (5, FAR_OUT),
    "shotgun": (2, SOLID),
    "sniper-rifle": (4, GROOVY),
    "submachinegun": (3, NEAT),
    "sword": (2, HIP),
}
EXPLOSIVES = {
    "explosive-grenade": (6, FAB),
    "gas-grenade": (None, FAB),
    "improvised-explosive": (4, SOLID),
    "mining-explosives": (6, NEAT),
    "plastique-block": (8, OUT_OF_SIGHT),
    "smoke-grenade": (None, SOLID),
    "stun-grenade": (None, SOLID),
}
SPECIAL_WEAPONS = {
    "bolas": (0, SOLID),
    "crossbow": (2, NEAT),
    "cutting-watch": (0, FAB),
    "flamethrower": (3, FAR_OUT),
    "flaregun": (1, NEAT),
    "grapple-gun": (1, GROOVY),
    "garotte": (-1, HIP),
    "hypno-disc": (0, GROOVY),
    "piton-gun": (1, GROOVY),
    "portable-laser": (2, OUT_OF_SIGHT),
    "shark-gun": (2, GROOVY),
    "sonic-gun": (0, FAR_OUT),
    "speargun": (1, SOLID),
    "stun-gun": (0, GROOVY),
}
# Armour, cost, exceptions and consequences.
ARMOUR = {
    "light-armour": (1, NEAT, {AttackKind.PROJECTILE: 0, AttackKind.BULLET: 0}, ""),
    "medium-armour": (2, GROOVY, {AttackKind.BULLET: 0}, "minor"),
    "heavy-armour": (3, FAB, {AttackKind.BULLET: 1}, "minor major"),
    "military-armour": (2, GROOVY, {}, "minor"),
}
DEVICES_BY_COST = {
    HIP: "attache-case camouflage phone tape-recorder",
    SOLID: "camera lockpick parachute radio silencer television",
    NEAT: "aqualung bug-detector disguise motion-sensor movie-camera pager safecracker",
    GROOVY: "bug homing-beacon",
    FAB: "geiger-counter radar television-camera voice-changer x-ray-device",
    FAR_OUT: "jet-pack",
}
# Cost, speed, manoeuvre, armour, physical stress, system stress and consequences.
VEHICLES = {
    "armoured-car": (5, 2, -1, 4, 7, 5, "major severe severe"),
    "autogyro": (4, 4, 1, 0, 3, 5, "minor minor minor"),
    "bus": (4, 1, -1, 2, 7, 5, "major major severe"),
    "double-decker-bus": (4, 1, -2, 2, 8, 5, "major major severe"),
    "family-car": (3, 2, 0, 1, 5, 5, "minor major severe"),
    "four-by-four": (5, 2, 0, 2, 6, 6, "major major severe"),
    "helicopter": (6, 3, 1, 1, 5, 5, "minor major severe"),
    "limo": (5, 2, -1, 2, 6, 5, "major major severe"),
    "microlight": (3, 3, 1, 0, 3, 5, "minor minor minor"),
    "motorbike": (2, 3, 1, 0, 2, 5, "minor major"),
    "snowmobile": (3, 2, 0, 0, 3, 5, "minor minor major"),
    "sports-car": (5, 3, 1, 1, 4, 5, "minor major severe"),
    "tank": (6, 1, -2, 5, 8, 6, "severe severe extreme"),
    "truck": (4, 1, -1, 2, 6, 5, "major severe extreme"),
}
ADVANCES = {
    Kind.WEAPON: "accurate acidic explosive gyrojet hidden miniaturised poisoned powerful secure "
    "signature working",
    Kind.DEVICE: "bulletproof hidden miniaturised secure self-destruct signature waterproof "
    "well-made working",
    Kind.ARMOUR: "hidden miniaturised signature working",
    Kind.VEHICLE: "all-terrain amphibious armoured defensive-weapons vehicle-disguise ejector-seat "
    "goes-faster great-steering hardened offensive-weapons remote-control secure signature "
    "stealth tough unstoppable quick-afloat submersible concealed-weapons",
    Kind.COMPANION: "aspect communication fate independent keeping-up quality scope skilled stunt",
    Kind.HEADQUARTERS: "extra-capability expert-staff extensive-security utmost-secrecy",
}
# Every other advance is taken once.
ADVANCES_BY_LIMIT = {
    2: "secure self-destruct scope extra-capability",
    3: "armoured stealth tough unstoppable special-film",
    ANY: "poisoned defensive-weapons offensive-weapons ejector-seat hardened aspect fate quality "
    "skilled stunt natural-gift more-followers",
}


def shelf(name):
    return [each for each in book_articles().values() if each.shelf == name]


def by_key(keys_by_figure):
    return {key: figure for figure, keys in keys_by_figure.items() for key in keys.split()}


def having(figure):
    articles = book_articles().values()
    return {each.key: each.figures[figure] for each in articles if figure in each.figures}


def with_trait(trait):
    return {each.key for each in book_articles().values() if trait in each.traits}


def test_weapons_have_the_books_damage_and_cost():
    tables = {"weapons": WEAPONS, "explosives": EXPLOSIVES, "special-weapons": SPECIAL_WEAPONS}
    for name, table in tables.items():
        found = {each.key: (each.figures.get(Figure.DAMAGE), each.cost) for each in shelf(name)}
        assert found == table
        assert all(each.attack and each.skill for each in shelf(name))


def test_potencies_bonuses_and_qualities_are_the_books():
    assert having(Figure.POTENCY) == {"dart-gun": NEAT, "gas-grenade": FAB, "stun-grenade": FAB}
    assert having(Figure.BONUS) == by_key(
        {2: "cutting-watch grapple-gun", 1: "piton-gun camouflage lockpick"}
    )
    assert having(Figure.QUALITY) == by_key(
        {COOL: "companion contact creature minions", HIP: "lieutenant"}
    )
    assert all(book_articles()[key].use for key in having(Figure.BONUS))


def test_traits_are_the_books():
    automatic = {"assault-rifle", "heavy-machinegun", "submachinegun", "flamethrower"}
    assert with_trait(Trait.AUTOFIRE) == automatic
    assert with_trait(Trait.AREA) == {"rocket-launcher", *EXPLOSIVES}
    assert with_trait(Trait.PIERCING) == {"crossbow"}
    assert with_trait(Trait.COMPOSURE) == {"hypno-disc"}
    assert with_trait(Trait.ALL_TERRAIN) == {"armoured-car", "four-by-four", "snowmobile", "tank"}


def test_armour_has_the_books_figures():
    found = {
        each.key: (each.figures[Figure.ARMOUR], each.cost, each.against, " ".join(each.slots))
        for each in shelf("armour")
    }
    assert found == ARMOUR


def test_devices_have_the_books_costs():
    assert {each.key: each.cost for each in shelf("devices")} == by_key(DEVICES_BY_COST)


def test_vehicles_have_the_books_figures():
    columns = (Figure.SPEED, Figure.MANOEUVRE, Figure.ARMOUR, Figure.PHYSICAL, Figure.SYSTEM)
    found = {
        each.key: (each.cost, *(each.figures[column] for column in columns), " ".join(each.slots))
        for each in shelf("vehicles")
    }
    assert found == VEHICLES


def test_defences_have_the_books_hazards():
    assert {key: each.hazard for key, each in book_defences().items()} == by_key(
        {SOLID: "caltrops mines oil", NEAT: "napalm", None: "flares smoke"}
    )


def test_the_standard_issue_is_the_books():
    assert {key: each.issue for key, each in book_articles().items() if each.issue} == by_key(
        {
            "handgun": "holdout-pistol hand-gun heavy-hand-gun",
            "vehicle": "family-car motorbike",
            "always": "safe-house identity-papers swing-badge expenses secure-radio accurate-watch",
        }
    )


def test_each_kind_has_the_books_advances():
    general = [each for each in book_advances().values() if not each.articles and not each.stunt]
    for kind, keys in ADVANCES.items():
        assert {each.key for each in general if kind in each.kinds} == set(keys.split())


def test_advances_have_the_books_limits_and_prerequisites():
    advances = book_advances().values()
    limits = {each.key: each.limit for each in advances if each.limit != 1}
    assert limits == by_key(ADVANCES_BY_LIMIT)
    assert {each.key: each.needs for each in advances if each.needs} == {
        "working": "hidden",
        "quick-afloat": "amphibious",
        "submersible": "amphibious",
        "concealed-weapons": "offensive-weapons",
    }


def test_advances_add_the_books_figures():
    assert {key: each.adds for key, each in book_advances().items() if each.adds} == {
        "accurate": {Figure.TO_HIT: 1},
        "poisoned": {Figure.POTENCY: 1},
        "powerful": {Figure.DAMAGE: 1},
        "well-made": {Figure.BONUS: 1},
        "armoured": {Figure.ARMOUR: 1},
        "goes-faster": {Figure.SPEED: 1},
        "great-steering": {Figure.MANOEUVRE: 1},
        "hardened": {Figure.SYSTEM: 2},
        "stealth": {Figure.STEALTH: 1},
        "tough": {Figure.PHYSICAL: 2},
        "fate": {Figure.FATE: 1},
        "quality": {Figure.QUALITY: 1},
        "more-followers": {Figure.NUMBER: 2},
        "extensive-security": {Figure.SECURITY: 1},
        "utmost-secrecy": {Figure.SECRECY: 2},
    }
    assert book_advances()["poisoned"].at_least == {Figure.POTENCY: FAB}


def test_every_key_that_the_catalogue_names_exists():
    advances = book_advances().values()
    assert {each.needs for each in advances if each.needs} <= set(book_advances())
    assert {key for each in advances for key in each.articles} <= set(book_articles())
    assert {each.stunt for each in advances if each.stunt} <= set(book_stunts())
    assert {each.skill for each in book_articles().values() if each.skill} <= set(book_skills())
