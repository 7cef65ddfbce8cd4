"""Companions, minions and backup, and the stress that outlasts a scene."""

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.kit.wear import wear_of
from swing.rules.opposition.minions import Goons
from swing.rules.table.deeds.using import uses_for
from swing.rules.table.framing import scenes
from tests.rules.table.game import Game, as_player
from tests.rules.worked_cases.case import IT, gear, sheet
from tests.samples import ines_file, read, write_agent

ADA = as_player("ada")
VALET = f"ada_{IT}"


def step_forward(game, by=ADA, leader="ada"):
    game.do("power_stunt", by, actor=leader, stunt=f"kit-{IT}")


@pytest.fixture
def game():
    """Ada's lieutenant has stepped forward."""
    game = Game(ada=sheet("Ada", kit=[gear("lieutenant", skill="fists")]), bo=sheet("Bo"))
    step_forward(game)
    return game


def hurt(game, target, number):
    game.do("deal_stress", target=target, track="physical", number=number)


def test_only_their_leaders_player_plays_a_companion(game):
    thug = game.foe("Thug", quality=1)
    with pytest.raises(Refusal, match="not yours to play"):
        game.do("attack", as_player("bo"), actor=VALET, target=thug, means="bare")
    game.do("attack", ADA, actor=VALET, target=thug, means="bare")
    game.settle(0, 0)
    assert game.stage.is_out(game[thug])


def test_a_companions_stress_is_on_the_sheet_until_the_scene_ends(game):
    hurt(game, VALET, 1)
    assert wear_of(game["ada"].sheet, IT).stress == {"stress": 1}
    game.do("end_scene")
    assert wear_of(game["ada"].sheet, IT).stress == {}


def test_a_companion_takes_no_consequence_and_once_down_is_no_help(game):
    hurt(game, VALET, 6)
    assert (game.hit.is_open, game.stage.is_out(game[VALET])) == (False, True)
    game.do("set_away", actor=VALET, on=True)
    assert uses_for(game.stage, game["ada"]) == []


def test_falling_back_wins_no_second_action(game):
    game.do("start_conflict", arena="physical")
    game.do("end_action", ADA, actor=VALET)
    game.do("power_stunt", ADA, actor=VALET, stunt="fall-back")
    step_forward(game)
    assert game[VALET].place.has_acted


def test_a_villains_companion_keeps_its_name_to_itself():
    vex = sheet("Vex", kit=[gear("creature").but(name="Vex’s ocelot")], villain=True)
    game = Game(ada=sheet("Ada"), vex=vex)
    game.apply(scenes.bring_on_villain, sheet_id="vex", known_as="", known=())
    game.do("power_stunt", actor="vex", stunt=f"kit-{IT}")
    assert len(game.stage.scene.cast) == 2
    assert "Vex" not in game.stage.top.model_dump_json()


def test_backup_is_for_agents_and_is_played_by_whoever_called(game):
    with pytest.raises(Refusal, match="Only an agent"):
        game.do("call_backup", actor=VALET, choice="Pilots")
    game.do("send_backup", actor="ada", choice="Pilots")
    game.do("roll", ADA, actor=game.stage.scene.cast[-1].id, skill="pilot")
    assert game.roll.acting.bonus == 3 + 1


def bring_on_the_guards(game):
    game.apply(scenes.bring_on_minion, minion=Goons(count=6), known_as="", known=(), dossier="a")
    return game.stage.scene.cast[-1].id


@pytest.mark.parametrize(("is_kept", "standing"), [(True, 2), (False, 6)])
@pytest.mark.parametrize("leave_early", [True, False])
def test_a_squad_comes_back_hurt_if_control_says_so(game, is_kept, standing, leave_early):
    guards = bring_on_the_guards(game)
    game.do("keep_stress", actor=guards, on=is_kept)
    hurt(game, guards, 4)
    game.do("set_away", actor=guards, on=leave_early)
    game.do("end_scene")
    assert game[bring_on_the_guards(game)].left_standing == standing
    assert game[bring_on_the_guards(game)].left_standing == 6


def test_a_contact_who_was_wounded_under_an_earlier_release_opens_whole():
    contact = {"item": "Contact", "stunts": ["Contact"], "consequences": {"minor": "A black eye"}}
    opened = read(ines_file(stunts=["Contact"], kit=[contact])).agent
    (wear,) = opened.condition.wear.values()
    assert [each.text for each in wear.consequences.values()] == ["A black eye"]
    assert "A black eye" in write_agent(opened, BY_THE_BOOK)
