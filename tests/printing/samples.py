"""A mission in mid-play, and the team that is playing it."""

from datetime import date
from random import Random

from swing.printing.pack import Pack
from swing.printing.press import Paper
from swing.rules.agents.agent import Agent, Condition, Consequence, TemporaryAspect
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.mechanics.harm import Track
from swing.rules.plots.plot import Act, Cause, Clue, Mark, Mission, Status
from tests.printing.reading import ines

TODAY = date(1967, 12, 25)
ON_A4 = {"paper": Paper.A4, "today": TODAY}


def _found(clue, agent=None):
    return Mark(
        id=clue.id, cause=Cause.CLUE, stress=clue.stress, on=TODAY, clue=clue.id, agent=agent
    )


SAFE = Clue(
    id="safe",
    name="The keeper's safe",
    stress=2,
    skill="burglary",
    difficulty=3,
    learned="Someone has paid for forty tons of lamp oil, in Swiss francs.",
    notes="The combination is the date of the wreck.",
)
GOSSIP = Clue(
    id="gossip", name="Gossip at the Anchor", times=3, learned="The light blinks on Tuesdays."
)
CHART = Clue(id="chart", name="A doctored chart", stress=2, skill="alertness", difficulty=2)
LENS = Clue(id="lens", name="The second lens", stress=3, skill="science", difficulty=4)

LIGHTHOUSE = Mission(
    id="lighthouse",
    name="The Wrong Lighthouse",
    status=Status.RUNNING,
    briefing="Three freighters have run aground off Skerry Point in a month, each on a clear "
    "night.\n\nGo as birdwatchers. Find out who is moving the light.",
    notes="The vicar is behind it all.",
    acts=(
        Act(
            id="summons",
            name="A summons",
            notes="Open in the rain.",
            marks=(Mark(id="on", cause=Cause.SKIP, stress=0, on=TODAY),),
        ),
        Act(
            id="village",
            name="Skerry village",
            stress=6,
            shown=True,
            clues=(SAFE, GOSSIP, CHART),
            marks=(_found(SAFE, "ines"), _found(GOSSIP)),
        ),
        Act(id="lamp", name="The lamp room", stress=3, clues=(LENS,)),
    ),
)


def hurt_ines():
    condition = Condition(
        fate=17,
        stress={Track.PHYSICAL: 3, Track.COMPOSURE: 0, Track.SOCIAL: 0},
        consequences={"major": Consequence(text="Sprained wrist")},
        temporary_aspects=(TemporaryAspect(id="wet", text="Soaked to the skin"),),
    )
    return ines(commissioned=True, player="Sam", condition=condition)


def recruits(count):
    drafts = (fill_blanks(Agent(), BY_THE_BOOK, Random(seed)) for seed in range(count))
    return [draft.but(commissioned=True, kit=()) for draft in drafts]


def pack(**changes):
    team = [hurt_ines(), *recruits(1)]
    usual = {
        "campaign": "Northern Lights",
        "session": "Session 4",
        "recap": "The team reached Skerry, and Ines fell off the harbour wall.",
        "rules": BY_THE_BOOK,
        "sheets": team,
        "team": team,
        "missions": [LIGHTHOUSE],
    }
    return Pack(**usual | changes)
