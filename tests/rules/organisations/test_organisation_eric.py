from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.eric import fill_blanks, invent, stock
from swing.rules.organisations.review import review, vet_change
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating, skill_id

seeds = st.integers().map(Random)
steps = st.integers(1, 6)


def rating(key, bought, label=""):
    return SkillRating(id=skill_id(key, label), key=key, label=label, bought=bought)


def ratings(levels):
    return tuple(rating(key, bought) for key, bought in levels.items())


drafts = st.builds(
    Organisation,
    name=st.sampled_from(["", "Mine"]),
    scale=steps,
    scope=steps,
    arenas=st.lists(st.sampled_from(["shipping", "Jam", "Radio"]), unique=True).map(tuple),
    aspects=st.sampled_from([{}, {"aspect-5": "Mine"}, {"aspect-2": "you are humming it now"}]),
    skills=st.dictionaries(
        st.sampled_from([*catalogue().skills, "knitting"]), st.integers(1, 9), max_size=4
    ).map(ratings),
    holdings=st.sampled_from([(), (Holding(id="a", name="Tomb", qualities=("ancient",)),)]),
)


def findings(organisation):
    found = review(organisation)
    return [*found.problems, *found.notes]


@pytest.mark.parametrize("archetype", stock().archetypes, ids=lambda each: each.names[0])
def test_each_archetype_serves_at_every_scale_and_scope(archetype):
    for scale in range(1, 7):
        for scope in range(1, 7):
            blank = Organisation(name=archetype.names[1], scale=scale, scope=scope)
            done = fill_blanks(blank, Random(scale * scope))

            assert findings(done) == []
            assert done.concept == archetype.concept
            assert len({holding.id for holding in done.holdings}) == len(done.holdings)
            assert len(done.holdings) in ((0,) if scale == 1 else (1, 2))


@given(seeds)
def test_an_invented_one_is_legal_and_leaves_nothing_to_fill(random):
    invented = invent(random)
    assert findings(invented) == []
    assert fill_blanks(invented, random) == invented


@given(seeds, drafts)
def test_eric_keeps_what_is_there_and_adds_no_breach(random, draft):
    done = fill_blanks(draft, random)

    vet_change(draft, done)
    assert done.points_spent == max(figures.points_allowed(draft), draft.points_spent)
    assert draft.name in ("", done.name)
    assert draft.aspects.items() <= done.aspects.items()
    assert done.arenas[: len(draft.arenas)] == draft.arenas
    for before, after in zip(draft.skills, done.skills[: len(draft.skills)], strict=True):
        assert (before.key, before.bought) == (after.key, after.bought)
    assert {each.id for each in draft.holdings} <= {each.id for each in done.holdings}
    assert {problem.code for problem in review(done).problems} <= {
        "too_many_points",
        "unknown_skill",
        "skill_level",
    }


def test_a_sheet_with_every_skill_has_its_own_raised():
    draft = Organisation(
        scale=6,
        skills=ratings(dict.fromkeys(catalogue().skills, 1)),
        holdings=(Holding(id="a", name="Shed"),),
    )
    assert findings(fill_blanks(draft, Random(1))) == []


def test_a_label_never_repeats_one_on_the_sheet():
    draft = Organisation(name="UNDERTOW", skills=(rating("arms", 1, "sea"), rating("arms", 2)))
    done = fill_blanks(draft, Random(1))
    assert done.skills[1].label in ("Ground", "Air")
    assert findings(done) == []


def test_the_concept_steers_the_choice():
    done = fill_blanks(Organisation(concept="Some very cross gardeners"), Random(1))
    assert "Farming" in done.arenas
