from characters.dice.fields import LinesField
from swing.fields import IdField, KeyField, LineField, PageForm


class BringOn(PageForm):
    key = KeyField()
    opponent = IdField("Opponent")


class SpringHazard(BringOn):
    target = LineField("Victim")


class CallForClue(PageForm):
    key = KeyField()
    actors = LinesField("Agents")


class MarkFound(PageForm):
    event = LineField("Roll", required=True)
