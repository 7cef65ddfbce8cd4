"""What a commissioned agent may still change in a service record."""

from swing.rules.agents.approvals import Approvals
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import is_typo_fix
from swing.rules.options.service_records.record import ServiceRecord

_UNANSWERED = ServiceRecord().answers
_CHOSEN_FROM_A_LIST = ("rank", "years", "looks", "build")


def earns_points(name: str) -> bool:
    return name == "rank" or name.startswith("weakness")


def is_open(name: str, record: ServiceRecord, approvals: Approvals) -> bool:
    """Whether this question can be answered freely, although the agent is serving.

    Skill points are spent only in draft, so not even Control can change what earns them.
    """
    if earns_points(name):
        return False
    if approvals.is_control:
        return True
    is_owed = name.startswith("field") or (name == "profession" and record.years > 0)
    return record.answers[name] == _UNANSWERED[name] and (is_owed or not record.filed)


def vet_in_service(
    before: ServiceRecord, after: ServiceRecord, approvals: Approvals, *, undoing: bool
) -> None:
    for name, old in before.answers.items():
        new = after.answers[name]
        if old == new or is_open(name, before, approvals) or _mends_a_typo(name, old, new):
            continue
        if undoing and is_open(name, after, approvals):
            continue
        if earns_points(name):
            raise Refusal(
                "Rank and weaknesses set an agent’s skill points, so they are settled in service. "
                "Go back to draft to change them."
            )
        raise Refusal(
            "That part of a commissioned agent’s record is settled, apart from typos. "
            "Ask Control to change it, or go back to draft."
        )


def _mends_a_typo(name: str, old: str, new: str) -> bool:
    return name not in _CHOSEN_FROM_A_LIST and bool(old and new) and is_typo_fix(old, new)
