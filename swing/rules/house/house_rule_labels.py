"""What the house rules' settings are called, and each of their choices."""

from swing.rules.house.house_effects import patterns
from swing.rules.house.house_rules import HouseRules, HouseStunt

FIGURES = {
    "aspect_count": "Aspects",
    "skill_points": "Skill points",
    "highest_skill": "Highest skill",
    "stunt_count": "Stunts",
}
CHOICES = {
    "section_13": ("Section 13", {"False": "Does not exist", "True": "Open to agents"}),
    "consent": (
        "Superhuman or invented stunts, and superscience",
        {"ask": "Ask Control", "always": "Always allowed", "never": "Never allowed"},
    ),
    "social_stress_skill": (
        "Social stress comes from",
        {"social-standing": "Social Standing", "rapport": "Rapport"},
    ),
    "points_for": (
        "A session’s points go to",
        {"serving": "Every serving agent", "present": "Only those present"},
    ),
    "fate_refresh": (
        "FATE refreshes",
        {"mission": "When a mission ends", "session": "Each session"},
    ),
    "stress_recovery": ("Stress clears", {"scene": "When a scene ends", "day": "One point a day"}),
}


def effect_in_brief(stunt: HouseStunt, rules: HouseRules) -> str:
    """Such as "Adds to a roll · Rapport · 2 · when dancing · Once a scene"."""
    does, parts = stunt.does, []
    if does:
        amount = "" if does.amount is None else str(does.amount)
        parts = [patterns()[does.pattern].name, rules.skill_name(does.skill), amount, does.when]
    return " · ".join(filter(None, [*parts, *stunt.as_stocked.tags]))
