import pytest
from playwright.sync_api import expect

from tests.forces import MOB, YARD, Fight, add
from tests.table import Table


@pytest.mark.slow
def test_the_damage_follows_what_the_mission_stands_as_and_keeps_what_was_typed(open_page):
    table = Table()
    Fight(table, add(table, YARD), mob := add(table, MOB))
    mission = table.add_mission()
    table.control.do("set_against", mission, organisation=mob)
    table.control.do("end_mission", mission, outcome="won")
    page = open_page(client=table.control.client)
    page.goto(table.url("mission_opposition", mission))
    stress, track = page.get_by_label("Stress", exact=True), page.get_by_label("Track", exact=True)
    expect(stress).to_have_value("2")

    track.select_option("social")
    page.get_by_label("It stands as").select_option(label="The defence of The Yard in week 1")
    expect(stress).to_have_value("0")

    stress.fill("5")
    page.get_by_label("Damage falls on").select_option(label="The Mob")
    expect(page.get_by_label("Skill damaged")).to_contain_text("Sway")
    expect(stress).to_have_value("5")
    expect(track).to_have_value("social")
