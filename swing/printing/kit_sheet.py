"""An agent's kit, for the dossier's second page."""

from swing.printing.press import Data
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.lines import KitLine, kit_lines


def kit_data(agent: Agent, rules: HouseRules) -> Data:
    lines = kit_lines(agent, rules)
    return {
        "items": [_item(line) for line in lines if not line.is_plain],
        "sundries": [line.held.name for line in lines if line.is_plain],
    }


def _item(line: KitLine) -> Data:
    held = line.held
    based_on = [held.article.name] if held.name != held.article.name else []
    return {
        "name": held.name,
        "tags": based_on + line.tags + line.design_tags,
        "facts": [{"label": n.label, "value": n.value} for n in line.facts if not n.is_track],
        "traits": line.traits,
        "aspects": held.aspects,
        "summary": held.article.summary,
        "description": held.item.description,
        "advances": [
            {"name": each.name, "chosen": each.chosen, "rule": each.rule} for each in line.advances
        ],
        "tracks": [
            {"track": each.track.capitalize(), "circles": each.circles, "marked": each.marked}
            for each in line.tracks
        ],
        "slots": [{"name": each.name, "text": each.text} for each in line.slots],
    }
