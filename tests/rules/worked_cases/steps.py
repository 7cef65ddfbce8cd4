"""The steps that a row is written in. Each makes real moves, or checks what came of them."""

from functools import wraps

from swing.rules.careers import service
from swing.rules.opposition.hazards import hazard_kinds
from swing.rules.table.conflicts import hazards, turns
from swing.rules.table.deeds.using import uses_for
from swing.rules.table.harm.softening import within_means
from swing.rules.table.rolls.meddling import hindrances_on
from swing.rules.table.rolls.spending import switches_on
from swing.rules.table.state.aspects import aspects_for, aspects_on
from swing.rules.table.state.events import Hit
from swing.rules.wars import efforts
from tests.forces import force
from tests.rules.worked_cases.case import ADA, IT, VEX
from tests.rules.worked_cases.paying import take_offer
from tests.rules.worked_cases.sights import SIGHTS

# Stands for whoever last joined the scene.
NEWCOMER = "newcomer"
A_DAY = 10


def step(play):
    """Calling it gives something to be played later, on a game."""

    @wraps(play)
    def written(*arguments, **keywords):
        def played(game):
            def named(each):
                return game.stage.scene.cast[-1].id if each is NEWCOMER else each

            play(game, *map(named, arguments), **{k: named(n) for k, n in keywords.items()})

        played.words = f"{play.__name__} {arguments} {keywords}"
        return played

    return written


# Setting the scene


@step
def do(game, move, **arguments):
    game.do(move, **arguments)


@step
def fight(game, arena="physical"):
    game.do("start_conflict", arena=arena)


@step
def goons(game, number, quality=2):
    """With a number of 1, it is a henchman."""
    game.foe("Goons", quality, number)


@step
def apart(game, zones):
    game.do("set_zones", text="A, B, C, D, E, F")
    game.do("move_to", actor=VEX, zone="ABCDEF"[zones])


@step
def chase(game, ours=f"{ADA}/{IT}", theirs="family-car"):
    """Ada flees, at a distance of 3."""
    vehicles = {"quarrys_vehicle": ours, "pursuers_vehicle": theirs}
    game.do("start_chase", quarry=ADA, pursuer=VEX, number=3, **vehicles)


@step
def hurt(game, number, track="physical", who=ADA):
    game.do("deal_stress", target=who, track=track, number=number)


@step
def new_session(game):
    rules = game.stage.rules
    game.apply(lambda stage: stage.with_sheet(ADA, lambda ada: service.start_session(ada, rules)))


@step
def spring(game, example):
    """One of the book's own hazards."""
    examples = {each.name: each for kind in hazard_kinds().values() for each in kind.examples}
    game.apply(hazards.spring, target=ADA, hazard=examples[example])


# Opening a roll


@step
def roll(game, skill, against=0, by=ADA):
    game.do("roll", actor=by, skill=skill, against=against)


@step
def manoeuvre(game, skill, against=0):
    game.do("manoeuvre", actor=ADA, skill=skill, against=against, text="The upper hand")


@step
def read(game, by=ADA, of=VEX):
    game.do("search", actor=by, skill="empathy", against=of)


@step
def attack(game, means="bare", at=VEX, by=ADA):
    game.do("attack", actor=by, target=at, means=means)


@step
def attacked(game, means="knife", by=VEX):
    game.do("attack", actor=by, target=ADA, means=means)


@step
def fall(game, feet=30, who=ADA):
    game.do("fall", target=who, number=feet // 10)


@step
def drive(game, difficulty=0):
    """Opens the chase's next roll."""
    game.do("roll_step", difficulty=difficulty)


@step
def skip(game, steps):
    for _ in range(steps):
        game.do("pass_step")


# On a roll


@step
def dice(game, *totals):
    """In the order of the roll: whoever acts, and then each who defends."""
    game.throw(*totals, *[0] * (len(game.roll.attempts) - len(totals)))


@step
def settle(game, *totals):
    if totals or not game.roll.is_thrown:
        dice(*totals)(game)
    game.settle()


@step
def penalty(game, number):
    game.on_roll("set_modifier", ADA, number=number)


@step
def usually_a_day(game):
    game.on_roll("set_usual_time", ADA, number=A_DAY)


@step
def invoke(game, text, move="boost", by=ADA, **more):
    game.on_roll(move, by, aspect=game.aspect(by, text), **more)


@step
def on_the_roll(game, move, by=ADA, **arguments):
    game.on_roll(move, by, **arguments)


@step
def take(game, *slots):
    game.take_hit(*slots)


# Offers


def _offers(game, by):
    """Each one's words, and the move that takes it."""
    stage, actor = game.stage, game[by]
    for roll in stage.open_rolls[-1:]:
        on_it = {"event": roll.id, "actor": by, "on": True}
        for attempt in (each for each in roll.attempts if each.id == by):
            for edge in switches_on(stage, roll, attempt):
                if not attempt.has(edge.term.id):
                    yield (
                        f"{edge.term.source} {edge.when}",
                        "switch",
                        on_it | {"edge": edge.term.id},
                    )
        for _, edge in hindrances_on(roll, actor):
            yield edge.term.source, "meddle", on_it | {"edge": edge.term.id}
    for hit in (each for each in stage.open_events if isinstance(each, Hit) and each.victim == by):
        for term in (each.edge.term for each in within_means(stage, hit)):
            yield term.source, "soften", {"event": hit.id, "edge": term.id}
    for edge in turns.initiative_edges(stage, actor) if stage.scene.conflict else ():
        yield edge.term.source, "hurry_by_stunt", {"actor": by, "edge": edge.term.id}


def _deeds(game, by):
    for use in uses_for(game.stage, game[by]):
        for choice in use.choices:
            arguments = {"actor": by, "stunt": use.id, "choice": choice.id}
            yield f"{use.name} {choice.label} {use.does}", "power_stunt", arguments


def _matching(game, offers, words, name):
    name = name or game.subject
    return [(move, how) for said, move, how in offers if said.startswith(name) and words in said]


@step
def on(game, words="", name="", by=ADA):
    """Takes the subject's offer on the latest roll, a hit or the order of play."""
    found = _matching(game, _offers(game, by), words, name)
    assert found, "It is not on offer"
    move, arguments = found[0]
    take_offer(game, move, by, **arguments)


@step
def use(game, words="", text="", name="", by=ADA):
    """Does the subject's deed, by the first choice that has those words."""
    found = _matching(game, _deeds(game, by), words, name)
    assert found, "It is not on offer"
    move, arguments = found[0]
    take_offer(game, move, by, text=text, **arguments)


@step
def reveal(game, text):
    """Control answers a reading."""
    (asked,) = (each for each in game.stage.open_events if each.kind == "reading")
    game.do("answer_reading", event=asked.id, aspect=game.aspect(VEX, text))


# Checks


@step
def see(game, **expected):
    assert {name: SIGHTS[name](game) for name in expected} == expected


@step
def not_on(game, words="", name="", by=ADA):
    assert not _matching(game, _offers(game, by), words, name)


@step
def no_use(game, words="", name="", by=ADA):
    assert not _matching(game, _deeds(game, by), words, name)


@step
def told(game, words):
    said = (f"{getattr(each, 'text', '')} {each.outcome}" for each in game.stage.top.events)
    assert words in " ".join(said)


@step
def aspect(game, text, is_there=True):
    """Among those that Ada can call on."""
    assert any(text in each.text for each in aspects_for(game.stage, game[ADA])) == is_there


@step
def aspect_on_the_foe(game, text, is_there=True):
    assert any(text == each.text for each in aspects_on(game.stage, game[VEX])) == is_there


@step
def leads_an_organisation(game, by):
    """A war is fought away from the table, and Control says there who leads."""
    side = {"us": force("The Yard", information=3)}
    assert efforts.bonus(side, efforts.Effort("information", born_leader=True)).value == 3 + by
