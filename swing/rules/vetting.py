"""May an agent go from this to that? Every change and every undo passes through here."""

from swing.rules.agent import Agent, TakenStunt
from swing.rules.aspects import slot_name
from swing.rules.house_rules import HouseRules
from swing.rules.problems import Breach, Problem, Refusal
from swing.rules.review import review
from swing.rules.text import is_typo_fix


def vet_change(before: Agent, after: Agent, rules: HouseRules) -> None:
    """Raises a Refusal, or does nothing."""
    if after.commissioned and not before.commissioned:
        _vet_commission(after, rules)
        return
    if before.commissioned and not after.commissioned and before.sessions_played:
        raise Refusal("An agent who has played a session cannot go back to draft.")
    if before.commissioned and after.commissioned:
        _vet_build_is_kept(before, after)

    for problem in _added_or_worse(before, after, rules):
        if isinstance(problem, Breach):
            raise Refusal(problem.refusal)
        if after.commissioned:
            raise Refusal(f"A commissioned agent must stay legal. {problem.message}")


def _vet_commission(agent: Agent, rules: HouseRules) -> None:
    if problems := review(agent, rules).problems:
        to_do = " ".join(problem.message for problem in problems)
        raise Refusal(f"Only a legal agent can be commissioned. {to_do}")


def _added_or_worse(before: Agent, after: Agent, rules: HouseRules) -> list[Problem]:
    problems = review(after, rules).problems
    if not problems:
        return []
    known = {(old.code, old.place): _excess(old) for old in review(before, rules).problems}
    return [new for new in problems if _excess(new) > known.get((new.code, new.place), 0)]


def _excess(problem: Problem) -> int:
    return max(problem.excess, 1) if isinstance(problem, Breach) else 1


def _vet_build_is_kept(before: Agent, after: Agent) -> None:
    way_out = "" if before.sessions_played else " Go back to draft to change more."
    if _build(before) != _build(after):
        raise Refusal(f"A commissioned agent’s section, skills and stunts are settled.{way_out}")

    for slot in before.aspects.keys() | after.aspects.keys():
        if not is_typo_fix(before.aspects.get(slot, ""), after.aspects.get(slot, "")):
            raise Refusal(f"{slot_name(slot)} is settled, apart from typos.{way_out}")

    for old, new in zip(before.stunts, after.stunts, strict=True):
        if not _is_same_stunt(old, new):
            raise Refusal(f"That stunt’s wording is settled, apart from typos.{way_out}")


def _build(agent: Agent) -> object:
    return agent.section, agent.cover_section, agent.skills, [taken.id for taken in agent.stunts]


def _is_same_stunt(old: TakenStunt, new: TakenStunt) -> bool:
    """A choice that was left open can be made at any time."""
    same_choice = not old.choice or is_typo_fix(old.choice, new.choice)
    return same_choice and is_typo_fix(old.name, new.name) and is_typo_fix(old.rule, new.rule)
