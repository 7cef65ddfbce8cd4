"""Changing the house rules. No sheet is touched: what falls out of line is listed instead."""

from collections.abc import Callable
from functools import partial
from typing import Any

from campaigns.core.access import Access, acting
from swing.journal.models import Entry
from swing.rules import extras
from swing.rules.house_rules import HouseRules
from swing.rules.kit.articles import Article


def _change_rules(access: Access, change: Callable[[HouseRules], HouseRules]) -> Entry | None:
    with acting(access) as record:
        record.update(access.campaign, house_rules=change(access.rules).model_dump(mode="json"))
        return record.write("rules.changed", access.campaign)


def set_rule(access: Access, name: str, value: Any) -> Entry | None:
    return _change_rules(access, partial(extras.set_rule, name=name, value=value))


def add_skill(access: Access, name: str, summary: str) -> Entry | None:
    return _change_rules(access, partial(extras.add_skill, name=name, summary=summary))


def set_skill_withdrawn(access: Access, key: str, withdrawn: int) -> Entry | None:
    change = partial(extras.set_skill_withdrawn, key=key, withdrawn=bool(withdrawn))
    return _change_rules(access, change)


def add_stunt(access: Access, name: str, rule: str) -> Entry | None:
    return _change_rules(access, partial(extras.add_stunt, name=name, rule=rule))


def set_stunt_banned(access: Access, key: str, banned: int) -> Entry | None:
    return _change_rules(access, partial(extras.set_stunt_banned, key=key, banned=bool(banned)))


def add_article(access: Access, article: Article) -> Entry | None:
    return _change_rules(access, partial(extras.add_article, article=article))


def remove_article(access: Access, key: str) -> Entry | None:
    return _change_rules(access, partial(extras.remove_article, key=key))


def switch_option(access: Access, key: str, on: int) -> Entry | None:
    return _change_rules(access, partial(extras.switch_option, key=key, on=bool(on)))


def set_option_figure(access: Access, key: str, name: str, value: int) -> Entry | None:
    change = partial(extras.set_option_figure, key=key, name=name, value=value)
    return _change_rules(access, change)
