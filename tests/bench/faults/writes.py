"""Changes that write several things at once, and how to count what each has left behind."""

from dataclasses import dataclass, field
from itertools import cycle
from uuid import uuid4

from campaigns.missions.models import Act
from tests.table import Table


@dataclass
class Write:
    """Its receipt is also written into whatever it makes."""

    table: Table
    receipt: str = field(default_factory=lambda: uuid4().hex)
    status: int | None = None

    @property
    def is_acknowledged(self):
        """A repeat is sent on to the page that it came from."""
        return self.status in (200, 302)


class PlanAMission(Write):
    """A mission and its seven acts."""

    whole = (1, 7)

    def request(self):
        return self.table.url("create_mission"), {"name": self.receipt}

    def traces(self):
        missions = self.table.campaign.missions.filter(name=self.receipt)
        return missions.count(), Act.objects.filter(mission__in=missions).count()


class LogANight(Write):
    """A session, and two points on each of two sheets."""

    whole = (1, 2, 2)

    @property
    def _players(self):
        return self.table.owner, self.table.teammate

    def request(self):
        present = [player.agent_id for player in self._players]
        night = {"starts_at": "2027-01-01T19:00", "title": self.receipt, "present": present}
        return self.table.url("log_night"), night

    def traces(self):
        sessions = self.table.campaign.sessions.filter(title=self.receipt)
        stems = tuple(session.id.hex[:12] for session in sessions)
        points = (
            sum(point.startswith(stems) for point in player.agent.session_points)
            for player in self._players
        )
        return len(sessions), *points


class AwardAPoint(Write):
    """A line in a sheet that `LogANight` is writing too."""

    whole = (1,)

    def request(self):
        url = self.table.url("agents:award", self.table.owner.agent_id)
        return url, {"points": 1, "reason": self.receipt}

    def traces(self):
        return (sum(line.reason == self.receipt for line in self.table.owner.agent.ledger),)


def writes_at(table):
    return (kind(table) for kind in cycle([LogANight, PlanAMission, AwardAPoint]))


def faults_in(table):
    """Whatever the counts of single writes could miss."""
    log, agent = table.campaign.log, table.teammate.agent
    log.refresh_from_db()
    numbers = log.entries.order_by("number").values_list("number", flat=True)
    if list(numbers) != list(range(1, log.last_number + 1)):
        yield "The journal's numbers have a gap."
    if len(agent.session_points) != 2 * table.campaign.sessions.count():
        yield "A sheet has points from a session that is not there."
    if table.campaign.missions.count() != log.entries.filter(kind="mission.created").count():
        yield "A mission has no entry."
    if table.campaign.sessions.count() != log.entries.filter(kind="session.logged").count():
        yield "A session has no entry."
    if len(table.owner.agent.ledger) != log.entries.filter(kind="points.awarded").count():
        yield "An award has no entry."
