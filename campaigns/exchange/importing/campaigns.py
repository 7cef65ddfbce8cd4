"""A whole campaign on the way in."""

from dataclasses import dataclass

from campaigns.exchange.campaign_file.importing import import_campaign
from campaigns.exchange.campaign_file.shape import CampaignFile
from campaigns.exchange.importing.preview import Destination, Need, Preview, written
from swing.accounts.models import User
from swing.formats.reading import ignored_keys
from swing.rules.agents.approvals import waiver_key
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import counted
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK

_MOST_NOTES = 10


def _counts(numbers: dict[str, int]) -> str:
    return ", ".join(counted(number, noun) for noun, number in numbers.items() if number)


@dataclass(frozen=True)
class CampaignImport:
    file: CampaignFile
    need = Need.AN_ACCOUNT

    def preview(self, to: Destination) -> Preview:
        file = self.file
        opposition = {
            "organisation": len(file.organisations),
            "opponent": len(file.opponents),
            "war": len(file.wars),
        }
        story = {
            "file": len(file.files),
            "note": len(file.notes),
            "thread": len(file.threads),
            "picture": len(file.pictures),
        }
        lines = written(
            agents=", ".join(agent.sheet.known_as for agent in file.agents),
            missions=", ".join(mission.name for mission in file.missions),
            opposition=_counts(opposition),
            story=_counts(story),
            history=f"{counted(len(file.sessions), 'session')}, "
            f"and {counted(len(file.journal), 'line')} in the journal",
            rules="By the book" if file.house_rules == BY_THE_BOOK else "Its own house rules",
        )
        notes = tuple(dict.fromkeys(ignored_keys(file)))[:_MOST_NOTES]
        outcome = (
            "Becomes a new campaign, with you as Control. Invite the players, then hand each their "
            "agent from the Team page. What a player wrote, private notes too, goes with their "
            "agent. What was done before cannot be undone."
        )
        return Preview(
            "Campaign", file.name, "", lines, Review(self._out_of_line(), notes), outcome
        )

    def _out_of_line(self) -> tuple[Problem, ...]:
        return tuple(
            Problem(problem.code, problem.place, f"{agent.sheet.known_as}: {problem.message}")
            for agent in self.file.agents
            if agent.sheet.commissioned
            for problem in review(agent.sheet, self.file.house_rules).problems
            if waiver_key(problem) not in agent.waivers
        )

    def store(self, user: User, to: Destination) -> str:
        return import_campaign(user, self.file).get_absolute_url()
