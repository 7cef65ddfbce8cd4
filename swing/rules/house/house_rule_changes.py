"""Changing a table's house rules: its settings, its own skills, stunts and kit, and its bans."""

from typing import Any

from pydantic import ValidationError

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike
from swing.rules.catalogue.articles import Article
from swing.rules.catalogue.equipment import book_articles
from swing.rules.catalogue.skills_and_stunts import book_skills, book_stunts
from swing.rules.house.house_rules import (
    MOST_EXTRAS,
    HouseArticle,
    HouseRules,
    HouseSkill,
    HouseStunt,
    no_such_stunt,
)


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


def add_stunt(rules: HouseRules, stunt: HouseStunt) -> HouseRules:
    if any(alike(each.name, stunt.name) for each in book_stunts().values()):
        raise Refusal(f"The book already has {stunt.name}. Choose another name.")
    if stunt.does and stunt.does.skill not in ("", *rules.skills):
        raise Refusal("Choose its skill from the list.")
    return rules.but(extra_stunts=_with_extra(rules.extra_stunts, stunt))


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
