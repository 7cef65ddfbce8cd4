"""Is this agent legal? Every problem is reported at once."""

from collections.abc import Iterator

from swing.rules.agents import figures
from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.approvals import NO_CONTROL, Approvals
from swing.rules.agents.aspects import aspect_slots, slot_name
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.held_stunts import HeldStunt, stunts_held
from swing.rules.agents.option_records import records_on
from swing.rules.agents.skills import no_such_skill, open_skills, why_closed
from swing.rules.agents.villains import villain_problems
from swing.rules.basics.problems import Breach, Problem, Review
from swing.rules.basics.text import alike, counted, gist
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation.consents import requests_in
from swing.rules.house.house_rules import HouseRules, no_such_stunt
from swing.rules.kit.answers import stunts_with_kit
from swing.rules.kit.checks import kit_problems, loose_ends_of_kit
from swing.rules.kit.grants import grants_held
from swing.rules.mechanics import ladder


def review(agent: Agent, rules: HouseRules, approvals: Approvals = NO_CONTROL) -> Review:
    budgets = rules_for(agent, rules)
    if agent.villain:
        return _review_villain(agent, budgets)
    problems = (
        *_identity_problems(agent, budgets),
        *_aspect_budget(agent, budgets),
        *_repeated_aspects(agent, rules),
        *_skill_budget(agent, budgets),
        *_skill_problems(agent, budgets),
        *_stunt_budget(agent, budgets),
        *_stunt_problems(agent, rules),
        *kit_problems(agent, rules),
        *_advancement_problems(agent, rules),
        *(each for option in records_on(agent, rules) for each in option.problems(agent, rules)),
    )
    waived = [
        Problem("waived", problem.place, f"Control has waived this: {problem.message}")
        for problem in problems
        if approvals.waives(problem)
    ]
    standing = [problem for problem in problems if not approvals.waives(problem)]
    consents = list(_consents(agent, rules, approvals))
    if approvals.has_control:
        return Review((*standing, *consents), (*_loose_ends(agent, rules), *waived))
    return Review(tuple(standing), (*consents, *_loose_ends(agent, rules)))


def _review_villain(villain: Agent, rules: HouseRules) -> Review:
    problems = (
        *villain_problems(villain),
        *_skill_problems(villain, rules),
        *_stunt_problems(villain, rules),
        *kit_problems(villain, rules),
    )
    return Review(problems, (*_repeated_aspects(villain, rules), *_loose_ends(villain, rules)))


def _identity_problems(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    if not agent.name:
        yield Problem("no_name", "identity.name", "Give the agent a name.")
    if not agent.concept:
        yield Problem("no_concept", "identity.concept", "Sum the agent up in a concept.")

    sections = rules.sections
    if agent.section is None:
        yield Problem("no_section", "identity.section", "Choose a section.")
    elif agent.section not in sections:
        message = f"There is no Section {agent.section}. Choose from 1 to {max(sections)}."
        yield Breach("unknown_section", "identity.section", message)

    place = "identity.cover_section"
    if agent.section != INTERNAL_AFFAIRS:
        if agent.cover_section is not None:
            yield Breach("cover_section", place, "Only Section 11 agents have a cover section.")
    elif agent.cover_section is None:
        yield Problem("no_cover_section", place, "Choose a cover section to hide Section 11.")
    elif agent.cover_section == INTERNAL_AFFAIRS or agent.cover_section not in sections:
        message = f"Section {agent.cover_section} cannot be a cover section. Choose another."
        yield Breach("cover_section", place, message)


def _aspect_budget(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    for slot in FIXED_SLOTS:
        if slot not in agent.aspects:
            yield Problem("blank_aspect", f"aspects.{slot}", f"Write a {slot} aspect.")

    written = len(agent.aspects.keys() - FIXED_SLOTS)
    allowed = rules.aspect_count - len(FIXED_SLOTS)
    if written < allowed:
        blank = [slot for slot in aspect_slots(agent, rules) if slot not in agent.aspects]
        first_free = next(slot for slot in blank if slot not in FIXED_SLOTS)
        message = f"Write {counted(allowed - written, 'more free aspect')}."
        yield Problem("too_few_aspects", f"aspects.{first_free}", message)
    elif written > allowed:
        tally = f"{written} free aspects of {allowed}"
        yield Breach(
            "too_many_aspects",
            "aspects",
            f"There are {tally}. Remove {written - allowed}.",
            refusal=f"That makes {tally}. Clear another first.",
            excess=written - allowed,
        )


def _repeated_aspects(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    first_with: dict[str, str] = {}
    for slot in aspect_slots(agent, rules):
        if text := agent.aspects.get(slot):
            first = first_with.setdefault(gist(text), slot)
            if first != slot:
                this, that = (slot_name(each, villain=agent.villain) for each in (slot, first))
                message = f"{this} is the same as {that.lower()}. Change one."
                yield Problem("repeated_aspect", f"aspects.{slot}", message)


def _skill_budget(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    spent, allowed = agent.skill_points, rules.skill_points
    if spent < allowed:
        message = f"Spend {counted(allowed - spent, 'more skill point')}."
        yield Problem("too_few_skill_points", "skills", message)
    elif spent > allowed:
        yield Breach(
            "too_many_skill_points",
            "skills",
            f"The skills cost {spent} points of {allowed}. Take back {spent - allowed}.",
            refusal=f"That makes {spent} points of {allowed}. Lower another skill first.",
            excess=spent - allowed,
        )


def _skill_problems(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    available = open_skills(agent, rules)
    for skill, level in sorted(agent.skills.items()):
        name, place = rules.skill_name(skill), f"skills.{skill}"
        if skill not in rules.skills:
            yield Breach("unknown_skill", place, no_such_skill(skill, rules))
        elif skill in rules.withdrawn_skills or skill not in available:
            code = "withdrawn_skill" if skill in rules.withdrawn_skills else "closed_skill"
            message = why_closed(skill, rules)
            yield Breach(code, place, message, excess=level)

        if level < 0:
            yield Breach("skill_level", place, f"{name} cannot go below {ladder.rung(0)}.")
        elif level > rules.highest_skill:
            message = f"{name} cannot go above {ladder.rung(rules.highest_skill)}."
            yield Breach("skill_level", place, message, level - rules.highest_skill)


def _stunt_budget(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    taken, allowed = len(agent.stunts), rules.stunt_count
    if taken < allowed:
        yield Problem("too_few_stunts", "stunts", f"Pick {counted(allowed - taken, 'more stunt')}.")
    elif taken > allowed:
        yield Breach(
            "too_many_stunts",
            "stunts",
            f"There are {taken} stunts of {allowed}. Drop {taken - allowed}.",
            refusal=f"That makes {taken} stunts of {allowed}. Drop another stunt first.",
            excess=taken - allowed,
        )

    shortfall = figures.LOWEST_REFRESH - figures.refresh(agent).value
    if shortfall > 0:
        message = f"Each stunt costs a point of refresh, and {taken} stunts leave none."
        yield Breach("no_refresh", "stunts", message, excess=shortfall)


def _stunt_problems(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    seen: set[str] = set()
    for stunt in stunts_held(agent, rules):
        place, name = f"stunts.{stunt.taken.id}", gist(stunt.name)
        if not stunt.entry and not stunt.is_own:
            yield Breach("unknown_stunt", place, no_such_stunt(stunt.name, rules))
        elif name in seen and not (stunt.entry and stunt.entry.repeatable):
            yield Breach("repeated_stunt", place, f"{stunt.name} can be taken only once.")
        seen.add(name)

        if stunt.needs_consent and rules.consent == "never":
            message = f"{stunt.name} is {stunt.oddity}, which the house rules do not allow."
            yield Breach("forbidden_stunt", place, message)
        if stunt.taken.key in rules.banned_stunts:
            yield Breach("banned_stunt", place, f"The house rules ban {stunt.name}.")
        yield from _choice_problems(stunt, place)


def _choice_problems(stunt: HeldStunt, place: str) -> Iterator[Problem]:
    offer = stunt.entry.choice if stunt.entry else None
    chosen = stunt.taken.choice
    if offer and offer.closed and chosen and not any(alike(chosen, o) for o in offer.options):
        message = f"{stunt.name}’s choice is one of {', '.join(offer.options)}, not “{chosen}”."
        yield Breach("unknown_choice", place, message)


def _advancement_problems(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    if (debt := -agent.banked_points) > 0:
        message = f"{agent.known_as} has spent {counted(debt, 'more point')} than were earned."
        yield Breach("overspent", "ledger", message, debt, f"{message} Undo a purchase first.")

    most = max(figures.most_aspects(agent), rules.aspect_count)
    # Without a purchase they all date from creation, when the house rule may have been higher.
    if any(line.kind == "aspect" for line in agent.ledger) and len(agent.aspects) > most:
        message = f"Aspects stop at refresh plus stunts, which is {most}. Buy refresh first."
        yield Breach("aspect_limit", "aspects", message, len(agent.aspects) - most)


def _consents(agent: Agent, rules: HouseRules, approvals: Approvals) -> Iterator[Problem]:
    for request in requests_in(agent, rules):
        answer = approvals.answer_on(request)
        if answer is None:
            message = f"{request.name}: this {request.reason}, so it needs Control’s consent."
            yield Problem("consent", request.place, message)
        elif not answer:
            yield Problem("declined", request.place, f"Control has declined {request.name}.")


def _loose_ends(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    # The kit has its own note for these.
    unclaimed = {key for key, grant in grants_held(agent, rules).items() if grant.spare_takes}
    for stunt in stunts_with_kit(agent, rules):
        if stunt.awaits_choice and stunt.taken.key not in unclaimed:
            message = f"For {stunt.name}, answer “{stunt.question}”"
            yield Problem("unmade_choice", f"stunts.{stunt.taken.id}", message)
    yield from loose_ends_of_kit(agent, rules)
    for option in records_on(agent, rules):
        yield from option.notes(agent, rules)
