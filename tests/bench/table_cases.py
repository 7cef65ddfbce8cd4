"""The live table in the thick of a fight."""

from functools import partial
from itertools import count

from swing.web.folding_tags import FOLDED
from tests.bench.measuring import Case
from tests.bench.requests import undo_the_latest
from tests.desk import post_as_htmx


def start_a_fight(table):
    control, agent = table.control, table.owner.agent_id
    control.play("set_zones", text="Quay, Deck, Hold")
    for aspect, hidden in (("Fog", 0), ("Slippery planks", 0), ("Loose cargo", 1)):
        control.play("add_aspect", text=aspect, hidden=hidden)
    control.play("improvise_foe", text="Deckhands", quality=1, number=30, weapon="club")
    control.play("improvise_foe", text="The mate", quality=4, number=1, weapon="hand-gun")
    control.play("start_conflict", arena="physical")
    for _ in range(10):
        table.owner.play("roll", actor=agent, skill="stealth", against=8)
        control.play("settle_now", event=table.event)
    return [member.id for member in table.stage.scene.cast]


def table_cases(table):
    control, player, agent = table.control, table.owner, table.owner.agent_id
    goons, mate = start_a_fight(table)
    undo, numbers, latest = partial(undo_the_latest, table), count(1), {}

    yield Case("table: console", "page", partial(control.get, "table"))
    yield Case("table: cast panel", "page", partial(control.get, "table", panel="cast"))
    yield Case("table: phone", "page", partial(player.get, "table"))
    yield Case("table: display", "page", partial(player.get, "display"))

    def make_move(person, move, **data):
        """With every fold shut, as they mostly are."""
        url, page = table.url("make_move"), table.url("table")
        return post_as_htmx(person.client, url, {"move": move, **data}, page, {FOLDED: "true"})

    roll = partial(make_move, player, "roll", actor=agent, skill="stealth", against=2)
    yield Case("roll a skill", "edit", roll, tidy=undo)
    attack = partial(make_move, control, "attack", actor=mate, target=agent, means="hand-gun")
    yield Case("attack from the console", "edit", attack, tidy=undo)

    def case(name, opening, move, **data):
        """Each round's figures differ, so that no cache of cards can flatter it."""

        def prepare():
            latest["from"] = control.latest_entry
            opening(next(numbers) % 20 + 10)
            latest["event"] = table.event

        def rewind():
            for entry in range(control.latest_entry, latest["from"], -1):
                control.do("undo", entry=entry)

        def request():
            return make_move(player, move, event=latest["event"], actor=agent, **data)

        return Case(name, "edit", request, prepare, rewind)

    def punch(modifier):
        player.play("attack", actor=agent, target=goons, means="bare")
        control.play("set_modifier", event=table.event, actor=agent, number=modifier)

    def hit(damage):
        control.play("deal_stress", target=agent, track="physical", number=damage)

    yield case("spend FATE on a roll", punch, "spend_fate")
    yield case("accept an attack", punch, "accept")
    yield case("take a hit", hit, "take_hit")
