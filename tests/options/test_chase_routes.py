from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.core.viewer import Viewer
from campaigns.options.chase_routes.drawing import drawing_of, progress_of
from campaigns.options.chase_routes.listing import listing_of
from campaigns.options.chase_routes.route_moves import MOVES
from campaigns.options.chase_routes.trail import trail_of
from campaigns.sessions.table.staging import stage_of
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.options.chase_routes import CHASE_ROUTES
from swing.rules.options.chase_routes.base import routes_on, with_routes
from swing.rules.options.chase_routes.generating import MapGenerator, place_names
from swing.rules.options.chase_routes.maps import Map, MapSetting
from swing.rules.options.chase_routes.pursuit import Phase, pursuit_on
from swing.rules.options.switching import set_option_figure, switch_option
from swing.rules.table.state.stage import Participant
from tests.exchange.registry import exported, take_in
from tests.options.routes import SMALL_MAP, put_on_small_map
from tests.rules.table.game import CONTROL, Game, agent, as_player
from tests.rules.table.test_chases import step
from tests.table import Table

KEY = "chase_routes"
ON = switch_option(BY_THE_BOOK, KEY, True)
HARE, HOUND = as_player("hare"), as_player("hound")


def reached(start, stretches):
    found = {start}
    while more := {end for n in stretches if found & set(n.ends) for end in n.ends} - found:
        found |= more
    return found


@settings(max_examples=30, deadline=None)
@given(
    seed=st.integers(),
    setting=st.sampled_from(MapSetting),
    figures=st.fixed_dictionaries(
        {name: st.sampled_from(dial.span) for name, dial in CHASE_ROUTES.dials.items()}
    ),
)
def test_a_generated_map_is_connected_and_its_destination_can_be_reached(seed, setting, figures):
    rules = ON
    for name, value in figures.items():
        rules = set_option_figure(rules, KEY, name, value)
    drawn = MapGenerator(setting, rules, Random(seed)).generate(has_destination=True)

    spots = {each.id for each in drawn.junctions}
    assert reached(drawn.start, [n for n in drawn.stretches if not n.is_shortcut]) == spots
    assert drawn.destination in spots - {drawn.start}
    dead_ends = set(filter(drawn.is_dead_end, spots))
    assert len(dead_ends) == figures["route_dead_ends"]
    assert not dead_ends & {drawn.start, drawn.destination}
    risks = [each.risk.kind for each in drawn.stretches if each.risk]
    assert risks.count("hazard") == figures["route_hazards"]
    assert risks.count("shortcut") <= figures["route_shortcuts"]
    assert len({each.id for each in drawn.stretches}) == len(drawn.stretches)
    assert Map.model_validate(drawn.model_dump(mode="json")) == drawn


def test_every_junctions_name_fits_its_plate():
    for names in place_names().values():
        for name in (*names.junctions, *names.dead_ends):
            drawn = SMALL_MAP.but(junctions=(SMALL_MAP.junctions[0].but(name=name),))
            assert " ".join(text for _, text in drawing_of(drawn).plates["a1"].lines) == name


class Run(Game):
    """One agent chases another over the small map."""

    def __init__(self, distance=3):
        super().__init__(ON, hare=agent("Hare"), hound=agent("Hound"))
        self.apply(with_routes, map=SMALL_MAP)
        self.start(distance)
        self.play("join_map")

    def start(self, distance=3, pursuer="hound"):
        runners = {"quarrys_vehicle": "", "pursuers_vehicle": ""}
        self.do("start_chase", quarry="hare", pursuer=pursuer, number=distance, **runners)

    def play(self, move, participant=CONTROL, **arguments):
        self.apply(MOVES[f"{KEY}.{move}"].rule, participant, **arguments)

    def finish_turn(self):
        turn = self.chase.turn
        while self.chase.turn == turn and not self.chase.verdict:
            if self.phase is Phase.RISKING:
                self.play("spare_risk")
            self.do("pass_step")

    def trail(self, participant):
        return trail_of(pursuit_on(replace(self.stage, participant=participant)))

    phase = property(lambda self: pursuit_on(self.stage).phase)


def test_a_map_comes_from_the_stages_own_random_source():
    first, second = Run(), Run()
    for game in (first, second):
        game.play("generate", setting="rooftops", has_destination=False)
    drawn = routes_on(first.stage).map
    assert drawn == routes_on(second.stage).map
    assert (drawn.destination, pursuit_on(first.stage).run.at) == ("", drawn.start)

    first.play("generate", setting="rooftops", has_destination=False)
    assert routes_on(first.stage).map != drawn


def test_the_rolls_wait_for_the_quarry_to_pick_a_way_that_is_open():
    game = Run()
    with pytest.raises(Refusal, match="First the quarry picks a way"):
        game.do("roll_step", HARE)
    with pytest.raises(Refusal, match="not yours to play"):
        game.play("pick_way", HOUND, way="by-quick")
    for way in ("by-home", "by-nothing"):
        with pytest.raises(Refusal, match="not open from here"):
            game.play("pick_way", HARE, way=way)
    game.play("pick_way", HARE, way="by-blind")
    assert step(game, 2) == 5


@pytest.mark.parametrize(("distance", "phase"), [(1, Phase.RUNNING), (2, Phase.GUESSING)])
def test_sight_is_lost_only_beyond_the_sight_line(distance, phase):
    game = Run(distance)
    game.play("pick_way", way="by-dark")
    assert game.phase is phase


def test_nobody_guesses_where_there_is_one_way_to_go():
    game = Run()
    game.play("set_start", junction="a2")
    game.play("pick_way", way="by-long")
    game.finish_turn()
    game.play("pick_way", way="")
    assert (pursuit_on(game.stage).leg.stretch, game.phase) == ("by-last", Phase.RUNNING)


def test_a_wrong_guess_costs_distance_and_a_right_one_regains_the_trail():
    game = Run()
    game.play("pick_way", way="by-dark")
    with pytest.raises(Refusal, match="not yours to play"):
        game.play("guess_way", HARE, way="by-blind")
    game.play("guess_way", HOUND, way="by-blind")
    with pytest.raises(Refusal, match="not open from here"):
        game.play("guess_way", HOUND, way="by-blind")
    game.play("guess_way", HOUND, way="by-dark")
    assert (game.chase.distance, game.phase) == (5, Phase.RUNNING)


def test_wrong_guesses_can_lose_the_quarry_whose_way_then_stays_secret():
    game = Run(6)
    game.play("pick_way", way="by-dark")
    game.play("guess_way", way="by-quick")
    assert game.chase.verdict == "escaped"
    assert "dark" not in repr(game.trail(HOUND))


@pytest.mark.parametrize("participant", [HOUND, Participant()])
def test_a_pursuer_and_the_display_see_the_same_whichever_way_the_quarry_went(participant):
    def after_taking(way):
        game = Run()
        game.play("set_sight", way="by-blind", number=2)
        game.play("set_knowledge", on=True)
        game.play("pick_way", way=way)
        game.play("guess_way", way="by-quick")
        return game.trail(participant)

    assert after_taking("by-dark") == after_taking("by-blind")


@pytest.mark.parametrize(
    ("way", "shifts", "distance", "to_match"),
    [
        ("by-quick", 0, 5, ["Way-quick"]),
        ("by-quick", -1, 2, []),
        ("by-dark", 0, 4, ["Loose-geese"]),
        ("by-dark", -1, 2, ["Loose-geese"]),
    ],
)
def test_a_risk_is_the_quarrys_manoeuvre(way, shifts, distance, to_match):
    game = Run()
    game.play("set_sight", way=way, number=3)
    game.play("pick_way", way=way)
    step(game, 0)
    game.play("take_risk", HARE)
    game.do("withdraw", HARE, event=game.roll.id)
    with pytest.raises(Refusal, match="This stretch is the quarry’s manoeuvre"):
        game.do("pass_step", HARE)
    game.play("take_risk", HARE)
    game.reach(game.roll.difficulty + shifts)
    assert (game.chase.distance, [n.name for n in game.chase.obstacles]) == (distance, to_match)


@pytest.mark.parametrize(("distance", "verdict"), [(2, "caught"), (3, "")])
def test_a_dead_end_costs_distance_and_leaves_only_the_way_back(distance, verdict):
    game = Run(distance)
    game.play("pick_way", way="by-blind")
    game.finish_turn()
    assert (game.chase.distance, game.chase.verdict) == (distance - 2, verdict)
    assert [way.id for way in game.trail(HARE).ways] == ([] if verdict else ["by-blind"])


@pytest.mark.parametrize(("distance", "verdict"), [(1, "escaped"), (0, "caught")])
def test_a_quarry_who_is_still_ahead_escapes_at_the_destination(distance, verdict):
    game = Run()
    game.play("pick_way", way="by-quick")
    game.finish_turn()
    game.play("pick_way", way="by-home")
    game.do("set_distance", number=distance)
    game.finish_turn()
    assert game.chase.verdict == verdict


def test_the_quickest_way_is_marked_only_for_a_quarry_who_knows_the_area():
    game = Run()

    def marked(participant):
        return [way.id for way in game.trail(participant).ways if way.is_marked]

    assert (marked(CONTROL), marked(HARE)) == (["by-quick"], [])
    game.play("set_knowledge", on=True)
    assert (marked(HARE), marked(HOUND)) == (["by-quick"], [])


def test_the_whole_table_rides_with_an_agent_who_flees_from_the_opposition():
    game = Run()
    game.do("end_chase")
    game.start(pursuer=game.foe("Goons", quality=1))
    game.play("join_map")
    game.play("pick_way", HARE, way="by-dark")
    shown = game.trail(Participant())
    assert (shown.stops[-1].way, shown.destination, shown.move) == ("Way-dark", "Place-b3", "")


def test_the_next_chase_does_not_inherit_the_trail():
    game = Run()
    game.play("pick_way", way="by-dark")
    game.do("end_chase")
    game.start()
    assert pursuit_on(game.stage) is None


def test_a_map_that_has_lost_a_junction_and_a_stretch_can_still_be_played():
    game = Run()
    game.play("pick_way", way="by-dark")
    torn = SMALL_MAP.but(junctions=SMALL_MAP.junctions[3:], stretches=SMALL_MAP.stretches[1:])
    game.apply(with_routes, map=torn)
    assert listing_of(torn).rows
    assert progress_of(pursuit_on(game.stage), drawing_of(torn)) == ((), None)
    assert game.trail(HOUND).here == "Off the map"
    game.play("restore_sight")
    game.finish_turn()
    assert game.phase is Phase.CHOOSING


# Pages


@pytest.fixture
def table(db):
    """The owner flees from the teammate."""
    table = Table()
    put_on_small_map(table, table.owner.agent_id, table.teammate.agent_id)
    return table


def names_in(response):
    names = [each.name for each in (*SMALL_MAP.junctions, *SMALL_MAP.stretches)]
    ids = [each.id for each in SMALL_MAP.stretches if f"way={each.id}" in response.text]
    secrets = [*names, "Loose-geese", "Sight line", "route-map"]
    return {each for each in secrets if each in response.text} | {f"Way-{n[3:]}" for n in ids}


def test_each_person_sees_only_their_part_of_the_map(table):
    in_front = {"Place-a1", "Way-blind", "Way-dark", "Way-quick"}
    assert names_in(table.owner.get("table")) == {*in_front, "Place-b3", "Sight line"}
    assert names_in(table.control.get("table")) >= {"Place-c2", "Loose-geese", "route-map"}

    table.owner.play(f"{KEY}.pick_way", way="by-dark")
    for page in (table.teammate.get("table"), table.control.get("display")):
        assert names_in(page) == in_front
    assert not names_in(table.teammate.get("journal"))
    assert not names_in(table.teammate.get("board", table.add_mission()))
    assert table.teammate.get("options:page", table.campaign.id, KEY).status_code in (403, 404)


def test_only_control_changes_the_map_or_takes_back_a_guess(table):
    assert {name.split(".")[1] for name, move in MOVES.items() if not move.for_control} == {
        "pick_way",
        "guess_way",
        "take_risk",
    }
    assert table.owner.move(f"{KEY}.generate", setting="streets").status_code != 200
    table.owner.play(f"{KEY}.pick_way", way="by-dark")
    guess = table.teammate.play(f"{KEY}.guess_way", way="by-blind")

    assert table.teammate.post("undo", entry=guess).status_code != 200
    table.control.do("undo", entry=guess)
    assert (table.stage.scene.chase.distance, pursuit_on(table.stage).leg.wrong) == (3, ())


def test_control_edits_the_map_and_a_refused_hazard_keeps_its_words(table):
    control, page = table.control, table.url("options:page", table.campaign.id, KEY)
    refused = control.client.post(
        table.url("options:move", table.campaign.id, KEY),
        {"move": f"{KEY}.lay_hazard", "way": "gone", "text": "An escaped lion"},
        headers={"HX-Request": "true", "HX-Current-URL": page},
    )
    assert (refused.status_code, "An escaped lion" in refused.text) == (422, True)

    control.play(f"{KEY}.lay_hazard", way="by-home", text="An escaped lion", difficulty=4)
    control.play(f"{KEY}.clear_risk", way="by-dark")
    control.play(f"{KEY}.set_destination", junction="")
    shown = control.client.get(page).text
    assert "An escaped lion, Neat +4" in shown
    assert "Loose-geese" not in shown
    assert "plate--destination" not in shown


def test_switching_it_off_frees_the_chase_and_keeps_the_map(table):
    table.owner.play(f"{KEY}.pick_way", way="by-dark")
    before = routes_on(table.stage)
    table.switch_on(KEY, on=0)
    assert not names_in(table.control.get("table"))
    table.owner.play("roll_step")
    table.control.play("settle_now", event=table.event)

    table.switch_on(KEY)
    assert (routes_on(table.stage), pursuit_on(table.stage).phase) == (before, Phase.GUESSING)


def test_a_chase_on_its_map_survives_export_and_import(table):
    table.owner.play(f"{KEY}.pick_way", way="by-dark")
    user = table.control.user
    copy = take_in(table.control.client, exported(user, table.campaign.id))["campaign_id"]
    stage = stage_of(Viewer(user, copy))
    assert (routes_on(stage), pursuit_on(stage).phase) == (routes_on(table.stage), Phase.GUESSING)
