"""Spending spare shifts, by the rules and through the pages."""

import pytest

from campaigns.core.viewer import Viewer
from campaigns.options.flourishes.flourish_moves import MOVES
from campaigns.sessions.table.staging import stage_of
from swing.reference.chapters.options import options
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules, OptionSetting
from swing.rules.options.flourishes import FLOURISHES, spending
from swing.rules.options.flourishes.menus import MenuKind
from swing.rules.options.flourishes.spares import is_live
from swing.rules.options.switching import switch_option
from swing.rules.plots import plot
from swing.rules.table.conflicts.turns import initiative
from tests.desk import post_as_htmx
from tests.exchange.registry import exported, take_in
from tests.options.test_infiltration import Raid
from tests.rules.table.game import CONTROL, Game, agent, as_player

ON = HouseRules(options=(OptionSetting(id="flourishes", is_on=True),))
INES = as_player("ines")


class Showy(Game):
    def __init__(self, rules=ON):
        super().__init__(rules, ines=agent("Ines"), osei=agent("Osei"))

    @property
    def ledger(self):
        return FLOURISHES.state_in(self.stage.top)

    @property
    def spares(self):
        return [each for each in self.ledger.spares if is_live(self.stage, each)]

    def succeed(self, skill, shifts, actor="ines", **more):
        self.do("roll", actor=actor, skill=skill, against=0, **more)
        self.by(shifts)

    def by(self, shifts):
        """Settles the latest roll with that many."""
        self.throw(*(0 for _ in self.roll.attempts))
        self.on_roll("set_modifier", self.roll.acting.id, number=shifts - self.roll.shifts)
        self.settle()

    def strike(self, target, shifts, actor="ines", means="bare"):
        self.do("attack", actor=actor, target=target, means=means)
        self.by(shifts)

    def buy(self, flourish, shifts, target="", participant=CONTROL):
        def purchase(stage):
            order = spending.order_for(stage, self.ledger.spares[-1].id, flourish, shifts)
            return spending.buy(stage, order, target)

        self.apply(purchase, participant)

    def on_spare(self, move, **arguments):
        self.apply(MOVES[f"flourishes.{move}"].rule, event=self.spares[-1].id, **arguments)


@pytest.fixture
def game():
    return Showy()


@pytest.mark.parametrize(
    ("skill", "menu"),
    [
        *(("fists", "melee"), ("pilot", "vehicles"), ("athletics", "exploration")),
        *(("stealth", "infiltration"), ("science", "investigation"), ("rapport", "attitude")),
        *(("contacts", "reputation"), ("deceit", "social")),
    ],
)
def test_the_menu_fits_the_skill(game, skill, menu):
    game.succeed(skill, 2)
    assert [(each.menu, each.left) for each in game.spares] == [(menu, 2)]


def test_the_menu_fits_the_scene_and_control_can_choose_another(game):
    game.do("start_conflict", arena="physical")
    game.succeed("athletics", 2)
    assert game.spares[0].menu is MenuKind.MELEE
    game.strike(game.foe("Quill", 1), 2, means="deceit")
    assert game.spares[0].menu is MenuKind.REPUTATION

    game.on_spare("choose_menu", menu="social")
    game.buy("all-eyes-on-me", 2)
    assert game.ledger.purchases[0].name == "All Eyes on Me"


def test_shifts_that_are_missing_secret_or_spoken_for_are_not_spare(game):
    game.succeed("stealth", 0)
    game.succeed("stealth", -2)
    game.succeed("stealth", 3, secret=True)
    game.do("search", actor="osei", skill="empathy", against=0)
    game.by(3)
    runners = {"quarry": "ines", "pursuer": game.foe("Quill", 1)}
    game.do("start_chase", **runners, quarrys_vehicle="sports-car", pursuers_vehicle="", number=2)
    game.do("roll_step")
    game.by(2)
    assert game.stage.top.options == {}

    game.do("roll_step", text="A handbrake turn", difficulty=1)
    game.by(2)
    assert game.spares[0].menu is MenuKind.VEHICLES


def test_control_sets_how_many_shifts_open_a_menu():
    setting = OptionSetting(id="flourishes", is_on=True, figures={"shifts_to_flourish": 3})
    game = Showy(HouseRules(options=(setting,)))
    game.strike(game.foe("Thugs", 1, 9), 2)
    assert not game.spares
    assert not game.hit.is_open


def test_costs_are_fixed_a_range_or_open_ended(game):
    game.succeed("athletics", 12)
    for flourish, shifts in (("just-the-thing", 1), ("just-the-thing", 3)):
        with pytest.raises(Refusal, match="costs 2, and this roll has 12 spare shifts"):
            game.buy(flourish, shifts)
    with pytest.raises(Refusal, match="costs 1–3"):
        game.buy("follow-my-footsteps", 4, "osei")
    game.buy("just-the-thing", 2)
    with pytest.raises(Refusal, match="only once"):
        game.buy("just-the-thing", 2)
    game.buy("follow-my-footsteps", 3, "osei")
    with pytest.raises(Refusal, match=r"costs 1\+, and this roll has 7"):
        game.buy("the-lie-of-the-land", 8)
    game.buy("the-lie-of-the-land", 7)
    assert not game.spares


def test_spare_shifts_last_until_their_owners_next_roll_or_the_scenes_end(game):
    game.succeed("stealth", 3, actor=game.foe("Quill", 1))
    game.succeed("stealth", 3)
    game.succeed("stealth", 2, actor="osei")
    assert [each.actor for each in game.spares] == ["ines", "osei"]
    with pytest.raises(Refusal, match="not yours"):
        game.buy("kid-gloves", 1, participant=INES)
    game.buy("left-on-the-latch", 1, "ines")
    game.succeed("stealth", -1, actor="osei")
    assert [each.actor for each in game.spares] == ["ines"]
    game.do("end_scene")
    assert game.ledger == FLOURISHES.state()


def test_a_bonus_goes_on_an_allys_next_open_roll_alone(game):
    def bonus_on_a_roll(**more):
        game.do("roll", actor="osei", skill="art", against=0, **more)
        return game.roll.acting.bonus

    foe = game.foe("Quill", 1)
    game.succeed("stealth", 3)
    for no_ally in ("ines", foe, ""):
        with pytest.raises(Refusal, match="Choose an ally"):
            game.buy("left-on-the-latch", 2, no_ally)
    game.buy("left-on-the-latch", 2, "osei")

    assert bonus_on_a_roll(secret=True) == 0
    assert bonus_on_a_roll() == 2
    game.do("withdraw", event=game.roll.id)
    assert bonus_on_a_roll() == 2
    first = game.roll.id
    assert bonus_on_a_roll() == 0
    game.do("settle_now", event=first)
    assert bonus_on_a_roll() == 0
    assert game.ledger.modifiers == ()


def test_a_penalty_goes_on_a_defence_too(game):
    foe = game.foe("Quill", 3)
    game.succeed("fists", 2)
    game.buy("jacket-over-the-head", 2, foe)
    game.do("attack", actor="osei", target=foe, means="bare")
    assert ("Jacket Over the Head", -2) in [(n.source, n.amount) for n in game.roll.defence.terms]


def test_initiative_moves_only_in_a_conflict(game):
    game.succeed("fists", 3)
    with pytest.raises(Refusal, match="needs a conflict"):
        game.buy("beat-them-to-it", 2)
    foe = game.foe("Quill", 3)
    game.do("start_conflict", arena="physical")
    before = initiative(game.stage, game[foe])
    game.buy("beat-them-to-it", 2)
    game.on_spare("choose_menu", menu="attitude")
    game.buy("cat-got-your-tongue", 1, foe)
    assert [initiative(game.stage, game[each]) for each in ("ines", foe)] == [2, before - 1]


class ShowyRaid(Raid):
    ledger, buy = Showy.ledger, Showy.buy

    def __init__(self):
        super().__init__(switch_option(ON, "infiltration", True))


def test_threat_is_lowered_only_where_another_option_has_one(game):
    game.succeed("stealth", 5)
    with pytest.raises(Refusal, match="needs a Threat"):
        game.buy("only-the-cat", 2)

    raid = ShowyRaid()
    raid.position("creep", 5, "deceit", target=raid.safe)
    raid.buy("only-the-cat", 3)
    assert raid.inside.threat == 2 - 1


def test_a_held_hit_that_fells_the_last_guard_leaves_nobody_exposed():
    raid = ShowyRaid()
    raid.take_down(5)
    raid.buy("mind-the-furniture", 1)
    raid.apply(spending.finish, event=raid.roll.id, actor="ann")
    assert (raid.inside.watchers, raid.ann.cover, raid.ann.has_acted) == ([], "hidden", False)


@pytest.mark.parametrize("number", [1, 9], ids=["henchman", "goons"])
def test_shifts_spent_do_no_damage_to_a_minion(game, number):
    foe = game.foe("Thugs", 5, number)
    game.strike(foe, 3)
    whole = game.hit.damage
    assert game[foe].marked("physical") == 0
    game.buy("jacket-over-the-head", 2, foe, participant=INES)
    game.on_spare("finish", actor="ines")
    assert not game.hit.is_open
    assert game[foe].marked("physical") == whole - 2


def test_a_hit_lands_when_its_shifts_run_out_or_the_attacker_rolls_again(game):
    foe = game.foe("Thugs", 1, 9)
    game.strike(foe, 3)
    game.buy("ill-take-that", 3)
    assert not game.hit.is_open
    assert game[foe].marked("physical") == 0
    game.strike(foe, 2)
    game.succeed("art", -1)
    assert game[foe].marked("physical") == 2


def test_a_hit_that_has_been_taken_leaves_nothing_to_spend(game):
    game.strike(game.foe("Thugs", 1, 9), 3)
    game.take_hit()
    with pytest.raises(Refusal, match="have gone"):
        game.buy("mind-the-furniture", 1)


def test_the_opposition_flourishes_while_its_victim_chooses(game):
    game.strike("ines", 3, actor=game.foe("Quill", 1))
    assert not game.hit.held_for
    game.buy("ill-take-that", 3)
    assert (game.hit.is_open, game.hit.damage) == (True, 0)


def test_the_reference_lists_five_for_each_menu():
    entries = {each.key: each for each in options(ON)}
    assert entries["flourishes"].name == "Flourishes"
    assert [len(entries[f"flourishes-{kind}"].table.rows) for kind in MenuKind] == [5] * 8


# The pages


def succeed(table, shifts, move="roll", **data):
    """The owner's agent does. It gives the roll's id."""
    actor = table.owner.agent_id
    table.owner.play(move, actor=actor, **data)
    roll = table.stage.top.events[-1]
    table.control.play("set_modifier", event=roll.id, actor=actor, number=shifts - roll.shifts)
    table.owner.play("accept", event=roll.id, actor=actor)
    return roll.id


def buy(person, event, flourish, number, **data):
    table = person.table
    url = table.url("options:buy_flourish", table.campaign.id)
    data |= {"event": event, "flourish": flourish, "number": number}
    return post_as_htmx(person.client, url, data, table.url("table"))


@pytest.fixture
def table(table):
    table.switch_on("flourishes")
    return table


def test_only_its_player_sees_a_menu_and_everyone_sees_what_was_bought(table):
    owner, teammate = table.owner, table.teammate
    event = succeed(table, 3, skill="stealth", against=0)
    page = owner.get("table").text
    assert "Spend 1 on Kid Gloves" in page
    assert "Only the Cat" not in page
    assert "Kid Gloves" not in teammate.get("table").text + table.control.get("display").text
    assert buy(teammate, event, "kid-gloves", 1).status_code == 422
    assert buy(table.outsider, event, "kid-gloves", 1).status_code == 404
    assert owner.move("flourishes.choose_menu", event=event, menu="melee").status_code == 403
    assert owner.move("flourishes.set_spare", event=event, number=9).status_code == 403

    for _ in range(2):
        bought = buy(owner, event, "left-on-the-latch", 2, target=teammate.agent_id, receipt="once")
        assert "1 spare shift<" in bought.text
    for page in (teammate.get("table"), teammate.get("display")):
        assert "+2 to Osei Boateng’s next roll" in page.text
    owner.do("undo", entry=owner.latest_entry)
    assert "Left on the Latch" not in teammate.get("table").text


def test_plot_stress_is_marked_and_undone_with_the_purchase(table):
    event = succeed(table, 3, skill="science", against=0)
    assert "needs a running mission" in buy(table.owner, event, "the-penny-drops", 3).text
    mission = table.add_mission()

    assert buy(table.owner, event, "the-penny-drops", 3).status_code == 200
    assert table.mission(mission).acts[0].filled == 1
    table.owner.do("undo", entry=table.owner.latest_entry)
    assert table.mission(mission).acts[0].filled == 0
    assert FLOURISHES.state_in(table.stage.top).spares[0].left == 3


def test_plot_stress_does_not_tell_a_hidden_track_from_none(table):
    def mission_with(stress):
        acts = (plot.Act(id="", name="One", stress=stress), plot.Act(id="", name="Two"))
        return table.add_mission(plot.Mission(id="", name="Moon", acts=acts))

    event, seen = succeed(table, 3, skill="science", against=0), []
    for mission in (mission_with(5), mission_with(0)):
        page = buy(table.owner, event, "the-penny-drops", 3, target=mission)
        [panel], notice = page.context["option_panels"], page.context["notice"]
        seen.append((panel.shown["bought"][0] | {"id": ""}, notice["words"], bool(notice["undo"])))
        is_told = "no room" in table.control.get("table").text
        table.control.do("undo", entry=table.owner.latest_entry)
    assert seen[0] == seen[1]
    assert is_told

    opened = buy(table.owner, event, "the-penny-drops", 3, target=mission_with(1))
    assert opened.context["notice"]["undo"] is None


def test_switching_off_keeps_the_menus_and_leaves_a_held_hit_for_control(table):
    control = table.control
    control.play("flourishes.paste", menu="melee", text="1 | Bow: You bow.\nMarker, unread.")
    control.play("improvise_foe", text="Thugs", quality=1, number=9)
    event = succeed(table, 2, "attack", target=table.stage.scene.cast[0].id, means="bare")
    assert "Marker" not in table.owner.get("table").text + control.get("display").text

    copy = take_in(control.client, exported(control.user, table.campaign.id))["campaign_id"]
    stage = stage_of(Viewer(control.user, copy))
    ledger = FLOURISHES.state_in(stage.top)
    assert ledger.menus == FLOURISHES.state_in(table.stage.top).menus
    assert is_live(stage, ledger.spares[0])

    table.switch_on("flourishes", 0)
    assert "flourish" not in table.owner.get("table").text.lower()
    assert buy(table.owner, event, "mind-the-furniture", 1).status_code == 404
    control.play("take_hit", event=table.event)
    assert table.stage.scene.cast[0].stress == 2
    table.switch_on("flourishes")
    assert "You bow." in control.get("options:page", table.campaign.id, "flourishes").text
