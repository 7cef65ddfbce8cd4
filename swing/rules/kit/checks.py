"""Is this kit legal, and may it change in this way?"""

from collections import Counter
from collections.abc import Iterator

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals
from swing.rules.agents.items import MOST_ADVANCES, MOST_ITEMS, Item
from swing.rules.basics.problems import Breach, Problem, Refusal
from swing.rules.basics.text import counted
from swing.rules.catalogue.equipment import Advance, book_advances, book_articles
from swing.rules.house.house_rules import HouseRules, no_such_stunt
from swing.rules.kit.fittings import decisions, options_for, ruled_out
from swing.rules.kit.grants import grants_held
from swing.rules.kit.outfit import HeldItem, kit_held
from swing.rules.kit.stores import no_such_article
from swing.rules.kit.workshop import can_have, no_such_advance


def kit_problems(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    if (excess := len(agent.kit) - MOST_ITEMS) > 0:
        message = f"A kit holds {MOST_ITEMS} items at most. Remove another first."
        yield Breach("too_much_kit", "kit", message, excess)
    for held in kit_held(agent, rules):
        item = held.item
        if item.key not in rules.articles and not item.design:
            yield Breach("unknown_item", held.place, no_such_article(item.key, rules))
        if held.is_exotic and rules.consent == "never":
            message = f"{held.name} is {item.origin}, which the house rules do not allow."
            yield Breach("forbidden_item", held.place, message)
        if item.is_standard and not _is_standard_issue(item.key):
            yield Breach("not_standard", held.place, f"{held.name} is not standard issue.")
        if item.stunts:
            yield from _stunt_problems(held, rules)
        if item.advances or item.choices:
            yield from _advance_problems(held)
            yield from _choice_problems(held, rules)


def _is_standard_issue(key: str) -> bool:
    return key in book_articles() and book_articles()[key].issue is not None


def _stunt_problems(held: HeldItem, rules: HouseRules) -> Iterator[Problem]:
    for key in dict.fromkeys(held.item.stunts):
        if key not in rules.stunts:
            yield Breach("unknown_stunt", f"{held.place}.{key}", no_such_stunt(key, rules))
    for grant in held.grants:
        if message := grant.objection(held.item, held.article, grant.takes_on[held.id]):
            refusal = f"{message} Take the stunt off first."
            yield Breach("unsuited_stunt", f"{held.place}.{grant.key}", message, refusal=refusal)


def _advance_problems(held: HeldItem) -> Iterator[Problem]:
    if (excess := len(held.item.advances) - MOST_ADVANCES) > 0:
        message = f"An item holds {MOST_ADVANCES} advances at most."
        yield Breach("too_much_fitted", held.place, message, excess)
    for key, times in Counter(fitted.key for fitted in held.item.advances).items():
        place, advance = f"{held.place}.{key}", book_advances().get(key)
        if advance is None:
            yield Breach("unknown_advance", place, no_such_advance(key))
        elif not can_have(held, advance):
            yield Breach("unsuited_advance", place, _not_made_for(held, advance))
        elif lacked := missing_prerequisite(held, advance):
            message = f"{advance.name} needs {lacked}, which goes on first and comes off last."
            yield Breach("advance_needs", place, message)
        elif (excess := over_limit(held, advance, times)) > 0:
            often = "only once" if advance.limit == 1 else f"{advance.limit} times at most"
            message = f"An ordinary item takes {advance.name} {often}. Superscience has no limit."
            yield Breach("advance_limit", place, message, excess)


def missing_prerequisite(held: HeldItem, advance: Advance) -> str:
    if not advance.needs or held.is_exotic or held.item.times_fitted(advance.needs):
        return ""
    return book_advances()[advance.needs].name


def over_limit(held: HeldItem, advance: Advance, times: int) -> int:
    return max(times - advance.limit, 0) if advance.limit and not held.is_exotic else 0


def _not_made_for(held: HeldItem, advance: Advance) -> str:
    if advance.stunt and held.article.kind in advance.kinds:
        return f"{advance.name} goes only on an item that its stunt pays for."
    return f"{advance.name} is not made for {held.name}."


def _choice_problems(held: HeldItem, rules: HouseRules) -> Iterator[Problem]:
    """Skills, stunts and weapons differ from table to table, so one that is unknown may stay."""
    for each in decisions(held):
        if each.chosen and each.fitting.among in ("options", "severities", "defences"):
            known = options_for(each.fitting, rules)
            if each.chosen not in known:
                listed = ", ".join(known.values())
                message = f"“{each.fitting.prompt}” is one of {listed}, not “{each.chosen}”."
                yield Breach("unknown_choice", f"{held.place}.{each.id}", message)
        if each.chosen in ruled_out(each.fitting, rules):
            message = f"The house rules do not allow {held.name} {rules.stunts[each.chosen].name}."
            yield Breach("forbidden_choice", f"{held.place}.{each.id}.{each.chosen}", message)
    once_each = (each for each in decisions(held) if each.fitting.among in ("options", "skills"))
    for chosen, times in Counter(each.chosen for each in once_each if each.chosen).items():
        if times > 1:
            message = f"{held.name} has that already. Choose another."
            yield Breach("repeated_choice", f"{held.place}.{chosen}", message)


def loose_ends_of_kit(agent: Agent, rules: HouseRules) -> Iterator[Problem]:
    for grant in grants_held(agent, rules).values():
        if grant.spare_takes:
            message = f"{grant.name} grants {grant.terms.what}, still to be chosen."
            yield Problem("unclaimed_grant", "kit", message)
    for held in kit_held(agent, rules):
        if held.left > 0:
            message = f"Spend {counted(held.left, 'more advance')} on {held.name}."
            yield Problem("unspent_advances", held.place, message)
        if blanks := dict.fromkeys(each.label for each in decisions(held) if not each.chosen):
            message = f"For {held.name}, fill in {' and '.join(blanks)}."
            yield Problem("unmade_choice", held.place, message)
        if lost := _lost_stunts(held, rules):
            message = f"The kit still holds {held.name}, which {lost} no longer pays for."
            yield Problem("stunt_gone", held.place, message)


def _lost_stunts(held: HeldItem, rules: HouseRules) -> str:
    lost = {*held.item.stunts} - {grant.key for grant in held.grants}
    return " or ".join(sorted(rules.stunts[key].name for key in lost if key in rules.stunts))


def vet_kit(before: Agent, after: Agent, rules: HouseRules, approvals: Approvals) -> None:
    """Going over an allowance is refused here. Being over, as after dropping a stunt, is not."""
    if before.kit == after.kit:
        return
    later = {held.id: held for held in kit_held(after, rules)}
    for was in kit_held(before, rules):
        held = later.get(was.id)
        if held and held.spent > was.spent:
            _vet_allowance(held)
        if was.item.issued_for and approvals.has_control and not approvals.is_control:
            _vet_as_issued(was, held)


def _vet_allowance(held: HeldItem) -> None:
    if held.allowance and held.left < 0:
        stunts = " and ".join(grant.name for grant in held.grants)
        tally = f"{counted(held.spent, 'advance')} of the {held.allowance} from {stunts}"
        raise Refusal(f"That makes {tally}. Take another off first.")
    if short := held.short_of_takes:
        raise Refusal(f"{short[0].name} needs a further take of the stunt each time.")


def _vet_as_issued(was: HeldItem, held: HeldItem | None) -> None:
    def as_issued(item: Item) -> object:
        given = [fitted for fitted in item.advances if fitted.by_control]
        return item.issued_for, item.origin, item.design, item.description, given

    if held is None:
        # Otherwise an undo after the mission would bring it back, never to be recalled.
        raise Refusal(f"{was.name} is signed out for a mission, so only Control can take it back.")
    if as_issued(was.item) != as_issued(held.item):
        raise Refusal(f"Control built {held.name} for the mission, so only Control can alter that.")
