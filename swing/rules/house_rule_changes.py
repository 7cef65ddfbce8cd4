"""Changing a table's house rules: its settings, its own skills, stunts and kit, and its bans."""

from typing import Any

from pydantic import ValidationError

from swing.rules.catalogue import book_skills, book_stunts
from swing.rules.hooks import Option, all_options
from swing.rules.house_rules import (
    MOST_EXTRAS,
    HouseArticle,
    HouseRules,
    HouseSkill,
    HouseStunt,
    OptionSetting,
)
from swing.rules.kit.articles import Article
from swing.rules.kit.catalogue import book_articles
from swing.rules.problems import Refusal
from swing.rules.stunts import no_such_stunt
from swing.rules.text import alike


def set_rule(rules: HouseRules, name: str, value: Any) -> HouseRules:
    try:
        return HouseRules.model_validate(dict(rules) | {name: value})
    except ValidationError as error:
        complaint = error.errors()[0]["msg"].removeprefix("Input ")
        raise Refusal(f"{name.replace('_', ' ').capitalize()} {complaint}.") from None


def _with_extra(
    extras: tuple[Any, ...], added: HouseSkill | HouseStunt | HouseArticle
) -> tuple[Any, ...]:
    """Adding a name that is already there rewrites it, which is how one is corrected."""
    by_key = {extra.key: extra for extra in extras} | {added.key: added}
    if len(by_key) > MOST_EXTRAS:
        raise Refusal(f"The house rules hold {MOST_EXTRAS} of these at most.")
    return tuple(by_key.values())


def add_skill(rules: HouseRules, name: str, summary: str) -> HouseRules:
    if any(alike(skill.name, name) for skill in book_skills().values()):
        raise Refusal(f"The book already has {name}. Choose another name.")
    return rules.but(
        extra_skills=_with_extra(rules.extra_skills, HouseSkill(name=name, summary=summary))
    )


def set_skill_withdrawn(rules: HouseRules, key: str, withdrawn: bool) -> HouseRules:
    for skill in rules.extra_skills:
        if skill.key == key:
            changed = skill.but(withdrawn=withdrawn)
            return rules.but(extra_skills=_with_extra(rules.extra_skills, changed))
    raise Refusal("Skill is not one that this campaign added.")


def add_stunt(rules: HouseRules, name: str, rule: str) -> HouseRules:
    if any(alike(stunt.name, name) for stunt in book_stunts().values()):
        raise Refusal(f"The book already has {name}. Choose another name.")
    return rules.but(extra_stunts=_with_extra(rules.extra_stunts, HouseStunt(name=name, rule=rule)))


def set_stunt_banned(rules: HouseRules, key: str, banned: bool) -> HouseRules:
    if key not in rules.stunts:
        raise Refusal(no_such_stunt(key, rules))
    others = set(rules.banned_stunts) - {key}
    return rules.but(banned_stunts=tuple(sorted(others | {key} if banned else others)))


def add_article(rules: HouseRules, article: Article) -> HouseRules:
    if any(alike(each.name, article.name) for each in book_articles().values()):
        raise Refusal(f"The book already has {article.name}. Choose another name.")
    return rules.but(extra_kit=_with_extra(rules.extra_kit, HouseArticle(article=article)))


def remove_article(rules: HouseRules, key: str) -> HouseRules:
    """An agent who has one keeps it."""
    return rules.but(extra_kit=tuple(each for each in rules.extra_kit if each.key != key))


def _option(key: str) -> Option[Any]:
    if key not in all_options():
        raise Refusal("That is not one of the optional rules.")
    return all_options()[key]


def _with_setting(rules: HouseRules, setting: OptionSetting) -> HouseRules:
    by_id = {each.id: each for each in rules.options} | {setting.id: setting}
    return rules.but(options=tuple(each for each in by_id.values() if each.is_on or each.figures))


def switch_option(rules: HouseRules, key: str, on: bool) -> HouseRules:
    return _with_setting(rules, rules.option_setting(_option(key).key).but(is_on=on))


def set_option_figure(rules: HouseRules, key: str, name: str, value: int) -> HouseRules:
    option, setting = _option(key), rules.option_setting(key)
    if name not in option.dials:
        raise Refusal(f"{option.name} has no such figure.")
    dial = option.dials[name]
    if value not in dial.span:
        raise Refusal(f"{dial.label} runs from {dial.span[0]} to {dial.span[-1]}.")
    others = {each: figure for each, figure in setting.figures.items() if each != name}
    changed = {} if value == dial.usual else {name: value}
    return _with_setting(rules, setting.but(figures=others | changed))


def with_every_option(rules: HouseRules) -> HouseRules:
    return rules.but(options=tuple(OptionSetting(id=key, is_on=True) for key in all_options()))
