from functools import partial
from itertools import count

from characters.actions import equipping
from tests.bench.measuring import Case
from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines

CAR = "sports-car-1"
KIT = [
    {"item": "Sword", "stunts": ["Personal Gadget"], "advances": ["Hidden", "Working"]},
    {"item": "Sports Car", "stunts": ["Prototype Vehicle"], "advances": ["Tough", "Ejector Seat"]},
    "Light Armour",
    "Camera",
]


def kit_cases():
    stunts = ["Personal Gadget", "Prototype Vehicle", "Hush", "Fast"]
    desk = Desk(UserFactory(), ines(stunts=stunts, kit=KIT).but(commissioned=True))
    desk.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    desk.post("standard_issue", handgun="hand-gun")

    def directly(action, **arguments):
        return partial(action, desk.viewer, **arguments)

    yield Case("builder: kit", "page", partial(desk.get, "kit"))
    yield Case("workshop", "page", partial(desk.get, "workshop", CAR))
    yield Case("sheet with kit", "page", partial(desk.get, "sheet"))
    draw = partial(desk.post, "kit", item="knife:1")
    yield Case("draw an item", "edit", draw, directly(equipping.remove_item, item="knife-1"))
    fit = partial(desk.post, "fit_advance", CAR, advance="armoured:1")
    yield Case(
        "fit an advance", "edit", fit, directly(equipping.unfit, item_id=CAR, advance="armoured-1")
    )
    dent = partial(desk.post, "item_stress", CAR, stress="physical:2")
    yield Case("mark a vehicle's stress", "edit", dent, directly(equipping.repair, item_id=CAR))
    yield Case("agent PDF with kit", "pdf", partial(desk.get, "pdf"), _new_dent(desk))


def _new_dent(desk):
    numbers = count()
    write = partial(equipping.write_consequence, item_id=CAR, field="slot-1")
    return lambda: write(desk.viewer, value=f"Dent {next(numbers)}")
