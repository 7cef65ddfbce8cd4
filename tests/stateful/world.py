"""The people, how they choose what to do, and the one door through which they do it."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from django.http import HttpResponse
from hypothesis import currently_in_test_context, note, stateful

from characters.models import Character
from swing.journal.models import Entry
from tests.stateful import storage

ROLES = ("control", "owner", "teammate", "outsider")
PLAYERS = ("owner", "teammate")
# Control, while viewing as a player.
ONLOOKER = "onlooker"
ANSWERS = {200: "accepted", 204: "accepted", 302: "accepted", 403: "barred", 404: "barred"}
# The names of the rules, by the module that they are in.
RULES = defaultdict(list)


@dataclass
class Deed:
    """One request, and what was stored on either side of it."""

    role: str
    name: str
    data: dict
    response: HttpResponse
    entry: Entry | None
    before: dict
    after: dict


class NothingToChoose(Exception):
    """The rule needs something that this campaign lacks just now."""


def rule(method):
    """A step that Hypothesis may take. It passes if there is nothing for it to act on."""

    def step(self, *arguments):
        with suppress(NothingToChoose):
            method(self, *arguments)

    step.__name__ = method.__name__
    RULES[method.__module__].append(method.__name__)
    return stateful.rule()(step)


class World(stateful.RuleBasedStateMachine):
    """Hypothesis picks the rules, and a seed from which each makes its own choices."""

    # Of each route's answers, over all games.
    tally = Counter()

    def __init__(self, table, model):
        super().__init__()
        self.table, self.model = table, model
        self.random = Random(0)
        self.meddling = 0
        self.entry = None
        # Those that the invariants have yet to look at.
        self.deeds = []

    def person(self, role):
        return getattr(self.table, "control" if role == ONLOOKER else role)

    # Choosing

    def chance(self, of):
        return self.random.random() < of

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NothingToChoose
        return self.random.choice(choices)

    def some(self, choices):
        return [each for each in choices if self.chance(0.7)]

    def mostly_on(self):
        return int(self.chance(0.7))

    def row(self, rows):
        """Now and then it is one that has been deleted, as from a page left open."""
        present = rows if self.chance(self.meddling) else rows.filter(deleted_at=None)
        return self.pick(present.order_by("id"))

    def character(self, **only):
        return self.row(Character.objects.filter(owner__isnull=False, **only))

    def characters(self, **only):
        return list(Character.objects.filter(owner__isnull=False, **only).order_by("id"))

    def editors(self, agent_id):
        owner = self.model.fact(agent_id, "owner")
        return [owner] if self.model.fact(agent_id, "away") else [owner, owner, "control"]

    # Acting

    def act(self, route, *ids, by=("control",), **data):
        """One of those who may do it posts, or else a meddler does. True if it was accepted."""
        return self.send(route, by, lambda person: person.post(route, *ids, **data), data)

    def send(self, name, allowed, post, data):
        role = self.pick(ROLES if self.chance(self.meddling) else allowed)
        before = storage.stored()
        response = post(self.person(role))
        after = storage.stored()

        answer = "refused" if response.status_code == 422 else ANSWERS[response.status_code]
        self.tally[name, "idle" if answer == "accepted" and after == before else answer] += 1
        if answer != "accepted" or role not in allowed:
            assert storage.changed(before, after) == [], f"{name} by {role} was {answer}"

        self.entry = Entry.objects.latest("id") if after != before else None
        if currently_in_test_context():
            note(f"  {role} {name} {data}: {answer} {self.entry or ''}")
        self.deeds.append(Deed(role, name, data, response, self.entry, before, after))
        return self.entry is not None

    def note(self, thing, facts):
        """Tells the model what the action just accepted should have done."""
        self.model.note((self.entry.log_id, self.entry.number), thing, facts)

    def delete_or_restore(self, noun, rows):
        gone = rows.exclude(deleted_at=None).order_by("id")
        restores = gone.exists() and self.chance(0.7)
        row = self.pick(gone) if restores else self.row(rows)
        if self.act(f"{'restore' if restores else 'delete'}_{noun}", row.id):
            self.note(row.id, {"gone": not restores})
