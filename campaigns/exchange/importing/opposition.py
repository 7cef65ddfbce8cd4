"""Organisations, villains, henchmen and goons on the way in. The players know nothing of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.exchange.importing.agents import AgentImport, reviewed_under, sheet_lines
from campaigns.exchange.importing.preview import Destination, Need, Preview, written
from campaigns.exchange.people import add_people
from campaigns.files.actions.arriving import picture_from, take_pictures
from campaigns.organisations.actions.building import create_organisation_row
from campaigns.organisations.actions.casting import add_opponent
from swing.accounts.models import User
from swing.formats.agents import ReadAgent
from swing.formats.file_shape import PicturePart
from swing.formats.people import Person
from swing.rules.basics.problems import Review
from swing.rules.careers.carrying_over import carry_over
from swing.rules.mechanics import ladder
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.sheet import Organisation
from swing.web.viewer import changing


def _outcome(to: Destination) -> str:
    where = f" of {to.viewer.campaign}" if to.viewer else ""
    return f"Joins the opposition{where}, unknown to the players."


@dataclass(frozen=True)
class OrganisationImport:
    sheet: Organisation
    review: Review
    people: Sequence[Person] = ()
    pictures: Sequence[PicturePart] = ()
    need = Need.A_CAMPAIGN_TO_RUN

    @property
    def _is_over_budget(self) -> bool:
        return any(problem.code == "too_many_points" for problem in self.review.problems)

    def preview(self, to: Destination) -> Preview:
        sheet = self.sheet
        lines = written(
            size=f"Scale {sheet.scale}, scope {sheet.scope}",
            arenas=", ".join(sheet.arenas),
            aspects="\n".join(in_order(sheet.aspects)),
            skills=", ".join(
                f"{each.name}\N{NO-BREAK SPACE}{ladder.signed(each.level)}" for each in sheet.skills
            ),
            holdings="\n".join(f"{each.name} ({each.description})" for each in sheet.holdings),
            people=", ".join(person.figure.known_as for person in self.people),
        )
        outcome = _outcome(to) + (" It is allowed over budget." if self._is_over_budget else "")
        return Preview("Organisation", sheet.known_as, sheet.concept, lines, self.review, outcome)

    def store(self, user: User, to: Destination) -> str:
        sheet = self.sheet.but(may_go_over_budget=True) if self._is_over_budget else self.sheet
        viewer = to.campaign
        with changing(viewer) as record:
            row = create_organisation_row(viewer, record, sheet)
            add_people(viewer, record, self.people, row)
            take_pictures(record, map(picture_from, self.pictures))
            record.note("organisation.created", row, organisation=str(row.id))
        return viewer.url("organisation", row.id)


@dataclass(frozen=True)
class VillainImport:
    read: ReadAgent
    need = Need.A_CAMPAIGN_TO_RUN

    def preview(self, to: Destination) -> Preview:
        villain = carry_over(self.read.agent, self.read.rules, to.rules)
        lines, review = sheet_lines(villain, to.rules), reviewed_under(self.read, to.rules)
        return Preview("Villain", villain.known_as, villain.concept, lines, review, _outcome(to))

    def store(self, user: User, to: Destination) -> str:
        viewer, read = to.campaign, self.read
        villain = Person(read.agent, read.rules, read.portrait, read.history)
        with changing(viewer) as record:
            [row] = add_people(viewer, record, [villain], organisation=None)
            record.note("opponent.created", row, opponent=str(row.id))
        return viewer.url("opponent", row.id)


def character_import(read: ReadAgent) -> AgentImport | VillainImport:
    return VillainImport(read) if read.agent.villain else AgentImport(read)


@dataclass(frozen=True)
class MinionImport:
    sheet: Henchman | Goons
    review: Review
    need = Need.A_CAMPAIGN_TO_RUN

    def preview(self, to: Destination) -> Preview:
        card = card_for(self.sheet, to.rules)
        lines = written(
            figures=", ".join(f"{figure.name} {figure.value}" for figure in card.figures),
            aspects="\n".join(card.aspects),
        )
        lines += card.lines
        return Preview(card.kind, card.name, card.concept, lines, self.review, _outcome(to))

    def store(self, user: User, to: Destination) -> str:
        return to.campaign.url("opponent", add_opponent(to.campaign, figure=self.sheet).subject)
