"""The Kit step and the workshop, through their pages."""

from swing.rules.catalogue.equipment import book_articles
from swing.rules.kit.wear import wear_of


def test_a_new_item_does_not_inherit_the_harm_of_one_that_was_undone(draft):
    drawn = draft.change("kit", item="limo:1")
    draft.post("item_stress", "limo-1", stress="physical:3")
    draft.post("undo", entry=drawn)
    assert draft.agent.kit == ()

    draft.change("kit", item="limo:1")
    assert draft.agent.condition.wear == {}


def test_a_new_slot_does_not_inherit_the_harm_of_one_that_was_undone(draft):
    def add_a_slot():
        fitted = draft.post("fit_advance", "limo-1", advance="unstoppable:1")
        chosen = draft.post("workshop", "limo-1", **{"unstoppable-1": "minor"})
        return [each.context["notice"]["undo"].number for each in (chosen, fitted)]

    draft.change("kit", item="limo:1")
    entries = add_a_slot()
    draft.post("item_consequences", "limo-1", **{"unstoppable-1": "Flat tyre"})
    for entry in entries:
        draft.post("undo", entry=entry)
    assert draft.agent.kit[0].advances == ()

    add_a_slot()
    assert wear_of(draft.agent, "limo-1").consequences == {}


def test_an_invisible_line_is_no_aspect(draft):
    draft.post("design_item", name="Hat", kind="sundry", aspects="Rakish\n\N{ZERO WIDTH SPACE}")
    assert draft.agent.kit[0].design.aspects == ("Rakish",)


def test_a_stunt_holds_its_item_to_its_kind(draft):
    draft.post("drop_stunt", stunt=draft.agent.stunts[0].id)
    draft.post("stunts", stunt="custom-vehicle:1")
    draft.post("design_item", name="Trike", kind="vehicle", stunt="custom-vehicle")
    refused = draft.post("redesign_item", "own-1", name="Trike", kind="weapon")
    assert "is for a vehicle" in refused.context["notice"]["refusal"]


def test_adding_without_javascript_keeps_the_search_and_the_shelf(draft):
    stores = f"{draft.url('kit')}?shelf=vehicles&q=sports+car"
    added = draft.client.post(draft.url("kit"), {"item": "limo:1"}, headers={"Referer": stores})
    assert added.url == f"{stores}#stores"


def test_a_vehicle_left_at_the_defaults_is_a_family_car(draft):
    draft.post("design_item", name="Trike", kind="vehicle")
    trike, car = draft.agent.kit[0].design, book_articles()["family-car"]
    assert (trike.figures, trike.slots) == (car.figures, car.slots)

    draft.post("redesign_item", "own-1", name="Trike", kind="vehicle", slots="None")
    assert draft.agent.kit[0].design.slots == ()
    assert draft.get("workshop", "own-1").context["design"]["slots"].value() == "none"


def test_a_companions_specification_gives_its_stress(draft):
    draft.post("kit", item="lieutenant:1")
    facts = draft.get("workshop", "lieutenant-1").context["line"].facts
    assert {fact.label: fact.value for fact in facts}["Stress"] == "2"
