"""The rows of an imported campaign. Its files, notes and threads have no writer as yet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar
from uuid import UUID

from campaigns.core.models import Campaign, Posting
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.new_ids import NewIds
from campaigns.exchange.campaign_file.shape import CampaignFile, columns
from campaigns.files.actions.arriving import picture_from
from campaigns.files.models import TEAM, File, Note, Pin, Thread
from campaigns.files.models import Picture as ShownPicture
from campaigns.missions.models import (
    Act,
    Appearance,
    Clue,
    Handout,
    Lead,
    Mission,
    Picture,
    PreparedScene,
)
from campaigns.organisations.models import Opponent, Organisation, War, Week
from campaigns.sessions.models import Answer, Intention, Jotting, Session
from characters.actions.portraying import first_portrait
from characters.models import Character, Portrait, Table
from swing.accounts.models import User
from swing.formats.common_shape import StressPart
from swing.formats.reading import FilePart
from swing.journal.importing import imported_entry, store_history
from swing.journal.models import Entry, Recorded
from swing.journal.unfinished import UnfinishedLogs
from swing.rules.mechanics.harm import Track
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.intelligence import NAME
from swing.rules.table.state.tabletop import Tabletop
from swing.web.tokens import new_token

AnyPicture = Portrait | Picture | ShownPicture
_Row = TypeVar("_Row", bound=Recorded)


def _stress(sides: Iterable[StressPart]) -> list[dict[str, int]]:
    return [{track.value: getattr(side, track) for track in Track} for side in sides]


class NewRows:
    """Makes the new campaign's rows, one at a time."""

    def __init__(self, user: User, file: CampaignFile, log_id: UUID) -> None:
        self.user, self.file, self.log_id = user, file, log_id
        self.new = NewIds()
        self.pictures: list[AnyPicture] = list(map(self._picture, file.pictures))
        rules = file.house_rules.model_dump(mode="json")
        self.campaign = self._row(Campaign, file, house_rules=rules, invitation=new_token())

    def rows(self) -> Iterator[Recorded]:
        file, campaign = self.file, self.campaign
        yield campaign
        for agent in file.agents:
            yield from self._agent(agent)
        yield from map(self._file, file.files)
        yield from (self._row(Note, part, campaign=campaign) for part in file.notes)
        yield from (self._row(Thread, part, campaign=campaign) for part in file.threads)
        yield from map(self._organisation, file.organisations)
        for opponent in file.opponents:
            yield from self._opponent(opponent)
        for war in file.wars:
            yield from self._war(war)
        for mission in file.missions:
            yield from self._mission(mission)
        yield from map(self._session, file.sessions)
        yield from (self._row(Jotting, part, campaign=campaign) for part in file.jottings)
        yield from map(self._answer, file.answers)
        yield from (self._row(Intention, part, campaign=campaign) for part in file.intentions)
        yield from (self._row(Pin, part) for part in file.pins)
        table = Table.laid(self.log_id)
        table.top = Tabletop.model_validate(self.new.throughout(file.table))
        yield table

    def store_histories(self, logs: UnfinishedLogs) -> int:
        """Each has a Log of its own, as if from before the campaign. It gives their size."""
        villains = (each.villain for each in self.file.opponents if each.villain)
        characters: list[shape.CharacterPart] = [*self.file.agents, *villains]
        return sum(
            store_history(each.history, logs.begin(len(each.history)).id, self.new(each.id))
            for each in characters
            if each.history
        )

    def entry(self, part: shape.EntryPart) -> Entry:
        details = part.model_dump(include=set(shape.EntryDetails.model_fields), exclude_none=True)
        where = (self.log_id, part.number, part.kind, self.new(part.subject))
        return imported_entry(part, *where, **self.new.throughout(details))

    def _row(self, model: type[_Row], part: FilePart, **others: Any) -> _Row:
        """It has the part's `COLUMNS`. Each id in the part is renewed, in the field of its name."""
        ids = {
            model._meta.get_field(key).attname: self.new(value)  # type: ignore[union-attr]
            for key, value in part
            if isinstance(value, UUID)
        }
        return model(**columns(part, type(part)) | ids | others)

    def _keys(self, keys: Sequence[str | UUID]) -> dict[str, bool]:
        return dict.fromkeys(self.new.throughout(keys), True)

    def _character(self, part: shape.CharacterPart, owner: User | None) -> Character:
        character, sheet = Character(id=self.new(part.id), owner=owner), part.sheet
        kit = (item.but(issued_for=self.new.throughout(item.issued_for)) for item in sheet.kit)
        character.agent = sheet.but(kit=tuple(kit))
        self.pictures += first_portrait(character, part.portrait)
        return character

    def _agent(self, part: shape.AgentPart) -> Iterator[Recorded]:
        yield (character := self._character(part, self.user))
        yield Posting(
            id=self.new(part.posting),
            campaign=self.campaign,
            character=character,
            answers=part.answers,
            waivers=dict.fromkeys(part.waivers, True),
            **columns(part, shape.AgentPart),
        )

    def _picture(self, part: shape.KeptPicturePart) -> ShownPicture:
        picture = picture_from(part)
        picture.log_id = self.log_id
        picture.kept_with_id = part.kept_with and self.new(part.kept_with)
        return picture

    def _file(self, part: shape.FiledPart) -> File:
        row = self._row(File, part, campaign=self.campaign, known_to=self._keys(part.known_to))
        row.aliases, row.secret_aliases = "\n".join(part.aliases), "\n".join(part.secret_aliases)
        row.tags, row.picture, row.map = ", ".join(part.tags), part.picture or "", part.map or ""
        return row

    def _organisation(self, part: shape.OrganisationPart) -> Organisation:
        row = self._row(Organisation, part, campaign=self.campaign, is_alliance=bool(part.alliance))
        row.revealed = self._keys(part.revealed)
        row.document = part.sheet or Alliance.model_validate(self.new.throughout(part.alliance))
        return row

    def _opponent(self, part: shape.OpponentPart) -> Iterator[Recorded]:
        row = self._row(Opponent, part, campaign=self.campaign, revealed=self._keys(part.revealed))
        if part.villain:
            row.kind, row.character = "villain", self._character(part.villain, owner=None)
            yield row.character
        elif part.sheet:
            row.kind, row.document = part.sheet.kind, part.sheet
        if row.is_person and not part.file:
            row.file = self._first_file(part, str(row))
            yield row.file
        yield row

    def _first_file(self, person: shape.OpponentPart, name: str) -> File:
        """For someone from before there were files. The team knows it if it knows their name."""
        return File(
            campaign=self.campaign,
            name=name,
            kind=File.Kind.PERSON,
            known_to={TEAM: True} if NAME in person.revealed else {},
            created_at=person.created_at,
        )

    def _war(self, part: shape.WarPart) -> Iterator[Recorded]:
        war = self._row(War, part, campaign=self.campaign, opening=_stress(part.opening))
        war.exposed = {str(side): True for side in part.exposed}
        yield war
        for number, week in enumerate(part.weeks, start=1):
            moves, closing = self.new.throughout(week.moves), week.closing and _stress(week.closing)
            yield Week(war=war, number=number, moves=moves, closing=closing)

    def _mission(self, part: shape.MissionPart) -> Iterator[Recorded]:
        recalled = self.new.throughout(part.recalled)
        mission = self._row(Mission, part, campaign=self.campaign, recalled=recalled)
        yield mission
        for position, act in enumerate(part.acts):
            yield from self._act(act, mission, position)
        for target in set(part.leads_to):
            yield Lead(source=mission, target_id=self.new(target))
        for each in part.handouts:
            yield self._handout(each, mission)

    def _act(self, part: shape.ActPart, mission: Mission, position: int) -> Iterator[Recorded]:
        marks = self.new.throughout(part.marks)
        act = self._row(Act, part, mission=mission, position=position, marks=marks)
        yield act
        for place, scene in enumerate(part.scenes):
            yield self._row(PreparedScene, scene, act=act, position=place)
        for place, clue in enumerate(part.clues):
            yield self._row(Clue, clue, act=act, position=place)
        for opponent in set(part.cast):
            yield Appearance(act=act, opponent_id=self.new(opponent))

    def _handout(self, part: shape.HandoutPart, mission: Mission) -> Handout:
        row = self._row(Handout, part, mission=mission, picture_size=len(part.picture))
        row.confided_to = self._keys(part.confided_to)
        if part.picture:
            self.pictures.append(Picture(handout_id=row.id, jpeg=part.picture))
        return row

    def _session(self, part: shape.SessionPart) -> Session:
        return self._row(Session, part, campaign=self.campaign, book=self.new.throughout(part.book))

    def _answer(self, part: shape.AnswerPart) -> Answer:
        own, agent = columns(part, shape.AnswerPart), self.new(part.agent)
        return Answer(id=self.new(part.id), campaign=self.campaign, kept_with_id=agent, **own)
