from collections.abc import Iterator

from swing.reference.chapters.topics import topics_that_mention
from swing.reference.entries import Entry, Point
from swing.rules.agents.skills import stunts_that_open
from swing.rules.catalogue.skills_and_stunts import Skill, book_skills
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import book_tables


def skills(rules: HouseRules) -> Iterator[Entry]:
    for skill in rules.skills.values():
        is_house = skill.key not in book_skills()
        tags = {
            "Needs a stunt": skill.needs_stunt,
            "House skill": is_house,
            "Withdrawn": skill.key in rules.withdrawn_skills,
        }
        stunts = (f"stunts/{n.key}" for n in rules.stunts.values() if skill.key in n.skills)
        yield Entry(
            "skills",
            skill.key,
            skill.name,
            skill.summary,
            other_spellings=skill.other_spellings,
            tags=tuple(tag for tag, applies in tags.items() if applies),
            facts=tuple(_facts(skill, rules)),
            see=(*topics_that_mention(f"skills/{skill.key}"), *stunts),
            is_house=is_house,
        )


def _facts(skill: Skill, rules: HouseRules) -> Iterator[Point]:
    for track in Track:
        if rules.stress_skill(track).key == skill.key:
            yield Point("Adds to", f"{track.capitalize()} stress")
    for arena, key in book_tables().initiative.items():
        if key == skill.key:
            yield Point("Initiative in", f"{arena.capitalize()} conflicts")
    if skill.needs_stunt:
        yield Point("Opened by", ", ".join(stunts_that_open(skill.key, rules)))
