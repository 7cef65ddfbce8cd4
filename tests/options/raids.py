"""Facilities in a campaign, laid out through the real moves."""

from swing.rules.options.infiltration import INFILTRATION

AREA = {"notes": "", "threat": 2, "guards": "Sentries", "count": 2, "quality": 1, "weapon": ""}


def state_of(table):
    return INFILTRATION.state_in(table.stage.top)


def lay_out(table, name, *areas, **changes):
    play = table.control.play
    play("infiltration.add_facility", text=name)
    facility = state_of(table).facilities[-1].id
    for text in areas:
        play("infiltration.add_area", facility=facility, text=text)
        area = state_of(table).facilities[-1].areas[-1].id
        play("infiltration.alter_area", area=area, text=text, **AREA | changes)
    return state_of(table).facilities[-1]


def add_safe(table, area_id, clue=""):
    table.control.play("infiltration.add_target", area=area_id, text="Safe")
    areas = (area for facility in state_of(table).facilities for area in facility.areas)
    safe = next(each for each in areas if each.id == area_id).targets[-1].id
    if clue:
        table.control.do("options:link_target", table.campaign.id, target=safe, clue=clue)
    return safe
