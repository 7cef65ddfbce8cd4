"""What the console and a phone say, and offer, at each moment."""

import pytest

from swing.rules.mechanics.odds import Dice
from tests.desk import post_as_htmx
from tests.prepared import prepare
from tests.story import add_thread


@pytest.fixture
def plan(table):
    prepared = prepare(table)
    table.control.do("stage_scene", prepared.mission, prepared.warehouse)
    return prepared


def throw(table, person, white, red):
    table.control.play("type_dice", event=table.event, actor=person.agent_id, white=white, red=red)


def earn_the_ledger(table, plan):
    table.control.do("call_for_clue", plan.mission, plan.ledger, actors=table.owner.agent_id)
    throw(table, table.owner, 6, 1)
    table.control.play("settle_now", event=table.event)
    return table.event


def test_an_earned_clue_waits_however_many_rolls_follow(table, plan):
    control, roll = table.control, earn_the_ledger(table, plan)
    for _ in range(11):
        control.play("call_for_roll", actors=table.owner.agent_id, skill="art", against=1)
        control.play("withdraw", event=table.event)

    assert roll not in {each.id for each in table.stage.top.events}
    assert "Mark “The night ledger” found" in control.get("table").text
    control.do("mark_found", event=roll)
    assert table.mission(plan.mission).acts[0].filled == 2
    assert not table.stage.top.unmarked


def test_control_can_pass_over_an_earned_clue(table, plan):
    table.control.play("pass_over_clue", event=earn_the_ledger(table, plan))
    assert not table.control.get("table").context["earned"]


def test_take_back_goes_on_working_after_a_clue_is_marked(table, plan):
    control, roll = table.control, earn_the_ledger(table, plan)
    control.do("mark_found", event=roll)
    for _ in range(2):
        control.do("undo", entry=control.get("table").context["last_step"]["number"])

    assert table.mission(plan.mission).acts[0].filled == 0
    assert [each.id for each in table.stage.open_events] == [roll]


def test_attack_is_not_aimed_at_a_teammate_when_the_last_foe_falls(table, plan):
    foe = table.stage.scene.cast[0].id
    table.control.play("start_conflict", arena="physical")
    assert table.owner.get("table").context["actor"]["attack"]["target"] == foe

    table.control.play("set_unconscious", actor=foe, on=1)
    attack = table.owner.get("table").context["actor"]["attack"]
    assert (attack["target"], attack["targets"][0]) == ("", ("", "Choose a target"))


def title_of_the_roll(table):
    return table.owner.get("table").context["open_cards"][-1].title


def test_goons_are_plural_and_a_car_is_not_its_driver(table):
    control, agent = table.control, table.owner.agent_id
    control.play("improvise_foe", text="Goons", quality=1, number=3, weapon="hand-gun")
    goons = table.stage.scene.cast[0].id
    chase = {"quarry": agent, "pursuer": goons, "number": 1}
    vehicles = control.get("table", panel="chase").context["tools"]["vehicles"]
    car = next(key for key, name in vehicles if "Sports Car" in name)
    control.play("start_chase", **chase, quarrys_vehicle=car)
    means = control.get("table", **{"as": goons}).context["actor"]["attack"]["favourite"]

    control.play("attack", actor=goons, target=agent, means=means)
    assert title_of_the_roll(table) == "Goons attack Ines Calloway"
    control.play("withdraw", event=table.event)
    control.play("attack", actor=goons, target="quarry", means=means)
    assert title_of_the_roll(table) == "Goons attack the quarry’s Sports Car"


def test_starting_the_fight_leaves_the_chases_panel(table):
    control = table.control
    control.play("improvise_foe", text="Otto", quality=1, number=1)
    control.play(
        "start_chase", quarry=table.stage.scene.cast[0].id, pursuer=table.owner.agent_id, number=1
    )
    control.play("set_distance", number=0)
    on_the_panel = f"{table.url('table')}?panel=chase"
    answer = post_as_htmx(
        control.client, table.url("make_move"), {"move": "come_to_blows"}, on_the_panel
    )
    assert answer["HX-Redirect"] == table.url("table")


def test_a_roll_explains_itself_and_offers_the_best_ways_first(table):
    owner = table.owner
    table.control.play("call_for_roll", actors=owner.agent_id, skill="drive", against=3)
    throw(table, owner, 1, 5)
    page = owner.get("table")
    [side] = page.context["open_cards"][0].sides

    assert "White die, less red die, plus your skill" in page.text
    assert (side.dice, side.bonus, side.total) == ((("white", 1), ("red", 5)), 1, -3)
    assert [(way.move, way.chance) for way in side.choices["best_ways"]] == [("reroll", "28%")]


@pytest.mark.parametrize(
    ("blue", "colours"),
    [(6, ["blue", "red", "white"]), (1, ["white", "blue", "red"]), (3, ["white", "red", "blue"])],
)
def test_the_sum_shows_which_die_a_swing_die_replaces(blue, colours):
    dice = Dice(white=3, red=3)
    (_, plus), (_, minus), _ = counted = dice.counted(blue)
    assert [colour for colour, _ in counted] == colours
    assert plus - minus == dice.total_with(blue)


def test_whatever_waits_for_a_player_shows_on_any_page(table):
    control, owner = table.control, table.owner

    def waiting():
        pages = (owner.get("files"), owner.get("agents:sheet", owner.agent_id))
        [word] = {tuple(page.context["word_from_the_table"]().waiting) for page in pages}
        assert all(line in page.text for line in word for page in pages)
        assert "word__waiting" not in table.teammate.get("files").text
        return word

    control.play("roll", actor=owner.agent_id, skill="art", secret=1)
    assert waiting() == ()
    control.play("call_for_roll", actors=owner.agent_id, skill="drive", against=1)
    assert waiting() == ("Roll Drive",)
    control.play("withdraw", event=table.event)
    control.play("deal_stress", target=owner.agent_id, track="physical", number=1)
    assert waiting() == ("A hit on Ines Calloway",)


def test_tapping_a_skill_on_the_sheet_rolls_it_at_the_table(table):
    owner = table.owner
    assert table.url("make_move") in owner.get("agents:sheet", owner.agent_id).text
    assert table.url("make_move") not in table.teammate.get("agents:sheet", owner.agent_id).text
    tapped = {"move": "roll", "actor": owner.agent_id, "skill": "art", "from-a-sheet": 1}
    page = owner.client.post(table.url("make_move"), tapped, follow=True)
    assert [card.sides[0].skill for card in page.context["open_cards"]] == ["Art"]


def test_a_thread_is_offered_as_a_compel_without_its_secrets(table):
    thread = add_thread(table.control, "A debt to [[Sir Miles|the stranger]] %%who is Otto%%")
    assert f"panel=compel&amp;thread={thread}" in table.control.get("table").text
    panel = table.control.get("table", panel="compel", thread=thread)
    assert panel.context["trouble"] == "A debt to the stranger"


def test_each_person_has_their_few_places(table):
    def places(person):
        return [place.name for place in person.get("front").context["campaigns_places"]]

    assert places(table.control) == ["HQ", "Missions", "Files", "Team", "Sessions", "Table"]
    assert places(table.owner)[:4] == ["HQ", "My agent", "Table", "Files"]
    assert table.owner.get("my_agent").url == table.url("agents:sheet", table.owner.agent_id)
    for route, place in (("map", "Missions"), ("wars", "Files"), ("threads", "Files")):
        assert f'aria-current="true">{place}</a>' in table.control.get(route).text


def test_fate_is_not_pressed_on_someone_who_has_won(table):
    table.control.play("call_for_roll", actors=table.owner.agent_id, skill="drive", against=3)
    throw(table, table.owner, 6, 1)
    [side] = table.owner.get("table").context["open_cards"][0].sides
    assert not side.choices["best_ways"]
    assert "boost" in [way.move for way in side.choices["other_ways"]]
