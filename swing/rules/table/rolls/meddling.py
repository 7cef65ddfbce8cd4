"""Stunts and premises that make somebody else's roll harder."""

from collections.abc import Iterator

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure
from swing.rules.catalogue.roll_effects import ChangesAnothersRoll
from swing.rules.table.rolls.edges import Edge
from swing.rules.table.rolls.rolling import revised, roll_in_view
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Attempt, Roll, Term
from swing.rules.table.state.stage import Stage

# The skills that each of a headquarters' figures stands against.
_PREMISES = {
    Figure.SECURITY: (("burglary", "stealth"), "when they are breaking into it"),
    Figure.SECRECY: (("investigation", "contacts"), "when they are looking for it"),
}


def _hindrances(actor: Actor, skill: str) -> Iterator[Edge]:
    for knack in actor.knacks(ChangesAnothersRoll):
        effect = knack.effect
        if effect.bonus < 0 and effect.covers(skill):
            term = Term(id=f"{actor.id}-{knack.id}", source=knack.name, amount=effect.bonus)
            yield Edge(term, effect.when)
    for figure, (skills, when) in _PREMISES.items():
        for held in actor.kit if skill in skills else ():
            if amount := held.figure(figure):
                id_ = f"{actor.id}-{held.id}-{figure}"
                yield Edge(Term(id=id_, source=figure.capitalize(), amount=-amount), when)


def hindrances_on(roll: Roll, actor: Actor) -> list[tuple[Attempt, Edge]]:
    """What this actor could put on the other side's part in a roll."""
    if roll.aim not in (Aim.TASK, Aim.UNCOVER, Aim.MANOEUVRE, Aim.BYPASS):
        return []
    rivals = (each for each in roll.attempts if each.is_team != actor.is_team)
    return [(each, edge) for each in rivals for edge in _hindrances(actor, each.skill_in_use)]


def meddle(stage: Stage, event: str, actor: str, edge: str, on: bool) -> Stage:
    roll = roll_in_view(stage, event)
    for rival, each in hindrances_on(roll, stage.played(actor)):
        if each.term.id == edge:
            changed = rival.with_term(each.term) if on else rival.without_term(edge)
            return revised(stage, roll, changed)
    raise Refusal("That does not apply to this roll.")
