"""Plays every row, and checks that the rows leave nothing in the catalogue untried."""

import re
from functools import cache
from pathlib import Path

import pytest

import swing.rules
from swing.rules.catalogue.articles import Figure, Trait
from swing.rules.catalogue.deeds import Deed, Tells
from swing.rules.catalogue.effects import GrantsKit
from swing.rules.catalogue.equipment import book_advances, book_articles, book_defences
from swing.rules.catalogue.occasions import Occasion, Situational
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.creation.review import review
from swing.rules.house.house_effects import patterns
from swing.rules.mechanics.harm import Track
from swing.rules.table.state.tabletop import Tabletop
from tests.rules.worked_cases.case import ADA, set_up
from tests.rules.worked_cases.reading import DECLARED, noting_reads
from tests.rules.worked_cases.rows import CASES
from tests.rules.worked_cases.steps import see

MOST_NARRATED = 12
RULES = Path(swing.rules.__file__).parent
# What an item or an advance can say without doing anything in play.
NO_RULE = {
    *("key", "name", "kind", "kinds", "shelf", "summary", "again", "other_spellings", "fitting"),
    *("cost", "issue", "limit", "needs", "articles"),
}
# What no case can reach, since it is read in the stores, in a war or on a page, and where.
READ_ELSEWHERE = {
    "Advance.again": "rules/kit/lines.py",
    "Advance.summary": "rules/kit/lines.py",
    "Article.cost": "rules/kit/lines.py",
    "Defence.summary": "reference/chapters/kit.py",
    "GrantsKit.for_issued": "rules/kit/grants.py",
    "GrantsKit.what": "rules/kit/grants.py",
    "LeadsOrganisation.bonus": "rules/wars/efforts.py",
    "OpensSkill.levels_may_move": "rules/careers/advancement.py",
    "Stocked.issue": "rules/kit/stores.py",
    "Stocked.other_spellings": "rules/kit/stores.py",
}


@cache
def play(case):
    """Gives the catalogue's fields that were read, in play or in checking the kit."""
    with noting_reads() as reads:
        game = set_up(case)
        for number, step in enumerate((*case.steps, see(paid=case.fate)), start=1):
            try:
                step(game)
            except Exception as error:
                error.add_note(f"At step {number}: {step.words}")
                raise
        if case.kind == "advance":
            review(game[ADA].sheet, case.rules)
    assert Tabletop.model_validate_json(game.stage.top.model_dump_json()) == game.stage.top
    return reads


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.kind} {case.key}")
def test_worked_case(case):
    play(case)


def has_a_rule(entry):
    return bool(entry.model_dump(exclude_defaults=True).keys() - NO_RULE)


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("stunt", book_stunts().keys()),
        ("item", {key for key, each in book_articles().items() if has_a_rule(each)}),
        ("advance", {key for key, each in book_advances().items() if has_a_rule(each)}),
        ("defence", book_defences().keys()),
        ("house", patterns().keys()),
    ],
)
def test_everything_with_a_rule_has_a_row(kind, keys):
    assert keys - {case.key for case in CASES if case.kind == kind} == set()


def test_every_declared_field_is_read_by_a_rule():
    unread = DECLARED.difference(*map(play, CASES))
    assert {f"{shape.__name__}.{name}" for shape, name in unread} == READ_ELSEWHERE.keys()
    for field, path in READ_ELSEWHERE.items():
        assert f".{field.partition('.')[2]}" in (RULES.parent / path).read_text(encoding="utf-8")


def named_by_a_rule(members):
    """Listing one, or putting it into words, is no rule."""
    files = (path for path in RULES.rglob("*.py") if path.parent.name != "catalogue")
    source = "".join(path.read_text(encoding="utf-8") for path in files if path.stem != "facts")
    return {members[name] for name in re.findall(rf"\b{members.__name__}\.([A-Z_]+)\b", source)}


@pytest.mark.parametrize("members", [Figure, Trait])
def test_every_figure_and_trait_is_read_by_a_rule(members):
    assert named_by_a_rule(members) == set(members)


def test_every_occasion_can_arise_and_some_stunt_waits_for_it():
    effects = [each for stunt in book_stunts().values() for each in stunt.effects_of(Situational)]
    awaited = {occasion for each in effects for occasion in each.on | each.on_any | each.unless}
    # A blow's track is an occasion of the same name.
    assert named_by_a_rule(Occasion) | set(map(Occasion, Track)) == set(Occasion)
    assert awaited == set(Occasion)


def test_few_stunts_are_pure_narration():
    narrated = [n.key for n in book_stunts().values() if len(n.effects) == len(n.effects_of(Tells))]
    assert len(narrated) <= MOST_NARRATED
    assert all(book_stunts()[key].effects for key in narrated)


@pytest.mark.parametrize("stunt", book_stunts().values(), ids=lambda stunt: stunt.key)
def test_a_stunts_fate_cost_agrees_with_its_effects_and_its_rows(stunt):
    costs = [each.costs_fate for each in stunt.effects_of(Situational)]
    costs += [each.costs_fate_to_use for each in stunt.effects_of(GrantsKit)]
    paid = [case.fate > 0 for case in CASES if (case.kind, case.key) == ("stunt", stunt.key)]
    assert any(costs) == (stunt.fate_cost != "none")
    assert stunt.fate_cost != "required" or all(n.costs_fate for n in stunt.effects_of(Deed))
    assert any(paid) or not any(costs)
    assert not any(each.costs_fate for each in stunt.effects_of(Tells))
