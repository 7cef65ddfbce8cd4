"""Is this organisation legal, and may it go from this to that?"""

from collections.abc import Iterator

from swing.rules.basics.problems import Breach, Problem, Refusal, Review, added_or_worse
from swing.rules.basics.text import counted, did_you_mean, gist
from swing.rules.mechanics import ladder
from swing.rules.organisations import figures
from swing.rules.organisations.building import LONGEST_LIST, no_such_skill
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.sheet import Holding, Organisation


def review(organisation: Organisation) -> Review:
    """With Control's leave, what is over budget is only a note."""
    if impossible := tuple(_impossible_figures(organisation)):
        # The budgets follow from the scale and the scope.
        return Review(impossible, ())
    over_budget = list(_over_budget(organisation))
    is_allowed = organisation.may_go_over_budget
    problems = (
        *(() if is_allowed else over_budget),
        *_unfinished(organisation),
        *_skill_problems(organisation),
        *(problem for each in organisation.holdings for problem in _holding_problems(each)),
    )
    return Review(problems, (*(over_budget if is_allowed else ()), *_loose_ends(organisation)))


def vet_change(before: Organisation, after: Organisation) -> None:
    """A sheet may be unfinished, but no change may add or worsen a Breach."""
    for part in ("arenas", "aspects", "skills", "holdings"):
        if len(getattr(after, part)) > max(LONGEST_LIST, len(getattr(before, part))):
            raise Refusal(f"An organisation holds {LONGEST_LIST} {part}. Remove one first.")
    # Taking back the leave changes nothing on the sheet, so it is always possible.
    old = review(before.but(may_go_over_budget=after.may_go_over_budget))
    for problem in added_or_worse(old.problems, review(after).problems):
        if isinstance(problem, Breach):
            raise problem.refused()


def _impossible_figures(organisation: Organisation) -> Iterator[Problem]:
    for name, steps in (("scale", catalogue().scales), ("scope", catalogue().scopes)):
        figure = getattr(organisation, name)
        if not 1 <= figure <= len(steps):
            span = f"from 1 ({steps[0].name}) to {len(steps)} ({steps[-1].name})"
            message = f"There is no {name} {figure}. It runs {span}."
            yield Breach(name, f"identity.{name}", message)


def _over_budget(organisation: Organisation) -> Iterator[Breach]:
    budgets = (
        ("aspects", "identity", len(organisation.aspects), organisation.scale),
        (
            "arenas",
            "identity",
            len(organisation.arenas),
            figures.arenas_allowed(organisation).stop - 1,
        ),
        ("points", "skills", organisation.points_spent, figures.points_allowed(organisation)),
    )
    for noun, step, spent, allowed in budgets:
        if spent > allowed:
            tally = f"{spent} {noun} of {allowed}"
            yield Breach(
                f"too_many_{noun}",
                f"{step}.{noun}",
                f"It is over budget, with {tally}.",
                refusal=f"That makes {tally}. Give one up first, or allow it to go over budget.",
                excess=spent - allowed,
            )


def _unfinished(organisation: Organisation) -> Iterator[Problem]:
    if not organisation.name:
        yield Problem("no_name", "identity.name", "Give the organisation a name.")
    if (wanted := organisation.scale - len(organisation.aspects)) > 0:
        message = f"Write {counted(wanted, 'more aspect')}."
        yield Problem("too_few_aspects", "identity.aspects", message)
    if len(set(map(gist, organisation.aspects.values()))) < len(organisation.aspects):
        yield Problem("repeated_aspect", "identity.aspects", "Two aspects are alike. Change one.")
    if (wanted := figures.arenas_allowed(organisation).start - len(organisation.arenas)) > 0:
        message = f"Choose at least {counted(wanted, 'more arena')}."
        yield Problem("too_few_arenas", "identity.arenas", message)


def _skill_problems(organisation: Organisation) -> Iterator[Problem]:
    seen = set()
    for rating in organisation.skills:
        place, skill = f"skills.{rating.id}", catalogue().skills.get(rating.key)
        if skill is None:
            yield Breach("unknown_skill", place, no_such_skill(rating.key))
        elif rating.label and not skill.labels:
            message = f"{skill.name} takes no label. Only Arms and Fringe do."
            yield Breach("skill_label", place, message)
        if rating.id in seen:
            yield Breach("repeated_skill", place, f"{rating.name} is given twice. Keep one.")
        seen.add(rating.id)
        if rating.bought < 0 or rating.at_best > ladder.TOP:
            message = f"{rating.name} runs from {ladder.rung(0)} to {ladder.rung(ladder.TOP)}."
            yield Breach("skill_level", place, message)
        if rating.lost > max(rating.at_best, 0):
            lost = counted(rating.lost, "level")
            message = f"{rating.name} cannot have lost {lost}, since it had {rating.at_best}."
            yield Breach("levels_lost", place, message)


def _holding_problems(holding: Holding) -> Iterator[Problem]:
    place, largest = f"holdings.{holding.id}", len(catalogue().sizes) - 1
    if not 0 <= holding.size <= largest:
        yield Breach("holding_size", place, f"The size of {holding.name} runs from 0 to {largest}.")
    known = catalogue().qualities
    for quality in (each for each in holding.qualities if each not in known):
        message = f"No holding can be “{quality}”. {did_you_mean(quality, known.values())}"
        yield Breach("unknown_quality", place, message)


def _loose_ends(organisation: Organisation) -> Iterator[Problem]:
    """Points may lie unspent, since cashing in a holding gives some back."""
    if (left := figures.points_allowed(organisation) - organisation.points_spent) > 0:
        message = f"It has {counted(left, 'point')} to spend on skills or holdings."
        yield Problem("unspent_points", "skills.points", message)
    if organisation.rating("fringe"):
        yield Problem("no_label", "skills.fringe", "Fringe should name its field, such as Magic.")
    for holding in organisation.holdings:
        if "ancient" in holding.qualities and not holding.aspect:
            message = f"{holding.name} is Ancient, so it can have an aspect."
            yield Problem("no_holding_aspect", f"holdings.{holding.id}", message)
