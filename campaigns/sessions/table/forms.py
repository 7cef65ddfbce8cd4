from characters.dice.fields import LinesField
from swing.fields import IdField, LineField, PageForm


class BringOn(PageForm):
    opponent = IdField("Opponent")


class SpringHazard(BringOn):
    target = LineField("Victim")


class CallForClue(PageForm):
    actors = LinesField("Agents")


class MarkFound(PageForm):
    event = LineField("Roll", required=True)
