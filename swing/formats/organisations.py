"""Reading and writing `swing-organisation` files."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from swing.formats.common_shape import filled
from swing.formats.organisation_shape import (
    FORMAT,
    VERSION,
    HoldingPart,
    OrganisationFile,
    SkillPart,
)
from swing.formats.people import Person, read_people
from swing.formats.reading import Unreadable, ignored_keys, read_file
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import alike, digest, fold, gist
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.opposition.aspect_lists import in_order, in_slots
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import CatalogueEntry, catalogue
from swing.rules.organisations.review import review
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating, skill_id

_NAME_AND_LABEL = re.compile(r"(.+?) ?\((.*)\)")


@dataclass(frozen=True)
class ReadOrganisation:
    organisation: Organisation
    review: Review
    people: Sequence[Person] = ()


def read_organisation(content: bytes) -> ReadOrganisation:
    """Raises Unreadable for a broken file. Broken rules are in the review."""
    return organisation_in(read_file(content, OrganisationFile))


def organisation_in(file: OrganisationFile) -> ReadOrganisation:
    consequences = {each: getattr(file.condition.consequences, each) for each in Severity}
    written = Organisation(
        name=file.name,
        concept=file.concept,
        notes=file.notes,
        scale=file.scale,
        scope=file.scope,
        arenas=tuple(filter(None, file.arenas)),
        aspects=in_slots(file.aspects),
        skills=tuple(map(_read_skill, file.skills)),
        holdings=tuple(_read_holding(number, part) for number, part in enumerate(file.holdings, 1)),
        stress={track: getattr(file.condition.stress, track) for track in Track},
        consequences={severity: text for severity, text in consequences.items() if text},
    )

    # Reviewed before Control's leave is added, since over budget is always a problem in a file.
    found = review(written)
    tracks = {track.value: figures.stress_track(written, track) for track in Track}
    problems = (*found.problems, *_slips_of_the_pen(written, file))
    # The same misspelt key may be in every skill.
    notes = (*found.notes, *file.printed.misprints(tracks), *dict.fromkeys(ignored_keys(file)))

    organisation = written.but(
        may_go_over_budget=file.may_go_over_budget,
        skills=tuple(rating for rating in written.skills if rating.bought or rating.won),
    )
    people = read_people("people", file.people, organisation, file.house_rules)
    notes += tuple(problem for person in people for problem in person.problems)
    return ReadOrganisation(organisation, Review(problems, notes), people)


def _key_for(name: str, entries: Mapping[str, CatalogueEntry]) -> str:
    """An unknown name is kept as it was written, for the review to point out."""
    return next((key for key, entry in entries.items() if fold(entry.name) == fold(name)), name)


def _name_and_label(part: SkillPart) -> tuple[str, str]:
    match = _NAME_AND_LABEL.fullmatch(part.name)
    if not match:
        return part.name, part.label
    name, label = match[1], match[2].strip()
    if label and part.label and not alike(label, part.label):
        raise Unreadable(f"“{part.name}” also has the label “{part.label}”. Keep one.")
    return name, part.label or label


def _read_skill(part: SkillPart) -> SkillRating:
    name, label = _name_and_label(part)
    key = _key_for(name, catalogue().skills)
    # Ids go in addresses, which what was written might not suit.
    stem = key if key in catalogue().skills else f"unknown-{digest(name)}"
    return part.as_stored(
        SkillRating, id=skill_id(stem, label), key=key, label=label, bought=part.level
    )


def _qualities(part: HoldingPart) -> list[str]:
    return [_key_for(name, catalogue().qualities) for name in part.qualities if name]


def _read_holding(number: int, part: HoldingPart) -> Holding:
    qualities = tuple(sorted(set(_qualities(part))))
    return part.as_stored(Holding, id=f"holding-{number}", qualities=qualities)


def _repeats(names: Iterable[str]) -> list[str]:
    seen: set[str] = set()
    repeats: dict[str, str] = {}
    for name in names:
        if gist(name) in seen:
            repeats[gist(name)] = name
        seen.add(gist(name))
    return list(repeats.values())


def _slips_of_the_pen(organisation: Organisation, file: OrganisationFile) -> Iterator[Problem]:
    """What only a file can get wrong, and so the review does not look for."""
    for arena in _repeats(organisation.arenas):
        yield Problem("repeated_arena", "identity.arenas", f"{arena} is given twice. Keep one.")
    for holding, part in zip(organisation.holdings, file.holdings, strict=True):
        for quality in map(catalogue().quality_name, _repeats(_qualities(part))):
            message = f"{holding.name} is {quality} twice. Keep one."
            yield Problem("repeated_quality", f"holdings.{holding.id}", message)


def organisation_file_data(organisation: Organisation) -> dict[str, Any]:
    """Without its people. Optional keys with nothing to say are left out."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": organisation.name,
        **filled({"concept": organisation.concept}),
        "scale": organisation.scale,
        "scope": organisation.scope,
        "arenas": organisation.arenas,
        "aspects": in_order(organisation.aspects),
        "skills": [_write_skill(rating) for rating in organisation.skills],
        "holdings": [_write_holding(holding) for holding in organisation.holdings],
        **filled({"notes": organisation.notes}),
        **filled({"may_go_over_budget": organisation.may_go_over_budget}),
        **filled({"condition": _write_condition(organisation)}),
    }


def _write_skill(rating: SkillRating) -> dict[str, Any]:
    return {
        "name": catalogue().skill_name(rating.key),
        **filled({"label": rating.label}),
        "level": rating.bought,
        **filled({"won": rating.won, "lost": rating.lost}),
    }


def _write_holding(holding: Holding) -> dict[str, Any]:
    return {
        "name": holding.name,
        "size": holding.size,
        "qualities": [catalogue().quality_name(key) for key in holding.qualities],
        **filled({"aspect": holding.aspect, "destroyed": holding.destroyed}),
    }


def _write_condition(organisation: Organisation) -> dict[str, Any]:
    # In the rules' order, since the databases differ in how they order stored keys.
    stress = {track.value: organisation.stress[track] for track in Track}
    consequences = {each.value: organisation.consequences.get(each) for each in Severity}
    return filled({"stress": filled(stress), "consequences": filled(consequences)})
