"""The Lisbon Double, with its place, its map and its henchman."""

from types import SimpleNamespace

from campaigns.exchange.mission_arriving import import_mission
from campaigns.missions.selectors.plots import plot_of
from swing.formats.mission_notes.reading import read_mission_note
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.opposition.minions import Henchman
from tests.campaigns.test_missions import picture
from tests.exchange.registry import take_in
from tests.forces import enlist
from tests.story import LISBON, open_file


def whole(table, mission):
    found = plot_of(table.control.viewer, mission)
    return found.with_scenes(found.whole)


def import_note(table, note):
    take_in(table.control.client, note.encode(), campaign=table.campaign.id)
    return table.campaign.missions.latest("created_at").id


def prepare(table, *, start=True):
    control = table.control
    docks = open_file(control, "The docks", "place", known=True)
    control.do("set_map", docks, picture=picture((1600, 900)))
    open_file(control, "The office", "place", known=True)
    for name, across in (("The office", 20), ("The tunnel", 60)):
        control.do("place_pin", docks, name=name, across=across, down=40)
    ripple = enlist(table, Henchman(name="Mr Ripple", quality=1))
    read = read_mission_note(LISBON, BY_THE_BOOK)
    mission = import_mission(control.viewer, read.mission, read.handouts, read.opposition).subject
    if start:
        control.do("start_mission", mission)
    written = whole(table, mission)
    act = written.acts[0]
    return SimpleNamespace(
        mission=mission,
        act=act.id,
        warehouse=act.scenes[0].id,
        hotel=act.scenes[1].id,
        ledger=act.clues[0].id,
        dockers=act.clues[1].id,
        handout=written.handouts[0][0],
        docks=docks,
        ripple=ripple,
    )
