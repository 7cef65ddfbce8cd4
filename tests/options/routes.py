r"""A small map to run chases over. Each name holds its id, so that a leak is easy to find.

       a1 --- b1 (dead end)
       |  \
       a2 --- b2 --- c2 (dead end)
       |      |
       a3 --- b3 (destination)
"""

from functools import partial

from campaigns.sessions.actions.at_table import make_and_store, stage_for_a_move
from swing.rules.options.chase_routes.base import with_routes
from swing.rules.options.chase_routes.maps import Junction, Map, Risk, Stretch
from swing.web.viewer import changing


def _junction(spot):
    return Junction(id=spot, name=f"Place-{spot}", column="abc".index(spot[0]), row=int(spot[1]))


def _stretch(name, ends, sight, risk=None):
    return Stretch(id=f"by-{name}", name=f"Way-{name}", ends=ends.split(), sight=sight, risk=risk)


SMALL_MAP = Map(
    setting="streets",
    junctions=tuple(map(_junction, ["a1", "b1", "a2", "b2", "c2", "a3", "b3"])),
    stretches=(
        _stretch("dark", "a1 a2", 1, Risk(kind="hazard", name="Loose-geese", difficulty=2)),
        _stretch("blind", "a1 b1", 7),
        _stretch("quick", "a1 b2", 7, Risk(kind="shortcut", difficulty=3)),
        _stretch("cross", "a2 b2", 7),
        _stretch("spur", "b2 c2", 7),
        _stretch("long", "a2 a3", 7),
        _stretch("home", "b2 b3", 7),
        _stretch("last", "a3 b3", 1),
    ),
    start="a1",
    destination="b3",
)


def put_on_small_map(table, quarry, pursuer):
    """Starts a chase at a distance of 3."""
    table.switch_on("chase_routes")
    viewer = table.control.viewer
    with changing(viewer) as record:
        make_and_store(
            viewer, record, stage_for_a_move(viewer), partial(with_routes, map=SMALL_MAP)
        )
        record.write("table.chase_routes.generate", viewer.table)
    table.control.play("start_chase", quarry=quarry, pursuer=pursuer, number=3)
    table.control.play("chase_routes.join_map")
