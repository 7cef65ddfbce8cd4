"""Requests to HQ. HQ is not the opposition, so the rating plays no part."""

from dataclasses import dataclass

from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.tables import BACKUP_DIFFICULTY, book_tables
from swing.rules.options.rising_opposition.ledger import BASE
from swing.rules.options.rising_opposition.rolls import agent_for, errand_of, send_on
from swing.rules.table.framing.helpers import backup_arrives
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage

SKILL = "leadership"
_ERRAND = "request"


@dataclass(frozen=True)
class RequestToHq:
    """Backup has no `dial`, because the book gives its difficulty."""

    key: str
    name: str
    granted: str
    dial: str = ""

    def difficulty(self, rules: HouseRules) -> int:
        return BASE.figure(rules, self.dial) if self.dial else BACKUP_DIFFICULTY


REQUESTS = (
    RequestToHq("backup", "Backup", "A detail is on its way."),
    RequestToHq("records", "Records", "Registry sends up what it has on file.", "request_records"),
    RequestToHq("cover-up", "A cover-up", "Officially, it never happened.", "request_cover_up"),
    RequestToHq(
        "transport", "Transport", "A car, a boat or a flight is waiting.", "request_transport"
    ),
)


def answer(stage: Stage, roll: Roll) -> Stage:
    for each in REQUESTS:
        if errand_of(roll) == [_ERRAND, each.key]:
            if roll.succeeds and not each.dial:
                caller, detail = stage.actor(roll.acting.id), book_tables().backup[0]
                stage = backup_arrives(stage, caller, detail, roll.shifts or 0)
            return stage.with_news(roll, each.granted if roll.succeeds else "HQ says no.")
    return stage


def ask_hq(stage: Stage, actor: str, request: str) -> Stage:
    agent = agent_for(stage, actor)
    asked = next((each for each in REQUESTS if each.key == request), None)
    if asked is None:
        raise Refusal("Choose a request from the list.")
    about = f"Asks HQ for {asked.name.lower()}"
    return send_on(stage, agent, SKILL, asked.difficulty(stage.rules), about, _ERRAND, asked.key)
