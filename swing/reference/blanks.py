"""What fills each {blank} in the reference's topics, so that none of them repeats a figure."""

from swing.rules.agents import figures
from swing.rules.basics.text import counted
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import tables
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.ladder import rung, signed
from swing.rules.organisations.figures import ARENA_LEEWAY
from swing.rules.plots.plot import MOST_CLUE_STRESS

_FATE_REFRESHES = {"mission": "when a mission ends", "session": "as each session starts"}
_STRESS_CLEARS = {"scene": "when the scene ends", "day": "by one point a day"}
_EARNS_POINTS = {"serving": "Every serving agent", "present": "Each agent present"}


def blanks(rules: HouseRules) -> dict[str, object]:
    initiative = tables.book_tables().initiative
    return {
        "untrained": rung(0),
        "swing_shifts": tables.SHIFTS_FOR_A_SWING_DIE,
        "aspect_bonus": signed(tables.ASPECT_BONUS),
        "fate_bonus": tables.PLAIN_FATE_BONUS,
        "second_skill": tables.SECOND_SKILL_BONUS,
        "full_defence": signed(tables.FULL_DEFENCE_BONUS),
        "busy": signed(tables.BUSY_PENALTY),
        "taking_care": signed(tables.MOST_FOR_TAKING_CARE),
        "knock_out_stress": tables.KNOCK_OUT_STRESS,
        "escape": tables.ESCAPE_DISTANCE,
        "on_fire": tables.ON_FIRE_INTENSITY,
        "backup_difficulty": rung(tables.BACKUP_DIFFICULTY),
        "expert": rung(tables.EXPERT_QUALITY),
        "doctor": rung(tables.DOCTOR_QUALITY),
        "base_stress": figures.BASE_STRESS,
        "base_refresh": figures.BASE_REFRESH,
        "most_clue_stress": MOST_CLUE_STRESS,
        "arena_leeway": ARENA_LEEWAY,
        "initiative": ", ".join(
            f"{rules.skill_name(skill)} if {arena}" for arena, skill in initiative.items()
        ),
        "stress_skills": ", ".join(f"{rules.stress_skill(each).name} for {each}" for each in Track),
        "aspects": counted(rules.aspect_count, "aspect"),
        "skill_points": counted(rules.skill_points, "point"),
        "highest_skill": rung(rules.highest_skill),
        "stunts": counted(rules.stunt_count, "stunt"),
        "when_fate_refreshes": _FATE_REFRESHES[rules.fate_refresh],
        "when_stress_clears": _STRESS_CLEARS[rules.stress_recovery],
        "who_earns_points": _EARNS_POINTS[rules.points_for],
    }
