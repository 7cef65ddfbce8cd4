"""An agent on the way in."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.core.actions.approving import accept_points_brought, answer_on_veteran
from campaigns.core.actions.posting import bring_agent
from campaigns.exchange.importing.preview import Destination, Need, Preview, written
from characters.actions.roster import import_agent
from swing.accounts.models import User
from swing.formats.agents import ReadAgent
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Review
from swing.rules.basics.text import counted
from swing.rules.careers import veterans
from swing.rules.careers.carrying_over import carry_over
from swing.rules.creation.review import review
from swing.rules.dossiers.dossier import compile_dossier
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.kit.outfit import kit_held
from swing.rules.mechanics import ladder
from swing.rules.opposition.cards import CardLine


@dataclass(frozen=True)
class AgentImport:
    read: ReadAgent
    need = Need.NOTHING

    def _under(self, rules: HouseRules) -> Agent:
        return carry_over(self.read.agent, self.read.rules, rules)

    def _arriving(self, to: Destination) -> Agent:
        """With no campaign to object, the rules that it was built under decide."""
        agent = self._under(to.rules)
        return veterans.on_arrival(agent, to.rules) if to.viewer else agent

    def _may_be_a_veteran(self, to: Destination) -> bool:
        return bool(to.viewer) and not reviewed_under(self.read, to.rules).legal

    def preview(self, to: Destination) -> Preview:
        agent = self._arriving(to)
        return Preview(
            kind="Agent",
            name=agent.known_as,
            concept=agent.concept,
            lines=[*sheet_lines(agent, to.rules), *_enclosures(self.read)],
            review=reviewed_under(self.read, to.rules) if to.viewer else self.read.review,
            outcome=self._outcome(agent, to),
            offers=("as_veteran",) if self._may_be_a_veteran(to) else (),
        )

    def _outcome(self, agent: Agent, to: Destination) -> str:
        where = f"Joins {to.viewer.campaign}" if to.viewer else "Joins your agents"
        if to.as_veteran and self._may_be_a_veteran(to):
            if to.campaign.is_control:
                return f"{where} as a veteran, with these problems waived."
            return f"{where} as a draft, until Control accepts them as a veteran."
        if agent.commissioned:
            return f"{where}, commissioned."
        if to.viewer or self.read.review.legal:
            return f"{where} as a draft."
        return f"{where} as a draft. In a campaign, Control could accept them as a veteran."

    def store(self, user: User, to: Destination) -> str:
        agent = carry_over(self._arriving(to), to.rules, BY_THE_BOOK)
        character = import_agent(user, agent, self.read.portrait, self.read.history)
        if viewer := to.viewer:
            as_veteran = to.as_veteran and self._may_be_a_veteran(to)
            bring_agent(viewer, agent_id=character.id, as_veteran=as_veteran)
            if viewer.is_control:
                answer_on_veteran(viewer, agent_id=character.id, on=True)
                accept_points_brought(viewer, agent_id=character.id)
        return character.get_absolute_url()


def reviewed_under(read: ReadAgent, rules: HouseRules) -> Review:
    """The table's rules find the problems, and the reader's own notes are kept."""
    as_built = review(read.agent, read.rules)
    found = review(veterans.as_newcomer(carry_over(read.agent, read.rules, rules)), rules)
    excused = set(as_built.problems) - set(read.review.problems)
    readers_own = (note for note in read.review.notes if note not in as_built.notes)
    problems = tuple(problem for problem in found.problems if problem not in excused)
    return Review(problems, (*readers_own, *found.notes))


def sheet_lines(agent: Agent, rules: HouseRules) -> Sequence[CardLine]:
    dossier = compile_dossier(agent, rules)
    skills = (
        f"{skill.name}\N{NO-BREAK SPACE}{ladder.signed(rung.level)}"
        for rung in dossier.rungs
        for skill in rung.skills
    )
    stunts = (f"{n.name} ({n.choice})" if n.choice else n.name for n in dossier.stunts)
    stress = (f"{line.track} {line.circles}" for line in dossier.stress)
    return written(
        section=dossier.section.title if dossier.section else "",
        aspects="\n".join(line.text for line in dossier.aspects if line.text),
        skills=", ".join(skills),
        stunts=", ".join(stunts),
        kit=", ".join(held.name for held in kit_held(agent, rules)),
        figures=f"Refresh {dossier.refresh.value}; stress: {', '.join(stress)}",
    )


def _enclosures(read: ReadAgent) -> list[CardLine]:
    agent = read.agent
    enclosed = [
        "a portrait" if read.portrait else "",
        f"{counted(agent.points_earned, 'point')} earned" if agent.points_earned else "",
        f"{counted(len(read.history), 'line')} of history" if read.history else "",
    ]
    return written(also=", ".join(filter(None, enclosed)).capitalize())
