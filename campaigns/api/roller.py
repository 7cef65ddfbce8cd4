"""One agent's rolls, at a campaign's table or on their own."""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from uuid import UUID

from campaigns.api.models import Token
from campaigns.api.repeats import once, receipt_for
from campaigns.api.scope import OutOfScope, agent_reached, viewer_to_play
from campaigns.core.viewer import Viewer
from campaigns.sessions.actions import at_table
from campaigns.sessions.table.staging import stage_of
from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, Intent
from characters.dice.tables import table_of
from swing.formats.common_shape import keys_by_spelling
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import fold
from swing.rules.table.accepting import roll_at_once
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Participant, Stage
from swing.web.viewer import holding_the_lock

_ROLL = replace(DICE_MOVES["roll"], rule=roll_at_once)


class Roller:
    def __init__(self, token: Token, agent_id: UUID) -> None:
        self._token = token
        self._at_agent = agent_reached(token, agent_id)
        self._at_agent.require_may_change()
        self._actor = str(agent_id)
        links = self._at_agent.standing.campaign_links
        self._at_table = viewer_to_play(token, links.id) if links else None

    @property
    def stage(self) -> Stage:
        """As the token may see it."""
        sees_secrets = self._token.sees_secrets
        if self._at_table:
            return stage_of(self._at_table, None if sees_secrets else Participant())
        table = table_of(self._at_agent.character.log_id)
        stage = rolling.lone_stage(table, self._at_agent)
        return stage if sees_secrets else replace(stage, participant=Participant())

    def roll(
        self, skill: str, difficulty: int | None, *, secret: bool, accepted: bool, retry_key: str
    ) -> str:
        """Gives the move's key, with which the roll's id begins."""
        if secret and not self._token.sees_secrets:
            raise OutOfScope("A secret roll needs a token that sees your secrets.")
        if self._at_table:
            self._check_may_roll(self._at_table, secret=secret)
        skills = keys_by_spelling(self._at_agent.standing.rules.skills.values())
        arguments = {
            "actor": self._actor,
            "skill": skills.get(fold(skill), skill),
            "against": difficulty,
            "secret": secret,
            "accepted": accepted,
        }
        receipt = receipt_for(self._at_agent.character.id, retry_key, *arguments.values())
        intent = Intent("roll", _ROLL, arguments, key=receipt.hex[:12])
        once(receipt, partial(self._play, intent))
        return intent.key

    def holding_the_table(self) -> AbstractContextManager[None]:
        """Nobody else moves between a look at the stage and the move that rests on it."""
        return holding_the_lock(self._at_table or self._at_agent)

    def accept(self, roll: Roll) -> None:
        arguments = {"event": roll.id, "actor": self._actor}
        self._play(Intent("accept", DICE_MOVES["accept"], arguments))

    def _check_may_roll(self, viewer: Viewer, *, secret: bool) -> None:
        """The table's page never offers either of these, so its rules do not explain them."""
        if secret:
            viewer.require_control()
        if self._actor not in self.stage.actors:
            name = self._at_agent.character.name
            raise Refusal(f"{name} is not at the table. A draft or a retired agent cannot roll.")

    def _play(self, intent: Intent) -> None:
        if self._at_table:
            at_table.play(self._at_table, intent=intent)
        else:
            rolling.play(self._at_agent, intent=intent)
