"""Random play with every optional rule, while rules are switched and moves undone out of order.

SWING_RANDOM_GAMES says how many games to play.
"""

from contextlib import suppress
from dataclasses import replace
from inspect import signature
from itertools import product
from random import Random
from unittest.mock import Mock
from uuid import UUID

import pytest
from django.template.loader import render_to_string

from campaigns.options.screens import screens_of
from characters.models import Table
from swing.formats.options import read_states
from swing.journal.differences import Diverged, differences, inverse, overlap, replayed
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.house.options import options_on
from swing.rules.options import (
    CHASE_ROUTES,
    FLOURISHES,
    INFILTRATION,
    OPTIONS,
    SERVICE_RECORDS,
    switching,
)
from swing.rules.options.chase_routes.maps import MapSetting
from swing.rules.options.chase_routes.pursuit import pursuit_on
from swing.rules.options.flourishes import spending
from swing.rules.options.flourishes.menus import FlourishEffect, MenuKind
from swing.rules.options.flourishes.state import Spare
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import Cover
from swing.rules.plots.plot import Act, Mission, Status
from swing.rules.table.conflicts import chases
from swing.rules.table.framing import scenes
from swing.rules.table.state.departures import without_strays
from swing.rules.table.state.events import Hit, Roll
from swing.rules.table.state.stage import Participant
from tests.rules.table import test_random_play as core
from tests.rules.table.game import CONTROL, Game
from tests.rules.table.test_random_play import PLAYERS, SECRET, SEEDS

STEPS_IN_A_GAME = 250
PAGE = {"campaign": {"id": UUID(int=0)}}
MISSION = Mission(
    id=str(UUID(int=1)),
    name="The Heist",
    status=Status.RUNNING,
    acts=(Act(id="now", name="Casing", stress=2), Act(id="later", name=SECRET)),
)


def buy(stage, event, flourish, shifts, target):
    return spending.buy(stage, spending.order_for(stage, event, flourish, shifts), target)


MOVES = {name: move for key in OPTIONS for name, move in screens_of(key).moves.items()}
RULES = {name: move.rule for name, move in MOVES.items()} | {"flourishes.buy": buy}
FOR_CONTROL = {name for name, move in MOVES.items() if move.for_control}
COMMON = ["infiltration.enter", "infiltration.control_acts", "chase_routes.generate"]
DECK = [*RULES, *[*sorted(RULES.keys() - FOR_CONTROL), *COMMON] * 4, *["flourishes.buy"] * 12]
# Their text is Control's alone.
SECRETS = {"infiltration.add_facility", "infiltration.rename_facility"}
SECRETS |= {"rising_opposition.add_reason"}


def choices_for(stage, name, random):
    """What each argument might be, for the most part as the page would offer it."""
    facilities = INFILTRATION.state_in(stage.top).facilities
    areas = [area for facility in facilities for area in facility.areas]
    inside, pursuit = Inside.find(INFILTRATION, stage), pursuit_on(stage)
    targets = [each.id for each in inside.area.targets] * 2 if inside else []
    ledger, drawn = FLOURISHES.state_in(stage.top), CHASE_ROUTES.state_in(stage.top).map
    spare = random.choice(ledger.spares or [Spare(id="", actor="bo", left=1, menu=MenuKind.MELEE)])
    dockets = OPTIONS["rising_opposition"].state_in(stage.top).docket(MISSION.id)
    actor = random.choice(["ada", "bo", *stage.actors])
    return core.options_for(stage, None, actor, random) | {
        "act": ["now", "now", "later"],
        "area": [each.id for each in areas],
        "cost": ["1", "1-3", "2+"],
        "cover": list(Cover),
        "effect": list(FlourishEffect),
        "event": [spare.id],
        "facility": [each.id for each in facilities],
        "flourish": [each.id for each in ledger.menu(spare.menu)],
        "guards": ["Sentries"],
        "junction": [each.id for each in drawn.junctions] if drawn else [],
        "menu": list(MenuKind),
        "mission": [MISSION.id],
        "missions": [[MISSION.id]],
        "modifier": [each.id for each in ledger.modifiers],
        "name": ["Bow", "Wink"],
        "notes": [SECRET],
        "reason": [each.id for each in dockets.act("now").reasons],
        "request": ["backup", "records"],
        "setting": list(MapSetting),
        "skill": ["stealth", "deceit", "burglary", "guns"],
        "target": [*targets, *stage.actors],
        "text": [SECRET] if name in SECRETS else ["Smoke", "1 | Bow: Low."],
        "way": [each.id for each in pursuit.ways] if pursuit else [],
        **dict.fromkeys(["count", "difficulty", "threat"], range(5)),
        **dict.fromkeys(["shifts", "strength"], (1, 2)),
        **dict.fromkeys(["has_destination", "is_core", "repeats", "replaces"], (True, False)),
    }


class RandomGame(Game):
    """It keeps what each step changed on the table, as the journal does."""

    def __init__(self, seed):
        self.random, self.originals, self.journal = Random(seed), core.cast_of_sheets(), []
        record = SERVICE_RECORDS.record(weaknesses=("Vain",), looks="striking")
        self.originals["ada"] = SERVICE_RECORDS.with_record(self.originals["ada"], record)
        super().__init__(switching.with_every_option(BY_THE_BOOK), **self.originals)
        self.stage = replace(self.stage, missions=lambda: [MISSION], random=Random(seed))
        self.apply(scenes.bring_on_villain, sheet_id="gull", known_as="", known=())
        for name in ("add_facility", "add_area", "enter", "add_target"):
            self.make(f"infiltration.{name}")

    def make(self, name):
        choices = choices_for(self.stage, name, self.random)
        _, *parameters = signature(RULES[name]).parameters
        arguments = {each: self.random.choice(choices[each] or [""]) for each in parameters}
        participant = (
            CONTROL if name in FOR_CONTROL else self.random.choice([CONTROL, *PLAYERS * 2])
        )
        try:
            self.apply(RULES[name], participant, **arguments)
        except Refusal as refusal:
            assert participant.is_control or SECRET not in str(refusal)  # noqa: PT017
        else:
            assert participant.plays(arguments["actor"]) if "actor" in arguments else True

    def play(self):
        """The routes refuse the moves of an option that is off."""
        before, name = self.stage.top, self.random.choice(DECK)
        is_on = OPTIONS[name.partition(".")[0]].is_on(self.stage.rules)
        if is_on and self.random.random() < 0.6:
            self.make(name)
        else:
            core.make_random_move(self, self.random)
        if changes := list(differences(before, self.stage.top)):
            self.journal.append(changes)

    def switch(self):
        key, is_on = self.random.choice(list(OPTIONS)), self.random.random() < 0.7
        self.stage = replace(
            self.stage, rules=switching.switch_option(self.stage.rules, key, is_on)
        )

    def undo(self):
        nth = self.random.randrange(len(self.journal))
        later = [each for changes in self.journal[nth + 1 :] for each in changes]
        if any(overlap(*pair) for pair in product(self.journal[nth], later)):
            return
        row, after = Table.laid(UUID(int=0)), Table.laid(UUID(int=0))
        row.top, changes = self.stage.top, list(map(inverse, self.journal[nth]))
        with suppress(Diverged, Refusal):
            after.revert_to({"sheet": replayed(row.top.model_dump(mode="json"), changes)})
            row.vet_reversal(after, {})
            self.stage = without_strays(replace(self.stage, top=after.top))
            del self.journal[nth]

    def step(self):
        luck = self.random.random()
        if luck < 0.02:
            core.change_something_elsewhere(self, self.random, self.originals)
        elif luck < 0.05:
            self.switch()
        elif luck < 0.1 and self.journal:
            self.undo()
        else:
            self.play()

    def clear_the_table(self):
        """Control can settle all that is open, with no refusal."""
        while event := next((each for each in self.stage.top.events if each.is_open), None):
            if isinstance(event, Roll):
                self.do("settle_now", event=event.id)
            elif isinstance(event, Hit):
                self.do("take_hit", event=event.id)
            else:
                self.stage = self.stage.with_event(event.but(is_open=False))

    def go_on_with_the_chase(self):
        """Whatever the route waits for, Control can give it."""
        for name in ("pick_way", "restore_sight", "spare_risk"):
            arguments = {"way": ""} if name == "pick_way" else {}
            with suppress(Refusal):
                self.apply(RULES[f"chase_routes.{name}"], **arguments)
        assert not chases.awaited(self.stage)


def panels_for(stage, participant):
    stage, viewer = replace(stage, participant=participant), Mock(**{"url.return_value": "/"})
    playing = next((each for each in stage.actors.values() if participant.plays(each.id)), None)
    for screens in (screens_of(option.key) for option in options_on(stage.rules)):
        is_display = participant == Participant()
        yield (
            screens.display(viewer, stage) if is_display else screens.table(viewer, stage, playing)
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_options_together_meet_nothing_worse_than_a_refusal(seed, monkeypatch):
    running = {MISSION.id: MISSION.name}
    monkeypatch.setattr("campaigns.options.flourishes.panel.running_missions", lambda _: running)
    game = RandomGame(seed)
    for step in range(1, STEPS_IN_A_GAME + 1):
        before = game.stage
        game.step()
        if game.stage == before:
            continue
        for participant in (CONTROL, *PLAYERS, Participant()):
            panels = list(filter(None, panels_for(game.stage, participant)))
            assert participant.is_control or SECRET not in repr(panels)
            if step % 5 == 0:
                render_to_string("core/panels.html", PAGE | {"option_panels": panels})
        if step % 10 == 0:
            core.drawn_for(game.stage, CONTROL)
            stored = game.stage.top.options
            assert read_states("options", stored) == stored
    game.clear_the_table()
    game.go_on_with_the_chase()
    game.do("end_scene")
