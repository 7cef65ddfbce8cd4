"""A table without a database, where every die is typed in."""

from dataclasses import replace
from itertools import count
from random import Random

from campaigns.sessions.table.table_moves import MOVES
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.table.making_moves import make_move
from swing.rules.table.state.aspects import aspects_for
from swing.rules.table.state.events import Hit, Offer, Roll
from swing.rules.table.state.stage import Participant, Stage
from swing.rules.table.state.tabletop import Tabletop
from tests.samples import ines

CONTROL = Participant(is_control=True)
_BLANKS = {
    "roll": {"against": None, "secret": False},
    "type_dice": {"white": None, "red": None, "blue": None},
    "improvise_foe": {"weapon": ""},
    "take_hit": {"words": {}},
    "roll_step": {"text": "", "difficulty": 0},
    "manoeuvre": {"target": ""},
    "power_stunt": {"choice": "", "text": ""},
}


def agent(name, skills=None, stunts=(), **more):
    return ines(name=name, skills=skills or {}, stunts=list(stunts), **more).but(commissioned=True)


def as_player(*agents):
    return Participant(agents=frozenset(agents))


class Game:
    """Its agents' ids are their keywords."""

    def __init__(self, rules=BY_THE_BOOK, **sheets):
        top = Tabletop(real_dice=dict.fromkeys([*sheets, "control"], True))
        self.stage = Stage(top, sheets, rules, CONTROL, pool=3, random=Random(0))
        self._keys = count()

    def apply(self, rule, participant=CONTROL, **arguments):
        stage = replace(self.stage, participant=participant, key=f"k{next(self._keys):04}")
        self.stage = replace(make_move(stage, lambda n: rule(n, **arguments)), participant=CONTROL)

    def do(self, move, participant=CONTROL, **arguments):
        self.apply(MOVES[move].rule, participant, **_BLANKS.get(move, {}) | arguments)

    def on_roll(self, move, actor, **arguments):
        self.do(move, event=self.roll.id, actor=actor, **arguments)

    def _latest(self, kind):
        return [each for each in self.stage.top.events if isinstance(each, kind)][-1]

    roll = property(lambda self: self._latest(Roll))
    hit = property(lambda self: self._latest(Hit))
    offer = property(lambda self: self._latest(Offer))
    chase = property(lambda self: self.stage.scene.chase)

    def __getitem__(self, actor_id):
        return self.stage.actor(actor_id)

    def foe(self, name, quality, number=1, **more):
        self.do("improvise_foe", text=name, quality=quality, number=number, **more)
        return self.stage.scene.cast[-1].id

    def aspect(self, actor, text):
        return next(n.id for n in aspects_for(self.stage, self[actor]) if n.text == text)

    def throw(self, *totals):
        """Gives each side of the latest roll dice with that total."""
        for attempt, total in zip(self.roll.attempts, totals, strict=True):
            self.on_roll("type_dice", attempt.id, white=1 + max(total, 0), red=1 - min(total, 0))

    def settle(self, *totals):
        """Gives the roll, since settling it may open another."""
        if totals:
            self.throw(*totals)
        settled = self.roll.id
        self.do("settle_now", event=settled)
        return next(each for each in self.stage.top.events if each.id == settled)

    def reach(self, effort):
        return self.settle(effort - self.roll.acting.bonus)

    def take_hit(self, *rooms, **words):
        for room in rooms:
            self.do("choose_consequence", event=self.hit.id, room=room, on=True)
        self.do("take_hit", event=self.hit.id, words=words)
