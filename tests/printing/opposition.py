"""A wicked organisation, the people and traps that serve it, and its allies."""

from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.alliance import foil_plot, form_alliance, walk_out
from swing.rules.organisations.intelligence import KnownHolding, KnownOrganisation, KnownPerson
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating, skill_id
from tests.printing.reading import ines


def rated(key, level, label="", **changes):
    return SkillRating(id=skill_id(key, label), key=key, label=label, bought=level, **changes)


UNDERTOW = Organisation(
    name="UNDERTOW",
    concept="Wreckers with a seat at Lloyd's",
    notes="They mean to own every cargo in the North Sea by Easter.",
    scale=5,
    arenas=("Shipping", "Insurance", "Crime"),
    aspects={
        "aspect-1": "What the sea takes, we keep",
        "aspect-2": "A man in every harbour office",
        "aspect-3": "Respectable on Sundays",
        "aspect-4": "Nobody resigns",
    },
    skills=(
        rated("secrecy", 3),
        rated("resources", 3, lost=2),
        rated("arms", 2, "Sea"),
        rated("influence", 2),
        rated("loyalty", 1),
        rated("sway", 1),
    ),
    holdings=(
        Holding(
            id="light",
            name="Skerry Light",
            size=2,
            qualities=("ancient", "isolated"),
            aspect="Smugglers' stairs behind every wall",
        ),
        Holding(id="yacht", name="The Merry Widow", size=1, qualities=("mobile",), destroyed=True),
    ),
    stress={Track.PHYSICAL: 3, Track.COMPOSURE: 0, Track.SOCIAL: 0},
    consequences={Severity.MAJOR: "The accounts have leaked"},
)

VICAR = card_for(ines(name="The Reverend Mr Gull", concept="Wrecker in holy orders"), BY_THE_BOOK)
SEXTON = card_for(
    Henchman(
        name="The Sexton",
        concept="Digs them in advance",
        aspects={"aspect-1": "Hands like shovels", "aspect-2": "Afraid of deep water"},
        skills=("fists", "stealth"),
        equipment="A sharpened spade",
        notes="He hums hymns before he strikes.",
    ),
    BY_THE_BOOK,
)
RINGERS = card_for(Goons(name="Bell-ringers", count=6, equipment="Ropes"), BY_THE_BOOK)
TRAPDOOR = card_for(
    Hazard(kind="trap", name="The ninth stair", skills=("alertness",), detail="A drop to the sea"),
    BY_THE_BOOK,
)

ALLIES = {
    "undertow": UNDERTOW,
    "bank": Organisation(
        name="Banque Corbeau",
        concept="No questions since 1815",
        skills=(rated("resources", 4), rated("secrecy", 2), rated("loyalty", 2)),
    ),
    "circus": Organisation(name="Circus Zoltan", skills=(rated("assassination", 3),)),
}
COMPACT = walk_out(foil_plot(form_alliance("The Baltic Compact", ALLIES), ["bank"]), "circus")

KNOWN = KnownOrganisation(
    id="undertow",
    name="UNDERTOW",
    concept="Wreckers with a seat at Lloyd's",
    aspects=["A man in every harbour office", "Nobody resigns"],
    holdings=[
        KnownHolding("Skerry Light", "Warehouse or mansion · Ancient · Isolated", destroyed=False),
        KnownHolding("The Merry Widow", "Safe house · Mobile", destroyed=True),
    ],
    members=[
        KnownPerson("Mrs Gull", "", [], "undertow"),
        KnownPerson("The Sexton", "Digs them in advance", ["Hands like shovels"], "undertow"),
    ],
    allies=[],
    alliances=["The Baltic Compact"],
)
