"""May an agent go from this to that? Every change and every undo passes through here."""

from swing.rules.agents.agent import Agent, TakenStunt
from swing.rules.agents.approvals import NO_CONTROL, Approvals
from swing.rules.agents.aspects import slot_name
from swing.rules.agents.held_stunts import HeldStunt, stunts_held
from swing.rules.agents.option_records import records_on
from swing.rules.basics.problems import Breach, Problem, Refusal, added_or_worse
from swing.rules.basics.text import alike, is_typo_fix
from swing.rules.creation.review import review
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.checks import vet_kit


def vet_change(
    before: Agent,
    after: Agent,
    rules: HouseRules,
    approvals: Approvals = NO_CONTROL,
    *,
    undoing: bool = False,
) -> None:
    """Raises a Refusal, or does nothing."""
    if before.villain or after.villain:
        _vet_villain(before, after, rules)
        return
    if _is_only_play(before, after):
        return
    if undoing and _is_ruling_on_a_veteran(before, after):
        return
    if _advances(before) != _advances(after) and not (before.commissioned and after.commissioned):
        raise Refusal("A draft’s purchases are settled. Commission the agent first.")
    if after.commissioned and not before.commissioned:
        # Judged as the draft that it was, since a veteran in service has no budgets.
        _vet_commission(after.but(commissioned=False), rules, approvals)
        return
    if (
        before.commissioned
        and not after.commissioned
        and before.has_served
        and not approvals.is_control
    ):
        raise Refusal("An agent who has served can go back to draft only with Control’s consent.")
    if before.commissioned and after.commissioned and _advances(before) == _advances(after):
        _vet_build_is_kept(before, after, rules, undoing)
    for option in records_on(after, rules):
        option.vet(before, after, rules, approvals, undoing=undoing)

    # Undoing a first advance returns an agent to budgets that the table may since have changed.
    leaves_advancement = before.has_advanced and not after.has_advanced
    for problem in _added_or_worse(before, after, rules):
        if leaves_advancement and _is_budget(problem):
            continue
        if isinstance(problem, Breach):
            raise problem.refused()
        if after.commissioned:
            raise Refusal(f"A commissioned agent must stay legal. {problem.message}")
    vet_kit(before, after, rules, approvals)


def _vet_villain(before: Agent, after: Agent, rules: HouseRules) -> None:
    """Nothing of a villain's is ever settled."""
    if before.villain != after.villain:
        raise Refusal("An agent cannot become a villain, nor a villain an agent.")
    for problem in _added_or_worse(before, after, rules):
        if isinstance(problem, Breach):
            raise problem.refused()


def _is_only_play(before: Agent, after: Agent) -> bool:
    """Most changes are these, which no rule here can object to, so they skip the review."""
    played = {
        name: getattr(after, name) for name in ("condition", "session_points", "sessions_played")
    }
    return after.banked_points >= 0 and before.but(**played) == after


def _is_ruling_on_a_veteran(before: Agent, after: Agent) -> bool:
    """Nothing else changes the commission and the ledger at once."""
    return before.commissioned != after.commissioned and _advances(before) != _advances(after)


def _is_budget(problem: Problem) -> bool:
    return problem.code.startswith(("too_few", "too_many"))


def _advances(agent: Agent) -> list[str]:
    return [line.id for line in agent.ledger if not line.is_earning]


def _vet_commission(agent: Agent, rules: HouseRules, approvals: Approvals) -> None:
    if problems := review(agent, rules, approvals).problems:
        more = f" And {len(problems) - 1} more in the list." if problems[1:] else ""
        raise Refusal(f"Only a legal agent can be commissioned. {problems[0].message}{more}")


def _added_or_worse(before: Agent, after: Agent, rules: HouseRules) -> list[Problem]:
    problems = review(after, rules).problems
    return added_or_worse(review(before, rules).problems, problems) if problems else []


def _vet_build_is_kept(before: Agent, after: Agent, rules: HouseRules, undoing: bool) -> None:
    way_out = (
        " Changes are bought under Advancement."
        if before.has_served
        else " Go back to draft to change more."
    )
    if _build(before) != _build(after):
        raise Refusal(f"A commissioned agent’s section, skills and stunts are settled.{way_out}")

    for slot in before.aspects.keys() | after.aspects.keys():
        if not is_typo_fix(before.aspects.get(slot, ""), after.aspects.get(slot, "")):
            raise Refusal(f"{slot_name(slot)} is settled, apart from typos.{way_out}")

    for old, new in zip(stunts_held(before, rules), after.stunts, strict=True):
        unmakes_choice = undoing and new == old.taken.but(choice="")
        if not unmakes_choice and not _is_same_stunt(old, new):
            raise Refusal(f"That stunt’s wording is settled, apart from typos.{way_out}")


def _build(agent: Agent) -> object:
    return agent.section, agent.cover_section, agent.skills, [taken.id for taken in agent.stunts]


def _is_same_stunt(held: HeldStunt, new: TakenStunt) -> bool:
    """A choice that was left open can be made at any time. One from a list has no typos."""
    old, offer = held.taken, held.entry.choice if held.entry else None
    is_kept = alike if offer and offer.closed else is_typo_fix
    same_choice = not old.choice or is_kept(old.choice, new.choice)
    return same_choice and is_typo_fix(old.name, new.name) and is_typo_fix(old.rule, new.rule)
