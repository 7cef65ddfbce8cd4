"""What somebody who has never played might type, and the entry that answers it."""

import pytest

from swing.reference.contents import reference_under
from swing.rules.house.house_rules import BY_THE_BOOK

ANSWERS = {
    "fall damage": "hazards/falling",
    "fire damage": "hazards/fire",
    "Downbeat": "missions/downbeat",
    "electric damage": "hazards/electricity",
    "poison damage": "hazards/poison",
    "damage from falling": "hazards/falling",
    "how much damage does a shotgun do": "kit/shotgun",
    "how to play": "basics/how-to-play",
    "how do I play?": "basics/how-to-play",
    "who is ERIC": "basics/eric",
    "what is SWING": "basics/swing",
    "who is Control?": "basics/control",
    "what does the GM do": "basics/control",
    "what is an aspect": "dice/aspects",
    "what are stunts": "basics/stunts",
    "what are fate points": "basics/fate",
    "how do I get fate points back": "dice/earning-fate",
    "how do I spend fate": "dice/spending-fate",
    "how do I roll": "dice/rolling",
    "what dice do I need": "dice/rolling",
    "can I reroll": "dice/spending-fate",
    "what happens on a tie": "dice/rolling",
    "what if I fail a roll": "missions/failure",
    "what is the blue die for": "dice/swing-die",
    "what are shifts": "dice/shifts",
    "what does Groovy mean": "dice/ladder",
    "how does combat work": "conflict/steps",
    "who goes first": "conflict/initiative",
    "what can I do on my turn": "conflict/actions",
    "how do I attack": "conflict/actions",
    "how do I dodge": "conflict/actions",
    "hit points": "conflict/stress",
    "can I die": "basics/taken-out",
    "can my character die": "basics/taken-out",
    "healing wounds": "conflict/healing",
    "knock someone out": "conflict/knock-out",
    "car chase rules": "conflict/chases",
    "how far can I move": "basics/zones",
    "how do I level up": "service/advancement",
    "make a character": "service/new-agents",
    "starting gear": "service/standard-issue",
    "how do I buy a gun": "service/buying",
    "break down a door": "hazards/breaking",
    "picking locks": "stunts/lock-master",
    "driving": "skills/drive",
    "shooting": "skills/guns",
    "call for backup": "service/backup",
    "how do I write an adventure": "missions/running",
    "what is plot stress": "missions/plot-stress",
    "my players are stuck": "missions/stuck",
    "how hard should a roll be": "missions/difficulties",
    "making a villain": "missions/opposition",
    "investigation": "skills/investigation",
    "sneaking": "skills/stealth",
    "how do I run away": "conflict/chases",
    "climax": "missions/climax",
}


@pytest.mark.parametrize(("typed", "answer"), ANSWERS.items())
def test_a_newcomers_question_finds_its_answer_first(typed, answer):
    assert reference_under(BY_THE_BOOK).index.search(typed).entries[0].path == answer
