"""One agent's rolls, at a campaign's table or on their own."""

from dataclasses import replace

from django.core.exceptions import PermissionDenied

from campaigns.core.access import Access
from campaigns.sessions.actions import at_table
from campaigns.sessions.table.staging import stage_of
from characters.actions import rolling
from characters.dice.moves import DICE_MOVES, Intent, key_for
from characters.dice.tables import table_of
from characters.visit import Visit
from swing.rules.files.common_shape import keys_by_spelling
from swing.rules.live.accepting import roll_at_once
from swing.rules.live.events import Roll
from swing.rules.live.stage import Stage
from swing.rules.problems import Refusal
from swing.rules.text import fold

_ROLL = replace(DICE_MOVES["roll"], rule=roll_at_once)


class Roller:
    def __init__(self, visit: Visit) -> None:
        standing = visit.standing
        if not standing.may_edit:
            raise PermissionDenied
        self._visit = visit
        self._actor = str(visit.character.id)
        self._access = (
            Access(standing.user, standing.campaign_links.id) if standing.campaign_links else None
        )

    @property
    def stage(self) -> Stage:
        if self._access:
            return stage_of(self._access)
        character = self._visit.character
        return rolling.lone_stage(table_of(character.log_id), character, self._visit.standing)

    def roll(
        self, skill: str, difficulty: int | None, *, secret: bool, accepted: bool, retry_key: str
    ) -> str:
        """Gives the move's key, with which the roll's id begins."""
        if self._access:
            self._check_may_roll(self._access, secret=secret)
        skills = keys_by_spelling(self._visit.rules.skills.values())
        arguments = {
            "actor": self._actor,
            "skill": skills.get(fold(skill), skill),
            "against": difficulty,
            "secret": secret,
            "accepted": accepted,
        }
        key = key_for("roll", retry_key, *arguments.values())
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
            name = self._visit.character.name
            raise Refusal(f"{name} is not at the table. A draft or a retired agent cannot roll.")

    def _play(self, intent: Intent) -> None:
        if self._access:
            at_table.play(self._access, intent)
        else:
            rolling.play(self._visit.character, self._visit.standing, intent)
