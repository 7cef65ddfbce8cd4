"""Changing the house rules. No sheet is touched: what falls out of line is listed instead."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from campaigns.core.selectors.team import everyone
from campaigns.core.viewer import Viewer
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import waiver_key
from swing.rules.basics.problems import added_or_worse
from swing.rules.catalogue.articles import Article
from swing.rules.creation.review import review
from swing.rules.house import house_rule_changes
from swing.rules.house.house_rule_labels import CHOICES, FIGURES
from swing.rules.house.house_rules import HouseRules, HouseStunt
from swing.rules.options import OPTIONS, switching
from swing.web.viewer import changing


def _change_rules(
    viewer: Viewer, change: Callable[[HouseRules], HouseRules], kind: str, **details: str
) -> Entry | None:
    with changing(viewer) as record:
        record.update(viewer.campaign, house_rules=change(viewer.rules).model_dump(mode="json"))
        return record.write(f"rules.{kind}", viewer.campaign, **details)


def set_rule(viewer: Viewer, *, field: str, value: Any) -> Entry | None:
    change = partial(house_rule_changes.set_rule, name=field, value=value)
    label, choices = CHOICES.get(field) or (FIGURES.get(field, field), {})
    return _change_rules(viewer, change, "set", rule=label, to=choices.get(str(value), str(value)))


def add_skill(viewer: Viewer, *, name: str, summary: str) -> Entry | None:
    change = partial(house_rule_changes.add_skill, name=name, summary=summary)
    return _change_rules(viewer, change, "skill_added", name=name)


def set_skill_withdrawn(viewer: Viewer, *, key: str, withdrawn: int) -> Entry | None:
    change = partial(house_rule_changes.set_skill_withdrawn, key=key, withdrawn=bool(withdrawn))
    kind = "skill_withdrawn" if withdrawn else "skill_restored"
    return _change_rules(viewer, change, kind, name=viewer.rules.skill_name(key))


def add_stunt(viewer: Viewer, *, stunt: HouseStunt) -> Entry | None:
    change = partial(house_rule_changes.add_stunt, stunt=stunt)
    return _change_rules(viewer, change, "stunt_added", name=stunt.name)


def set_stunt_banned(viewer: Viewer, *, key: str, banned: int) -> Entry | None:
    change = partial(house_rule_changes.set_stunt_banned, key=key, banned=bool(banned))
    kind = "stunt_banned" if banned else "stunt_allowed"
    return _change_rules(viewer, change, kind, name=_name_in(viewer.rules.stunts, key))


def add_article(viewer: Viewer, *, design: Article) -> Entry | None:
    change = partial(house_rule_changes.add_article, article=design)
    return _change_rules(viewer, change, "kit_added", name=design.name)


def remove_article(viewer: Viewer, *, article: str) -> Entry | None:
    change = partial(house_rule_changes.remove_article, key=article)
    return _change_rules(
        viewer, change, "kit_removed", name=_name_in(viewer.rules.articles, article)
    )


def _name_in(catalogue: Mapping[str, Any], key: str) -> str:
    """A key that is unknown is refused or changes nothing, so it reaches no entry."""
    return catalogue[key].name if key in catalogue else key


def switch_option(viewer: Viewer, *, key: str, on: int) -> Entry | None:
    with changing(viewer) as record:
        old, new = viewer.rules, switching.switch_option(viewer.rules, key, bool(on))
        record.update(viewer.campaign, house_rules=new.model_dump(mode="json"))
        for member in () if on else everyone(viewer):
            if waived := _what_it_allowed(member.character.agent, key, old, new):
                record.update(member.posting, waivers=member.posting.waivers | waived)
        kind = "rules.option_on" if on else "rules.option_off"
        return record.write(kind, viewer.campaign, name=OPTIONS[key].name)


def _what_it_allowed(agent: Agent, key: str, old: HouseRules, new: HouseRules) -> dict[str, bool]:
    """Waivers, so that a commissioned agent keeps whatever was built under an option."""
    if not (agent.commissioned and key in agent.options):
        return {}
    fresh = added_or_worse(review(agent, old).problems, review(agent, new).problems)
    return dict.fromkeys(map(waiver_key, fresh), True)


def set_option_figure(viewer: Viewer, *, key: str, name: str, value: int) -> Entry | None:
    change = partial(switching.set_option_figure, key=key, name=name, value=value)
    return _change_rules(viewer, change, "option_tuned", name=_name_in(OPTIONS, key))
