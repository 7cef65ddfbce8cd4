from dataclasses import replace
from datetime import date

import pytest

from campaigns.options.rising_opposition.rating_moves import MOVES
from campaigns.options.rising_opposition.tallies import tally_of
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options import switching
from swing.rules.options.rising_opposition import RISING_OPPOSITION as OPTION
from swing.rules.options.rising_opposition.ledger import MOST_DOCKETS, MOST_REASONS
from swing.rules.options.rising_opposition.ratings import current_act_at, ratings_of
from swing.rules.plots.plot import Act, Cause, Clue, Mark, Mission, Status
from swing.rules.table.rolls.rolling import usual_difficulty
from tests.exchange.registry import exported, take_in, without_ids
from tests.rules.table.game import CONTROL, Game, agent, as_player
from tests.table import Table

KEY = OPTION.key
RULES = switching.switch_option(BY_THE_BOOK, KEY, True)
INES = as_player("ines")
CLUES = (
    Clue(id="ledger", name="The ledger", skill="burglary"),
    Clue(id="safe", name="The safe", skill="burglary", difficulty=5),
    Clue(id="gossip", name="Gossip"),
)
HEIST = Mission(
    id="heist",
    name="The Heist",
    status=Status.RUNNING,
    acts=(
        Act(id="a", name="Casing", stress=2, clues=CLUES),
        *(Act(id=id_, name=f"Later {id_}") for id_ in "bcdef"),
    ),
)


class Caper(Game):
    def __init__(self, rules=RULES):
        ines = agent("Ines", {"Contacts": 3, "Investigation": 2, "Guns": 3}, kit=["Hand Gun"])
        super().__init__(rules, ines=ines)
        self.run(HEIST)

    def run(self, *missions):
        self.stage = replace(self.stage, missions=lambda: missions)

    def make(self, move, participant=CONTROL, **arguments):
        self.apply(MOVES[f"{KEY}.{move}"].rule, participant, **arguments)

    def rule(self, move, **arguments):
        self.make(move, mission="heist", **arguments)

    def legwork(self, skill="contacts", participant=INES, act="a"):
        self.make("legwork", participant, actor="ines", act=act, skill=skill, text="")

    def beat_by(self, shifts):
        self.do("set_modifier", event=self.roll.id, actor="ines", number=0)
        self.on_roll("set_difficulty", "ines", number=self.roll.acting.bonus - shifts)
        return self.settle(0)

    current = property(lambda self: current_act_at(self.stage))
    rating = property(lambda self: usual_difficulty(self.stage))
    ledger = property(lambda self: OPTION.state_in(self.stage.top))

    def ratings(self):
        return [each.value for each in ratings_of(HEIST, self.ledger, self.stage.rules).values()]

    def notes(self):
        return [each.code for each in OPTION.plot_notes(HEIST, self.stage.top, self.stage.rules)]


def moved_on(mission):
    skip = Mark(id="skip", cause=Cause.SKIP, stress=0, on=date(1967, 1, 1))
    return mission.but(acts=(mission.acts[0].but(marks=(skip,)), *mission.acts[1:]))


def test_ratings_climb_by_themselves_and_follow_one_that_is_set():
    game = Caper()
    assert game.ratings() == [2, 3, 4, 5, 6, 6]
    game.rule("set_rating", act="b", number=7)
    assert game.ratings() == [2, 7, 7, 7, 7, 7]
    game.rule("let_climb", act="b")
    assert game.ratings() == [2, 3, 4, 5, 6, 6]
    with pytest.raises(Refusal, match="runs from Yawn"):
        game.rule("set_rating", act="b", number=9)
    assert Caper(switching.set_option_figure(RULES, KEY, "rating_rise", 2)).ratings()[:3] == [
        2,
        4,
        6,
    ]


def test_only_a_rolled_clue_with_no_difficulty_takes_the_rating():
    played = OPTION.as_played(HEIST, Caper().stage.top, RULES)
    assert [clue.difficulty for clue in played.acts[0].clues] == [2, 5, 0]


@pytest.mark.parametrize(("shifts", "rating"), [(3, 0), (2, 1), (0, 1), (-1, 3), (-2, 3), (-3, 4)])
def test_legwork_moves_the_rating_and_spends_a_day(shifts, rating):
    game = Caper()
    game.legwork()
    assert (game.roll.difficulty, game.current.docket.days_spent) == (2, 0)
    assert "The opposition stands at" in game.beat_by(shifts).outcome
    assert (game.rating, game.current.docket.days_spent) == (rating, 1)
    assert game.ratings()[1] == 3


def test_the_lines_add_up_when_the_team_can_take_off_no_more():
    game = Caper()
    game.rule("set_rating", act="a", number=6)
    for skill in ("contacts", "stealth"):
        game.legwork(skill)
        game.beat_by(3)
    tally = tally_of(game.current.rating, RULES, for_control=False)
    assert (tally.start, [n.amount for n in tally.lines], tally.value) == (6, ["−2", "−2", "+1"], 3)


def test_a_skill_and_the_plan_are_each_tried_once_unless_control_allows():
    game = Caper()
    game.legwork()
    with pytest.raises(Refusal, match="has tried Contacts"):
        game.legwork()
    game.do("withdraw", event=game.roll.id)
    game.legwork()
    game.make("plan", INES, actor="ines", act="a")
    assert game.roll.acting.skill == "investigation"
    plan = game.beat_by(-3)
    assert (game.rating, game.current.docket.days_spent) == (4, 0)
    with pytest.raises(Refusal, match="one plan"):
        game.make("plan", INES, actor="ines", act="a")
    game.legwork(participant=CONTROL)
    game.rule("strike_reason", act="a", reason=plan.id)
    game.make("plan", INES, actor="ines", act="a")


def test_only_a_deadline_that_is_shown_stops_legwork():
    game = Caper()
    game.rule("set_deadline", number=1)
    game.legwork()
    game.legwork("stealth")
    game.do("withdraw", event=game.roll.id)
    game.rule("show_deadline", on=True)
    with pytest.raises(Refusal, match="no time"):
        game.legwork("stealth")
    game.legwork("stealth", CONTROL)


def test_legwork_counts_for_the_act_in_which_it_was_rolled():
    game = Caper()
    game.legwork()
    game.run(moved_on(HEIST))
    game.beat_by(0)
    assert (game.rating, game.ratings()[0]) == (3, 1)
    with pytest.raises(Refusal, match="now in “Later b”"):
        game.legwork("stealth")
    game.run()
    with pytest.raises(Refusal, match="needs a mission"):
        game.legwork("stealth")


def test_control_chooses_which_running_mission_is_at_the_table():
    game = Caper()
    game.run(HEIST, moved_on(HEIST).but(id="newer"))
    assert game.rating == 3
    game.rule("bring_to_table")
    assert game.rating == 2


def test_a_full_ledger_refuses_more_but_lets_an_open_roll_be_settled():
    game = Caper()
    game.legwork()
    for _ in range(MOST_REASONS):
        game.rule("add_reason", act="a", text="", number=1)
    assert "It changes nothing" in game.beat_by(0).outcome
    assert game.rating == 8
    with pytest.raises(Refusal, match="strike one"):
        game.legwork("stealth")
    for number in range(1, MOST_DOCKETS):
        game.make("set_deadline", mission=str(number), number=1)
    with pytest.raises(Refusal, match="forget"):
        game.make("set_deadline", mission="more", number=1)
    game.make("forget", missions=["1"])
    game.make("set_deadline", mission="more", number=1)


def test_a_request_is_a_leadership_roll_that_needs_no_mission():
    game = Caper()
    game.run()
    game.make("ask_hq", INES, actor="ines", request="backup")
    assert (game.roll.acting.skill, game.roll.difficulty) == ("leadership", 3)
    assert game.reach(3).outcome.endswith("A detail is on its way.")
    game.make("ask_hq", INES, actor="ines", request="cover-up")
    assert game.reach(3).outcome.endswith("HQ says no.")
    with pytest.raises(Refusal, match="does not work for SWING"):
        game.make("ask_hq", actor=game.foe("Quill", 2), request="backup")


def test_shots_in_a_chase_take_their_bands_penalty():
    game = Caper()
    foe = game.foe("Quill", 2)

    def penalty(means="hand-gun-1"):
        game.do("attack", actor="ines", target=foe, means=means)
        return sum(term.amount for term in game.roll.acting.terms if term.id == "range-band")

    assert penalty() == 0
    on_foot = {"quarrys_vehicle": "", "pursuers_vehicle": ""}
    game.do("start_chase", quarry=foe, pursuer="ines", number=3, **on_foot)
    for distance, expected in enumerate([0, 0, 0, -1, -2, -2, -3, -3, -4, -4, -4], start=-1):
        game.do("set_distance", number=distance)
        assert penalty() == expected
    assert penalty("bare") == 0


def test_plot_check_notes_a_fall_and_a_deadline_that_is_too_tight():
    game = Caper()
    game.rule("set_deadline", number=5)
    assert game.notes() == []
    game.rule("set_rating", act="f", number=1)
    game.rule("set_days_spent", number=1)
    assert game.notes() == ["falling_rating", "tight_deadline"]
    game.rule("set_days_spent", number=6)
    assert game.notes() == ["falling_rating", "missed_deadline"]


# Pages


@pytest.fixture
def table(db):
    table = Table()
    table.switch_on(KEY)
    table.heist = table.add_mission(HEIST.but(status=Status.PLANNED))
    table.acts = table.mission(table.heist).acts
    return table


def rule(table, move, **data):
    return table.control.play(f"{KEY}.{move}", mission=table.heist, **data)


def start_legwork(table):
    """It will fail badly, since Control then makes it all but impossible."""
    actor = table.owner.agent_id
    data = {"actor": actor, "act": table.acts[0].id, "skill": "contacts", "text": "The docks"}
    table.owner.play(f"{KEY}.legwork", **data)
    table.control.play("set_difficulty", event=table.event, actor=actor, number=30)


def test_the_rating_is_used_wherever_a_clue_is(table):
    control, clue = table.control, table.acts[0].clues[0].id
    rule(table, "set_rating", act=table.acts[0].id, number=7)
    rule(table, "set_deadline", number=1)
    board = control.get("board", table.heist).text
    for words in ("Burglary, Far out +7", "Groovy +5"):
        assert words in board
    plan = control.get("plan", table.heist, edit=clue).text
    assert OPTION.plot_assumption in plan
    assert "leaves 1 day" in plan
    assert "Burglary, Far out +7" in plan
    assert '<option value="0" selected>The act’s rating' in plan
    call = control.get("table", panel="call").text
    assert "Burglary, Far out +7" in call
    assert '<option value="7" selected>' in call
    assert table.owner.get("table").text.count('<option value="7" selected>') == 2
    from_api = control.program.read("get_mission", table.campaign.id, table.heist)
    assert [each["difficulty"] for each in from_api["board"]["acts"][0]["clues"]] == [7, 5, None]
    control.do("call_for_clue", table.heist, clue, actors=[table.owner.agent_id])
    assert table.stage.top.events[-1].difficulty == 7
    assert table.mission(table.heist).acts[0].clues[0].difficulty == 0


def test_players_see_no_secret_and_make_none_of_controls_moves(table):
    player = table.owner

    def seen():
        pages = (player.get("table"), table.control.get("display"))
        return "".join(each.text for each in (*pages, player.get("board", table.heist)))

    rule(table, "add_reason", act=table.acts[0].id, text="MARKER", number=1)
    rule(table, "set_deadline", number=77)
    pages = seen()
    assert pages.count('level--chosen">Solid +3') == 3
    for secret in ("MARKER", "77 days", "Later b", table.acts[1].id):
        assert secret not in pages
    rule(table, "show_deadline", on=1)
    assert seen().count("77 days left") == 3

    assert player.get("options:page", table.campaign.id, KEY).status_code == 403
    assert player.move(f"{KEY}.set_deadline", mission=table.heist, number=9).status_code == 403
    others = {"actor": table.teammate.agent_id, "act": table.acts[0].id, "skill": "contacts"}
    refused = player.move(f"{KEY}.legwork", **others, text="My words")
    assert refused.status_code == 422
    assert "My words" in refused.text


def test_undo_and_switching_off_lose_nothing(table):
    start_legwork(table)
    accepted = table.owner.play("accept", event=table.event, actor=table.owner.agent_id)
    assert usual_difficulty(table.stage) == 4
    table.control.do("undo", entry=accepted)
    assert usual_difficulty(table.stage) == 2

    rule(table, "set_rating", act=table.acts[0].id, number=6)
    table.switch_on(KEY, on=0)
    table.owner.play("accept", event=table.event, actor=table.owner.agent_id)
    board = table.control.get("board", table.heist).text
    assert "Burglary, Yawn +0" in board
    assert "opposed" not in board
    table.switch_on(KEY)
    assert usual_difficulty(table.stage) == 6


def test_the_campaigns_file_carries_it(table):
    control = table.control
    start_legwork(table)
    control.play("settle_now", event=table.event)
    rule(table, "set_deadline", number=4)
    file = exported(control.user, table.campaign.id)
    copy = take_in(control.client, file)["campaign_id"]
    again = exported(control.user, copy)
    assert without_ids(again["table"]) == without_ids(file["table"])
    assert again["missions"][0]["acts"][0]["clues"][0]["difficulty"] == 0
    page = control.client.get(table.url("options:page", copy, KEY)).text
    assert "Neat +4 now" in page
    assert "over or deleted" not in page
