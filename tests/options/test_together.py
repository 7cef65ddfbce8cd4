"""What every optional rule must bear, and where two of them meet."""

from uuid import uuid4

import pytest

from campaigns.exchange.campaign_file.new_ids import NewIds
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options import FLOURISHES
from swing.rules.options.flourishes import spending
from swing.rules.options.flourishes.menus import MOST_ON_A_MENU, MenuKind
from swing.rules.options.switching import with_every_option
from tests.options.test_infiltration import Raid
from tests.rules.table.game import as_player
from tests.table import Table


@pytest.fixture
def raid():
    return Raid(with_every_option(BY_THE_BOOK))


@pytest.mark.django_db
def test_an_undo_cannot_take_a_state_past_its_limits():
    table = Table()
    control = table.control
    table.switch_on("flourishes")
    full = "\n".join(f"1 | Trick {number}: Neat." for number in range(MOST_ON_A_MENU))
    control.play("flourishes.paste", menu="melee", text=full, replaces="on")
    first = FLOURISHES.state_in(table.stage.top).menu(MenuKind.MELEE)[0]
    removal = control.play("flourishes.remove", menu="melee", flourish=first.id)
    addition = control.play("flourishes.write", menu="melee", name="Bow", cost="1")

    assert "a list past its limit" in control.post("undo", entry=removal).text
    assert table.owner.get("table").status_code == 200
    control.do("undo", entry=addition)
    control.do("undo", entry=removal)


def test_guards_neither_act_nor_are_left_behind_while_a_hit_on_them_is_held(raid):
    raid.make("set_cover", actor="ann", cover="exposed")
    raid.take_down(4)
    for move, arguments in (("control_acts", {}), ("enter", {"area": raid.hall})):
        with pytest.raises(Refusal, match="A hit on Sentries is still open"):
            raid.make(move, **arguments)
    raid.take_hit()
    raid.make("control_acts")
    assert raid.inside.threat == 2
    assert not any(each.is_open for each in raid.stage.top.events)


def test_an_ordinary_attack_is_the_agents_action_from_the_moment_it_is_rolled(raid):
    raid.do("attack", actor="ann", target=raid.squad, means="bare")
    with pytest.raises(Refusal, match="has a roll on the table"):
        raid.make("creep", as_player("ann"), actor="ann", target=raid.safe, skill="stealth")
    with pytest.raises(Refusal, match="Ann is still rolling"):
        raid.make("control_acts")


def test_importing_leaves_alone_an_id_in_a_name_that_an_option_has_quoted(raid):
    name = f"Agent {uuid4()}"
    raid.stage = raid.stage.with_sheet("ann", lambda sheet: sheet.but(name=name))
    raid.take_down(4)
    ledger = FLOURISHES.state_in(raid.stage.top)
    spare = ledger.spares[0]
    plain = next(each for each in ledger.menu(spare.menu) if each.effect in ("none", "prepare"))
    order = spending.order_for(raid.stage, spare.id, plain.id, plain.cost.least)
    raid.apply(spending.buy, order=order, target="")
    assert raid.hit.held_for == name
    assert NewIds().throughout(raid.stage.top) == raid.stage.top.model_dump(mode="json")
