from typing import Any

from campaigns.core.viewer import Viewer
from campaigns.sessions.table.staging import stage_of
from characters.dice.fields import LinesField
from characters.dice.moves import MoveForm
from swing.web.fields import IdField, LineField, PageForm
from swing.web.rewriting import RewritingForm


class BringOn(PageForm):
    opponent = IdField("Opponent")


class SpringHazard(BringOn):
    target = LineField("Victim")


class CallForClue(PageForm):
    actors = LinesField("Agents")


class MarkFound(PageForm):
    event = LineField("Roll", required=True)


class TableMove(MoveForm, RewritingForm):
    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        if self.move and self.move.for_control:
            viewer.require_control()
        return self.move.rewrites(stage_of(viewer), self.data) if self.move else {}
