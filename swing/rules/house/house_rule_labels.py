"""What the house rules' settings are called, and each of their choices."""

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
