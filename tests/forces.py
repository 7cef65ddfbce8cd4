"""Small organisations with round figures, and a war between two of them."""

from campaigns.organisations.actions import allying, building, casting, warring
from campaigns.organisations.selectors.opposition import organisation_of
from campaigns.organisations.selectors.wars import war_rows_of
from swing.rules.agents.agent import Agent
from swing.rules.organisations.sheet import Organisation
from tests.printing.opposition import rated


def force(name, **levels):
    skills = tuple(rated(key, level) for key, level in levels.items())
    return Organisation(name=name, scale=6, skills=skills)


# Their tracks, from physical to social, are 7, 5, 5 and 8, 6, 5.
YARD = force("The Yard", security=2, information=3, resources=2, loyalty=1)
MOB = force("The Mob", arms=3, sway=1, resources=3, loyalty=2)
CABAL = force("The Cabal", secrecy=3, information=3)

GULL = Agent(villain=True, name="Mr Gull", aspects={"free-1": "A dog collar and a Luger"})


def add(table, sheet):
    return building.add_organisation(table.control.viewer, sheet=sheet).subject


def enlist(table, figure, place=""):
    return casting.add_opponent(table.control.viewer, figure=figure, place=str(place)).subject


def ally(table, *members, name="The Pact"):
    return allying.form_alliance(table.control.viewer, name=name, members=members).subject


def sheet_of(table, id_):
    return organisation_of(table.control.viewer, id_).power


class Fight:
    """A war, fought through its forms. A roll is a skill, a white die and a red die."""

    def __init__(self, table, first, second):
        self.table, self.sides = table, (first, second)
        self.id = warring.declare_war(
            table.control.viewer, first_id=first, second_id=second
        ).subject

    @property
    def front(self):
        return war_rows_of(self.table.control.viewer, self.id)

    def form(self, side, **fields):
        form = {"week": len(self.front.weeks), "side": side}
        for roll in {"effort", "defence"} & fields.keys():
            names = (f"{roll}_{part}" for part in ("skill", "white", "red"))
            form |= dict(zip(names, fields.pop(roll), strict=False))
        return form | fields

    def post(self, turn, side, **fields):
        return self.table.control.post(f"war_{turn}", self.id, **self.form(side, **fields))

    def do(self, turn, side, **fields):
        return self.table.control.do(f"war_{turn}", self.id, **self.form(side, **fields))

    def attack(self, side, effort, defence, **aim):
        aim = {"target": self.sides[1 - side], "track": "physical"} | aim
        return self.do("attack", side, effort=effort, defence=defence, **aim)

    def end_week(self):
        return self.table.control.do("end_week", self.id, week=len(self.front.weeks))
