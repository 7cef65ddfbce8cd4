from dataclasses import replace

import pytest

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import all_plots
from campaigns.options.infiltration.panel import raid_panel
from campaigns.options.infiltration.raid_moves import MOVES
from campaigns.sessions.table.staging import stage_of
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options.infiltration import INFILTRATION
from swing.rules.options.infiltration.holdings import blueprints, facility_from
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.layout import MOST_AREAS
from swing.rules.options.infiltration.state import HIGHEST_THREAT, Cover
from swing.rules.options.switching import set_option_figure, switch_option
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.sheet import Holding
from swing.rules.table.state.events import Aim
from tests.exchange.registry import exported, take_in
from tests.forces import MOB, add
from tests.options.raids import AREA, add_safe, lay_out, state_of
from tests.rules.table.game import CONTROL, Game, agent, as_player
from tests.table import Table

KEY = "infiltration"
ON = switch_option(BY_THE_BOOK, KEY, True)
SECRET = "ZZCONTROL"
ANN, BOB = agent("Ann", {"stealth": 3, "fists": 2}), agent("Bob")


class Raid(Game):
    """Ann and Bob are in a yard at Threat 2, with a safe and four sentries. A hall lies beyond."""

    def __init__(self, rules=ON):
        super().__init__(rules, ann=ANN, bob=BOB)
        self.make("add_facility", text="The Mill")
        for name in ("Yard", "Hall"):
            self.make("add_area", facility=self.facility.id, text=name)
        self.yard, self.hall = (area.id for area in self.facility.areas)
        self.make(
            "alter_area", area=self.yard, text="Yard", **AREA | {"count": 4, "weapon": "cosh"}
        )
        self.make("add_target", area=self.yard, text="Safe")
        self.safe = self.facility.areas[0].targets[0].id
        self.make("enter", area=self.yard)

    facility = property(lambda self: INFILTRATION.state_in(self.stage.top).facilities[0])
    inside = property(lambda self: Inside.find(INFILTRATION, self.stage))
    squad = property(lambda self: self.inside.raid.squad)
    ann = property(lambda self: self.inside.footing("ann"))

    def make(self, move, participant=CONTROL, **arguments):
        self.apply(MOVES[f"{KEY}.{move}"].rule, participant, **arguments)

    def position(self, move, effort, skill="stealth", **arguments):
        self.make(move, actor="ann", skill=skill, **arguments)
        return self.reach(effort)

    def take_down(self, shifts):
        self.make("take_down", actor="ann", target=self.squad, means="bare")
        acting, defence = self.roll.attempts
        self.settle(shifts + defence.bonus - acting.bonus, 0)


@pytest.fixture
def raid():
    return Raid()


def test_entering_brings_on_the_guards_and_everyone_is_hidden(raid):
    squad = raid[raid.squad]
    assert (squad.name, squad.left_standing, squad.member.weapon) == ("Sentries", 4, "cosh")
    assert (raid.inside.threat, raid.ann.cover) == (2, "hidden")


def test_a_target_takes_two_positioning_actions_and_then_its_own_roll(raid):
    first = raid.position("creep", 2, target=raid.safe)
    assert first.difficulty == 2
    assert first.outcome.endswith("1 more step to go.")
    with pytest.raises(Refusal, match="still 1 positioning action away"):
        raid.make("work", actor="ann", target=raid.safe)
    raid.position("creep", 2, "deceit", target=raid.safe)
    for effort, is_done in ((1, False), (2, True)):
        raid.make("work", actor="ann", target=raid.safe)
        assert raid.reach(effort).acting.skill == "burglary"
        assert (raid.inside.is_done(raid.safe), raid.ann.cover) == (is_done, "hidden")


def test_positioning_takes_one_of_three_skills(raid):
    with pytest.raises(Refusal, match="Stealth, Burglary or Deceit"):
        raid.make("creep", actor="ann", target=raid.safe, skill="guns")


@pytest.mark.parametrize("move", ["creep", "rush"])
def test_failing_means_being_noticed_and_no_nearer(raid, move):
    assert raid.position(move, 1, target=raid.safe).outcome.endswith("Now noticed.")
    assert (raid.ann.cover, raid.ann.steps, raid.inside.threat) == ("noticed", 0, 2)


def test_rushing_takes_one_action_and_exposes_and_the_exposed_cannot_rush(raid):
    raid.position("rush", 2, target=raid.safe)
    assert (raid.ann.cover, raid.inside.steps_left("ann", raid.safe)) == ("exposed", 0)
    with pytest.raises(Refusal, match="only a hidden agent can rush"):
        raid.make("rush", actor="ann", target=raid.safe, skill="stealth")


def test_slipping_away_wins_back_one_step_of_cover(raid):
    raid.make("set_cover", actor="ann", cover="noticed")
    for cover in ("exposed", "hidden"):
        raid.position("hide", 2)
        assert raid.ann.cover == cover


@pytest.mark.parametrize(
    ("before", "is_lined_up", "shifts", "after", "left"),
    [
        ("hidden", True, 0, "hidden", 3),
        ("exposed", True, 1, "exposed", 2),
        ("hidden", False, 0, "exposed", 3),
        ("exposed", False, 0, "noticed", 3),
        ("hidden", True, -1, "noticed", 4),
    ],
)
def test_a_takedown(raid, before, is_lined_up, shifts, after, left):
    raid.make("set_cover", actor="ann", cover=before)
    if is_lined_up:
        raid.position("creep", 2, target=raid.squad)
    raid.take_down(shifts)
    assert (raid.roll.defence.skill, raid.roll.defence.bonus) == ("alertness", 1)
    assert (raid.ann.cover, raid[raid.squad].left_standing) == (after, left)


def test_an_open_attack_is_noticed_and_rules_out_a_takedown(raid):
    raid.do("attack", actor="ann", target=raid.squad, means="bare")
    raid.settle(0, 0)
    with pytest.raises(Refusal, match="can surprise nobody"):
        raid.take_down(0)


def test_a_player_acts_once_a_round_and_control_acts_last(raid):
    creep = {"actor": "ann", "target": raid.safe, "skill": "stealth"}
    raid.make("creep", as_player("ann"), **creep)
    with pytest.raises(Refusal, match="has a roll on the table"):
        raid.make("creep", as_player("ann"), **creep)
    with pytest.raises(Refusal, match="Control acts last"):
        raid.make("control_acts")
    raid.reach(2)
    with pytest.raises(Refusal, match="has acted this round"):
        raid.make("wait", as_player("ann"), actor="ann")
    raid.make("control_acts")
    assert (raid.inside.raid.round, raid.inside.threat, raid.ann.has_acted) == (2, 2, False)
    assert not raid.roll.is_open


def test_threat_rises_as_control_acts_and_guards_attack_the_noticed_in_turn(raid):
    for each in ("ann", "bob"):
        raid.make("set_cover", actor=each, cover="noticed")
    for victim, threat in (("ann", 3), ("bob", 4)):
        raid.make("control_acts")
        assert (raid.roll.aim, raid.roll.about) == (Aim.ATTACK, "Cosh")
        assert [each.id for each in raid.roll.attempts] == [raid.squad, victim]
        assert raid.inside.threat == threat


def test_in_a_conflict_threat_rises_as_the_turn_ends(raid):
    raid.do("start_conflict", arena="physical")
    raid.position("creep", 0, target=raid.safe)
    assert raid["ann"].place.has_acted
    raid.do("next_turn")
    assert (raid.inside.threat, raid.ann.has_acted) == (3, False)


def test_with_nobody_left_there_are_no_rolls_until_someone_comes(raid):
    raid.take_down(3)
    events = raid.stage.top.events
    with pytest.raises(Refusal, match="no need to roll"):
        raid.make("creep", actor="ann", target=raid.safe, skill="stealth")
    raid.make("work", as_player("ann"), actor="ann", target=raid.safe)
    assert raid.inside.is_done(raid.safe)
    assert raid.stage.top.events == events
    raid.foe("Mr Quill", 3)
    assert (len(raid.inside.watchers), raid.ann.cover) == (1, "hidden")


@pytest.mark.parametrize("ends_the_scene", [False, True])
def test_an_area_keeps_its_threat_and_its_losses(raid, ends_the_scene):
    raid.take_down(0)
    raid.make("set_threat", number=5)
    if ends_the_scene:
        raid.do("end_scene")
        assert raid.inside is None
    raid.make("enter", area=raid.hall)
    assert [each.name for each in raid.stage.scene.cast] == ["Guards"]
    raid.make("enter", area=raid.yard)
    assert (raid.inside.threat, raid[raid.squad].left_standing, raid.ann.cover) == (5, 3, "hidden")


def test_the_figures_are_controls_to_change():
    raid = Raid(set_option_figure(ON, KEY, "steps_to_a_target", 1))
    assert raid.position("creep", 2, target=raid.safe).outcome.endswith("In position.")


def test_threat_can_be_lowered_while_an_area_is_in_play(raid):
    assert INFILTRATION.has_threat(raid.stage)
    for amount, threat in ((1, 1), (9, 0), (-99, HIGHEST_THREAT)):
        lowered = INFILTRATION.lower_threat(raid.stage, amount)
        assert Inside.of(INFILTRATION, lowered).threat == threat
    raid.make("leave")
    assert not INFILTRATION.has_threat(raid.stage)
    assert not (raid.stage.scene.cast)


def test_a_roll_outlives_its_target_and_the_switch(raid):
    raid.make("creep", actor="ann", target=raid.safe, skill="stealth")
    raid.make("remove_target", target=raid.safe)
    raid.reach(2)
    assert raid_panel(raid.stage, raid["ann"])
    raid.make("creep", actor="ann", target=raid.squad, skill="stealth")
    raid.stage = replace(raid.stage, rules=BY_THE_BOOK)
    assert not raid.reach(0).is_open
    raid.stage = replace(raid.stage, rules=ON)
    raid.make("control_acts")


def test_areas_can_be_put_in_order_but_not_removed_from_under_the_team(raid):
    raid.make("move_area_up", area=raid.hall)
    assert [area.name for area in raid.facility.in_order] == ["Hall", "Yard"]
    with pytest.raises(Refusal, match="The team is in there"):
        raid.make("remove_area", area=raid.yard)


def test_every_holding_suggests_a_facility_within_the_limits():
    assert blueprints().qualities.keys() == catalogue().qualities.keys()
    for size in range(len(catalogue().sizes)):
        holding = Holding(id="", name="Lair", size=size)
        plain = facility_from(holding, "a").areas
        grand = facility_from(holding.but(qualities=tuple(catalogue().qualities)), "a").areas
        assert len(plain) < len(grand) <= MOST_AREAS
        assert grand[-1].threat == plain[-1].threat + 2 == plain[0].threat + 3
        assert grand[0].guards.weapon in BY_THE_BOOK.articles
        assert all(n.skill in BY_THE_BOOK.skills for area in grand for n in area.targets)


# Pages


@pytest.fixture
def table(db):
    """The team is in a yard, where a safe holds a clue. The rest is secret."""
    table = Table()
    table.switch_on(KEY)
    table.mission_id = table.add_mission()
    table.clue = table.mission(table.mission_id).acts[0].clues[0]
    table.yard = lay_out(table, SECRET, "Yard", SECRET, notes=SECRET).areas[0].id
    table.safe = add_safe(table, table.yard, f"{table.mission_id}/{table.clue.id}")
    table.control.play(f"{KEY}.enter", area=table.yard)
    return table


def win_the_safe(table):
    table.control.play("set_unconscious", actor=state_of(table).raid.squad, on=1)
    return table.owner.play(f"{KEY}.work", actor=table.owner.agent_id, target=table.safe)


def test_players_see_only_where_they_are_and_play_only_their_own(table):
    owner, creep = table.owner, {"target": table.safe, "skill": "stealth"}
    assert table.teammate.move(f"{KEY}.creep", actor=owner.agent_id, **creep).status_code == 422
    assert owner.move(f"{KEY}.set_threat", number=0).status_code in (403, 404)
    answers = [owner.move(f"{KEY}.creep", actor=owner.agent_id, **creep)]
    table.control.play("withdraw", event=table.event)
    win_the_safe(table)
    answers += [owner.get("table"), table.control.get("display")]
    assert all("Yard" in each.text and "Safe" in each.text for each in answers)
    for each in (*answers, owner.get("board", table.mission_id), owner.get("journal")):
        assert each.status_code == 200
        assert SECRET not in each.text
        assert table.clue.name not in each.text
    console = table.control.get("table").text
    assert SECRET in console
    assert table.clue.name in console


def test_a_won_clue_is_marked_once_and_can_be_undone(table):
    def findings():
        return [mark.agent for mark in table.mission(table.mission_id).acts[0].marks]

    win_the_safe(table)
    for _ in range(2):
        entry = table.control.do("options:claim_target", table.campaign.id, target=table.safe)
    assert findings() == [str(table.owner.agent_id)]
    assert not state_of(table).unclaimed
    table.control.do("undo", entry=entry)
    assert not findings()
    assert state_of(table).unclaimed

    table.control.do("delete_mission", table.mission_id)
    table.control.do("options:claim_target", table.campaign.id, target=table.safe)
    assert not state_of(table).unclaimed


def test_a_refused_area_keeps_what_was_typed_without_javascript(table):
    page = table.url("options:page", table.campaign.id, KEY)
    query = f"?facility={state_of(table).raid.facility}&area={table.yard}"
    sent = AREA | {"move": f"{KEY}.alter_area", "area": table.yard, "notes": "Mind the geese"}
    url = table.url("options:move", table.campaign.id, KEY)
    headers = {"Referer": f"http://testserver{page}{query}"}
    refused = table.control.client.post(url, sent, headers=headers)
    assert "Give the area a name." in refused.text
    assert "Mind the geese" in refused.text


def test_a_raid_survives_the_switch_and_a_round_trip(table):
    before = state_of(table)
    table.switch_on(KEY, 0)
    assert "Yard" not in table.owner.get("table").text
    table.switch_on(KEY)
    assert state_of(table) == before

    table.control.play(f"{KEY}.set_cover", actor=table.owner.agent_id, cover="exposed")
    user = table.control.user
    copy = take_in(table.control.client, exported(user, table.campaign.id))["campaign_id"]
    inside = Inside.find(INFILTRATION, stage_of(Viewer(user, copy)))
    [mission] = all_plots(Viewer(user, copy))
    assert [each.name for each in inside.agents_who_are(Cover.EXPOSED)] == ["Ines Calloway"]
    assert mission.clue(inside.target(table.safe).clue.clue).name == table.clue.name


def test_one_tap_drafts_a_facility_from_a_holding(db):
    table = Table()
    table.switch_on(KEY)
    owner = add(table, MOB.but(holdings=(Holding(id="lair", name="The Mill", size=2),)))
    draft = {"organisation": owner, "holding": "lair", "receipt": "once"}
    for _ in range(2):
        table.control.do("options:draft_facility", table.campaign.id, **draft)
    assert [(n.name, len(n.areas)) for n in state_of(table).facilities] == [("The Mill", 4)]


def test_a_codename_shows_on_the_sheet_and_in_the_panel(table):
    owner = table.owner
    owner.do("agents:identity", owner.agent_id, **{f"{KEY}-codename": "Teaspoon"})
    assert "Teaspoon" in owner.get("agents:sheet", owner.agent_id).text
    assert "Teaspoon" in table.teammate.get("table").text
    table.switch_on(KEY, 0)
    assert "Teaspoon" not in owner.get("agents:sheet", owner.agent_id).text


def test_leaving_an_area_calls_off_a_roll_that_was_made_in_it():
    raid = Raid()
    raid.make("creep", actor="ann", skill="stealth", target=raid.safe)
    raid.on_roll("spend_fate", "ann")

    raid.make("enter", area=raid.hall)

    assert raid.roll.outcome.startswith("Called off: the team has moved on.")
    assert raid["ann"].fate == 10
