"""Switching an optional rule on or off, and setting its figures."""

from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules, OptionSetting
from swing.rules.house.options import Option
from swing.rules.options import OPTIONS


def _option(key: str) -> Option:
    if key not in OPTIONS:
        raise Refusal("That is not one of the optional rules.")
    return OPTIONS[key]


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
    return rules.but(options=tuple(OptionSetting(id=key, is_on=True) for key in OPTIONS))
