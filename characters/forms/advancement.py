"""The advancement page's forms."""

from typing import Any

from swing.rules.careers.amending import PARTS
from swing.web.fields import (
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TargetedNumberField,
)


class OrderForm(PageForm):
    reason = LineField("Reason", help_text="Optional. How did they come by it?")


class BuySkill(OrderForm):
    skill = TargetedNumberField("Skill", gives=("skill", "level"))


class ChangeAspect(OrderForm):
    slot = LineField("Aspect", required=True)
    text = LineField("It becomes", required=True)


class AddAspect(OrderForm):
    text = LineField("New aspect", required=True)


class BuyStunt(OrderForm):
    stunt = LineField("Stunt", required=True)
    choice = LineField("Choice")


class BuyOwnStunt(OrderForm):
    name = LineField("Name", required=True)
    rule = ProseField("Rule", required=True)


class BuyRefresh(OrderForm):
    pass


class TransferLevels(OrderForm):
    """Each `from-<skill>` that is sent says how many levels that skill gives."""

    skill = LineField("Skill", required=True)
    levels = LineField("Levels")

    def clean_levels(self) -> dict[str, Any]:
        levels = NumberField("Levels to move", required=False)
        given = {name: value for name, value in self.data.items() if name.startswith("from-")}
        return {
            name.removeprefix("from-"): levels.clean(value) or 0 for name, value in given.items()
        }


class Award(OrderForm):
    reason = LineField("Reason", required=True)
    points = NumberField("Points", help_text="Below 0 takes points back.")


class Amend(OrderForm):
    reason = LineField("Reason", required=True)
    part = OneOfField("Part", [(part, part) for part in PARTS])
    target = LineField("Target", required=True)
    value = LineField("Value")
