"""An invented chapter, as it comes out of a PDF, with what each of its blocks should be read as."""

import textwrap
from dataclasses import dataclass, field
from itertools import product
from random import Random

from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.mechanics import ladder

FIRST_NAMES = ["Perpetua", "Lionel", "Oona", "Barnaby", "Ximena", "Tobias", "Maud", "Crispin"]
SURNAMES = ["Thrale", "Okonedo", "Vasey", "Pellew", "Garrity", "Strand"]
SOCIETIES = ["The Tide Table", "Order of the Moth", "47", "The Night Porters", "CANDLE"]
SQUADS = ["The Deckchair Men", "Bellboys", "The Second Post", "Ushers", "The Lodgers"]
STORIES = [
    "{} kept the lighthouse at Skerry Point until a submarine asked the way, and was recruited "
    "the same week. Nobody at the office has seen the inside of that suitcase.",
    "Three banks, a convent and the Ministry of Works have each dismissed {} without a reference. "
    "The file is thick, damp and mostly about pigeons, knives and a borrowed Bentley.",
]
ASPECTS = [
    "Counts the exits",
    "Soft on stray dogs",
    "“After you, I insist.”",
    "Banned from Biarritz",
    "Sleeps in a hat",
]
KIT = {
    "Service revolver (+2 physical stress, loud), tweed cape (1 armour)": 2,
    "Knife, bicycle clips, flask of cocoa.": 3,
    "Swordstick (+1 physical stress)": 1,
}
GADGET = "Whistling Brooch – It warns of poison in the soup."


@dataclass
class Printed:
    kind: str
    name: str
    lines: list[str]
    story: str = ""
    skills: dict = field(default_factory=dict)
    stunts: list = field(default_factory=list)
    items: int = 0


def chapter(seed, width=None):
    """Twenty agents, then five organisations with three people each. A `width` wraps the lines."""
    random = Random(seed)
    names = [" ".join(name) for name in random.sample(list(product(FIRST_NAMES, SURNAMES)), 30)]
    agents = [character(names.pop(), random, is_agent=True) for _ in range(20)]
    villains = []
    for society, squad in zip(SOCIETIES, SQUADS, strict=True):
        leader = character(names.pop(), random, is_agent=False)
        villains += [organisation(society), leader, henchman(names.pop()), goons(squad)]
    pages = iter(range(231, 999))
    lines = [
        *paged(agents, "SWINGers", pages, random, width),
        *paged(villains, "Villains", pages, random, width),
    ]
    return "\n".join(lines), [*agents, *villains]


def paged(blocks, head, pages, random, width):
    for line in (line for block in blocks for line in block.lines):
        for piece in textwrap.wrap(line, width, break_on_hyphens=False) if width else [line]:
            if random.random() < 0.08:
                page = str(next(pages))
                yield from random.choice([[page, head], [head, page], [page], [f"{page} {head}"]])
            elif random.random() < 0.04:
                yield head
            yield piece


def character(name, random, is_agent):
    keys = random.sample(sorted(book_skills()), 6)
    rungs = {5: keys[:1], 3: keys[1:4], 2: keys[4:]}
    stunts = random.sample(sorted(book_stunts()), 4)
    story, kit = random.choice(STORIES).format(name.split()[1]), random.choice(list(KIT))
    gadgets = [GADGET] * random.randint(0, 1)
    posting = ["Section: Section 5 (Crime)", "Section: Knows every fence", "Past: Ran away to sea"]
    head = ["Concept: Unlikely guest", *[*posting, "Cover: Tunes pianos"] * is_agent, *ASPECTS]
    skills = [
        f"+{level}: {ladder.word(level)}: {', '.join(book_skills()[key].name for key in keys)}"
        for level, keys in rungs.items()
    ]
    body = [
        *skills,
        *(f"{book_stunts()[n].name} – Good in a tight spot." for n in stunts),
        *gadgets,
    ]
    tracks = ["Physical Stress: OOOOO", "Composure Stress: OOOOO", "Social Stress: OOOOO"]
    parts = [head, body, [kit], [*tracks, "FATE: OOOOOO Refresh: 6"]]
    if random.random() < 0.5:
        parts = [[" ".join(part)] for part in parts]
    parts.insert(0, [story])
    parts.insert(random.choice([0, 0, 1, 2, 3, 4]), [name])
    levels = {key: level for level, keys in rungs.items() for key in keys}
    lines = [line for part in parts for line in part]
    kind = "agent" if is_agent else "villain"
    return Printed(kind, name, lines, story, levels, stunts, KIT[kit] + len(gadgets))


def organisation(name):
    story = "A dining club that ran out of things to eat, and has turned its mind to the coastline."
    lines = [
        *(name, "“All in good time.”", "Description"),
        f"{story} Scale: 2 (Small) Scope: 3 (The Wash) Arenas: Piers, Hotels, Tea rooms.",
        *("Aspects", "Never seen before noon", "Owns every deckchair", "Skills"),
        "+4: Neat: Holdings, (Ancient, Hidden, Mansion), Sway",
        "+2: Hip: Secrecy, Fringe: (Tides): +3",
        *("Holding", "They meet under the bandstand, which is dry for six hours in twelve."),
        *("Stress", "Physical: OOOOO Composure: OOOOOOOOO Social: OOOOO"),
    ]
    return Printed("organisation", name, lines, story)


def henchman(name):
    story = "Carries the luggage, and sometimes its owner."
    figures = "Physical: +3 Social: +1 Mental: +2 Skills: Might, Drive, Fists Stunts: Brawler"
    lines = [name, f"{story} {figures} Stress: OOO FATE: OO"]
    return Printed("henchman", name, lines, story, stunts=["brawler"])


def goons(name):
    story = "They come with the building."
    figures = "Quality: +2 Skills: Athletics, Stealth. Stress: O (each) Stunt: Hush"
    return Printed(
        "goons", name, [name, f"{story} {figures} Equipment: Mallets"], story, {}, ["hush"]
    )
