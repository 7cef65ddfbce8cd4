"""One agent's rolls, at a campaign's table or on their own."""

from dataclasses import replace
from uuid import UUID, uuid5

from django.core.exceptions import PermissionDenied

from campaigns.api.models import Token
from campaigns.api.scope import OutOfScope, access_to_play, agent_reached
from campaigns.core.access import Access
from campaigns.sessions.actions import at_table
from campaigns.sessions.table.staging import stage_of
from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, Intent, key_for
from characters.dice.tables import table_of
from swing.formats.common_shape import keys_by_spelling
from swing.journal import receipts
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import fold
from swing.rules.table.accepting import roll_at_once
from swing.rules.table.events import Roll
from swing.rules.table.stage import Participant, Stage

_ROLL = replace(DICE_MOVES["roll"], rule=roll_at_once)


class Roller:
    def __init__(self, token: Token, agent_id: UUID) -> None:
        self._token = token
        self._character, self._standing = agent_reached(token, agent_id)
        if not self._standing.may_edit:
            raise PermissionDenied
        self._actor = str(agent_id)
        links = self._standing.campaign_links
        self._access = access_to_play(token, links.id) if links else None

    @property
    def stage(self) -> Stage:
        """As the token may see it."""
        sees_secrets = self._token.sees_secrets
        if self._access:
            return stage_of(self._access, None if sees_secrets else Participant())
        table = table_of(self._character.log_id)
        stage = rolling.lone_stage(table, self._character, self._standing)
        return stage if sees_secrets else replace(stage, participant=Participant())

    def roll(
        self, skill: str, difficulty: int | None, *, secret: bool, accepted: bool, retry_key: str
    ) -> str:
        """Gives the move's key, with which the roll's id begins."""
        if secret and not self._token.sees_secrets:
            raise OutOfScope("A secret roll needs a token that sees your secrets.")
        if self._access:
            self._check_may_roll(self._access, secret=secret)
        skills = keys_by_spelling(self._standing.rules.skills.values())
        arguments = {
            "actor": self._actor,
            "skill": skills.get(fold(skill), skill),
            "against": difficulty,
            "secret": secret,
            "accepted": accepted,
        }
        request = ("roll", retry_key, *arguments.values())
        key = key_for(*request)
        # The table soon forgets a move's key, but the journal keeps a receipt for good.
        if receipts.hand_in(uuid5(self._character.id, ascii(request))):
            self._play(Intent("roll", _ROLL, key, arguments))
        return key

    def accept(self, roll: Roll) -> None:
        """Two requests that find the roll in the same state count as one."""
        key = key_for("accept", roll.id, roll.last_move, self._actor)
        arguments = {"event": roll.id, "actor": self._actor}
        self._play(Intent("accept", DICE_MOVES["accept"], key, arguments))

    def _check_may_roll(self, access: Access, *, secret: bool) -> None:
        """The table's page never offers either of these, so its rules do not explain them."""
        if secret:
            access.require_control()
        if self._actor not in self.stage.actors:
            name = self._character.name
            raise Refusal(f"{name} is not at the table. A draft or a retired agent cannot roll.")

    def _play(self, intent: Intent) -> None:
        if self._access:
            at_table.play(self._access, intent)
        else:
            rolling.play(self._character, self._standing, intent)
