from collections.abc import Iterator

from swing.reference.chapters.topics import topics_that_mention
from swing.reference.entries import Entry, Point
from swing.rules.catalogue.skills_and_stunts import Stunt, book_stunts
from swing.rules.house.house_rules import HouseRules

# There are too many for one page, so they are bound like an encyclopaedia.
_VOLUMES = ("A–C", "D–G", "H–L", "M–R", "S–Z")


def stunts(rules: HouseRules) -> Iterator[Entry]:
    on_offer = {stunt.key for stunt in rules.stunts_on_offer}
    house_last = sorted(rules.stunts.values(), key=lambda stunt: stunt.key not in book_stunts())
    for stunt in house_last:
        is_house = stunt.key not in book_stunts()
        standing = {"House stunt": is_house, "Banned": stunt.key not in on_offer}
        skills = (f"skills/{key}" for key in stunt.skills)
        yield Entry(
            "stunts",
            stunt.key,
            stunt.name,
            stunt.summary,
            parts=("House stunts",) if is_house else _parts(stunt),
            other_spellings=stunt.other_spellings,
            tags=(*stunt.tags, *(tag for tag, applies in standing.items() if applies)),
            points=tuple(_points(stunt, rules)),
            see=(*topics_that_mention(f"stunts/{stunt.key}"), *skills),
            is_house=is_house,
        )


def _parts(stunt: Stunt) -> tuple[str, ...]:
    volume = next(each for each in _VOLUMES if stunt.name[0] <= each[-1])
    return (volume, "Superhuman") if stunt.superhuman else (volume,)


def _points(stunt: Stunt, rules: HouseRules) -> Iterator[Point]:
    if choice := stunt.choice:
        among = "One of" if choice.closed else "For example"
        yield Point("You choose", f"{choice.prompt} {among}: {'; '.join(choice.options)}.")
    if stunt.superhuman and rules.consent == "ask":
        yield Point("", "In a campaign it needs Control’s consent.")
