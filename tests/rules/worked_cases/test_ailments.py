"""Diseases and slow poisons, from the first roll to the days that follow."""

import pytest

from campaigns.core.actions.clock import pass_days
from campaigns.core.models import Campaign
from characters.models import Character
from swing.formats.agents import agent_file_data
from swing.rules.condition import healing
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.table.conflicts import hazards
from swing.rules.table.framing import scenes
from tests.exchange.registry import exported, take_in
from tests.factories import UserFactory
from tests.forces import enlist
from tests.nights import correct, log
from tests.rules.table.game import Game
from tests.rules.worked_cases.case import sheet
from tests.samples import read
from tests.table import recruit

# Two pairs of dice differ by 10 at most, so this wins by 3 or more however they fall.
IRRESISTIBLE = 13
NO_ENDURANCE = {"Art": 8, "Guns": 8, "Drive": 4}


def hazard(kind, *effects, potency=IRRESISTIBLE):
    return Hazard(kind=kind, ratings={"potency": potency}, effects=effects)


def exposed(to, shifts):
    game = Game(ada=sheet("Ada"))
    game.apply(hazards.spring, target="ada", hazard=to)
    game.on_roll("set_modifier", "ada", number=to.rating("potency") - shifts)
    game.settle(0, 0)
    return game


def after(days, game):
    return healing.pass_days(game["ada"].sheet, days, BY_THE_BOOK).condition


@pytest.mark.parametrize(
    ("shifts", "news", "has_taken_hold"),
    [
        (-3, "Immune", []),
        (-2, "not caught", []),
        (0, "carrier", [False]),
        (2, "carrier", [False]),
        (3, "takes hold", [True]),
    ],
)
def test_catching_a_disease(shifts, news, has_taken_hold):
    game = exposed(hazard("disease", "respiratory"), shifts)
    assert news in game.roll.outcome
    assert [each.has_taken_hold for each in after(0, game).ailments] == has_taken_hold


def test_a_carrier_goes_on_rolling_and_each_success_brings_a_symptom():
    game = exposed(hazard("disease", "respiratory"), 1)
    assert [len(after(days, game).ailments[0].aspects) for days in range(3)] == [0, 1, 2]


def test_a_damaging_disease_attacks_daily():
    game = exposed(hazard("disease", "damage"), 4)
    assert after(0, game).stress["physical"] == 4
    assert after(1, game).stress["physical"] >= 3


def test_a_wasting_disease_attacks_weekly():
    game = exposed(hazard("disease", "consequences"), 3)
    wounds = [list(after(days, game).consequences) for days in (0, 6, 7)]
    assert wounds == [["minor"], [], ["minor"]]


def test_a_hopeless_disease_is_thrown_off():
    assert after(1, exposed(hazard("disease", "damage", potency=-13), 3)).ailments == ()


def test_days_come_to_the_same_however_they_are_split():
    game = exposed(hazard("disease", "damage", "nervous", potency=3), 3)
    halfway = healing.pass_days(game["ada"].sheet, 2, BY_THE_BOOK)
    assert healing.pass_days(halfway, 3, BY_THE_BOOK).condition == after(5, game)


def test_a_slow_poison_gives_a_larger_consequence_each_scene():
    game = exposed(hazard("poison", "slow-damage"), 0)
    for _ in range(2):
        game.do("end_scene")
    assert list(after(0, game).consequences) == ["minor", "major", "severe"]


def test_a_slow_poison_works_on_a_villain_too():
    game = Game(vex=sheet("Vex", villain=True))
    game.apply(scenes.bring_on_villain, sheet_id="vex", known_as="", known=())
    game.apply(hazards.spring, target="vex", hazard=hazard("poison", "slow-damage"))
    game.settle(0, 0)
    game.do("end_scene")
    assert list(game.stage.sheets["vex"].condition.consequences) == ["minor", "major"]


def test_curare_leaves_its_victim_short_of_breath():
    game = Game(ada=sheet("Ada"))
    game.apply(hazards.spring, target="ada", hazard=hazard_kinds()["poison"].examples[0])
    game.do("withdraw", event=game.roll.id)
    resisting = game.stage.open_rolls[0]
    game.do("type_dice", event=resisting.id, actor="ada", white=3, red=1)
    game.do("settle_now", event=resisting.id)
    assert [each.text for each in game.stage.scene.aspects] == ["Short of breath"]


def test_a_poison_that_is_all_story_needs_no_roll():
    game = Game(ada=sheet("Ada"))
    game.apply(hazards.spring, target="ada", hazard=hazard("poison", "story"))
    assert (game.stage.open_rolls, game.offer.kind) == ([], "news")


@pytest.fixture
def patient(table):
    """With no Endurance, they cannot beat +8 by the 3 that would cure them."""
    owner, control = table.seat(UserFactory(), recruit("Ada", skills=NO_ENDURANCE)), table.control
    cold = enlist(table, hazard("disease", "respiratory", potency=8))
    control.do("spring", opponent=cold, target=owner.agent_id)
    control.play("set_modifier", event=table.event, actor=owner.agent_id, number=-8)
    control.play("settle_now", event=table.event)
    return owner


def test_days_that_pass_advance_it_and_can_be_undone(table, patient):
    before = patient.agent
    entry = pass_days(table.control.viewer, days=1)
    assert patient.agent == healing.pass_days(before, 1, BY_THE_BOOK) != before
    table.control.do("undo", entry=entry.number)
    assert patient.agent == before


def ailments_after(days, agent):
    return healing.pass_days(agent, days, BY_THE_BOOK).condition.ailments


def test_a_nights_days_advance_it_and_a_correction_gives_the_same_course(table, patient):
    before = patient.agent
    night = log(table, days_passed=1)
    assert patient.agent.condition.ailments == ailments_after(1, before)
    for days in (4, 0):
        correct(table, night, days_passed=days)
        assert patient.agent.condition.ailments == ailments_after(days, before)


def test_it_travels_in_an_agents_file_and_in_a_campaigns(table, patient):
    pass_days(table.control.viewer, days=1)
    ill = patient.agent
    assert read(agent_file_data(ill, BY_THE_BOOK)).agent.condition == ill.condition

    take_in(table.outsider.client, exported(table.control.user, table.campaign.id))
    copy = Campaign.objects.exclude(id=table.campaign.id).get()
    agents = (row.agent for row in Character.objects.filter(log=copy.log_id))
    (twin,) = (each for each in agents if each.name == ill.name)
    assert twin.condition.ailments == ill.condition.ailments != ()
