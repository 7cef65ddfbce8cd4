"""Founding a new campaign from its file. Whoever imports it has the only seat, and every agent."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Max

from campaigns.core.models import Campaign, Posting, Seat
from campaigns.exchange.campaign_file import shape
from campaigns.exchange.campaign_file.importing_files import (
    first_file,
    pictures_in,
    pins_in,
    writings_in,
)
from campaigns.exchange.campaign_file.new_ids import NewIds
from campaigns.exchange.campaign_file.shape import CampaignFile, columns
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
from swing.journal.importing import imported_entry, store_entries, store_history
from swing.journal.models import Entry, Log, Recorded
from swing.journal.picture_allowance import check_room_for_pictures
from swing.journal.recording import recording
from swing.journal.unfinished import UnfinishedLogs
from swing.rules.mechanics.harm import Track
from swing.rules.organisations.alliance import Alliance
from swing.rules.table.state.tabletop import Tabletop
from swing.web.tokens import new_token

_AnyPicture = Portrait | Picture | ShownPicture


def import_campaign(user: User, file: CampaignFile) -> Campaign:
    """All of it or none. The file must have passed `check_campaign`.

    Call it outside any transaction, so that others can write while its history is stored.
    """
    with UnfinishedLogs() as logs:
        log = logs.begin()
        copy = _Copy(user, file, log.id)
        size_of_history = copy.store_histories(logs) + store_entries(map(copy.entry, file.journal))
        log.last_number = _last_number(file, log)
        log.save()
        with transaction.atomic():
            _found(copy, log, size_of_history)
            logs.finish()
    return copy.campaign


def _found(copy: "_Copy", log: Log, size_of_history: int) -> None:
    with recording(log.id, by=copy.user) as record:
        record.insert(copy.rows())
        # The handouts' rows already count their pictures.
        check_room_for_pictures(
            log.id, sum(n.size for n in copy.pictures if not isinstance(n, Picture))
        )
        record.enclose(size_of_history + sum(map(_size, copy.pictures)))
        record.note("campaign.imported", copy.campaign)
        Seat.objects.create(campaign=copy.campaign, user=copy.user, is_control=True)
        # One at a time, since a statement for them all would hold several copies of each.
        for picture in copy.pictures:
            picture.save(force_insert=True)


def _size(picture: _AnyPicture) -> int:
    return len(picture.jpeg) if isinstance(picture, Picture) else picture.size


def _last_number(file: CampaignFile, log: Log) -> int:
    registers = [session.book for session in file.sessions]
    claimed = [number for each in registers for number in (*each.opened_at, *each.closed_at)]
    claimed += [each.reckoning.at for each in registers if each.reckoning]
    last: int = log.entries.aggregate(last=Max("number", default=0))["last"]
    return max([last, *claimed])


def _stress(sides: Iterable[StressPart]) -> list[dict[str, int]]:
    return [{track.value: getattr(side, track) for track in Track} for side in sides]


class _Copy:
    """Makes the new campaign's rows, one at a time."""

    def __init__(self, user: User, file: CampaignFile, log_id: UUID) -> None:
        self.user, self.file, self.log_id = user, file, log_id
        self.new = NewIds()
        self.pictures: list[_AnyPicture] = [*pictures_in(file, self.new, log_id)]
        self.campaign = Campaign(
            id=self.new(file.id),
            house_rules=file.house_rules.model_dump(mode="json"),
            **shape.columns(file, CampaignFile),
            invitation=new_token(),
        )

    def rows(self) -> Iterator[Recorded]:
        file = self.file
        yield self.campaign
        for agent in file.agents:
            yield from self._agent(agent)
        yield from writings_in(file, self.new)
        yield from map(self._organisation, file.organisations)
        for opponent in file.opponents:
            yield from self._opponent(opponent)
        for war in file.wars:
            yield from self._war(war)
        for mission in file.missions:
            yield from self._mission(mission)
        yield from map(self._session, file.sessions)
        yield from map(self._jotting, file.jottings)
        yield from map(self._answer, file.answers)
        yield from map(self._intention, file.intentions)
        yield from pins_in(file, self.new)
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

    def _keys(self, keys: list[str]) -> dict[str, bool]:
        return dict.fromkeys(self.new.throughout(keys), True)

    def _organisation(self, part: shape.OrganisationPart) -> Organisation:
        row = Organisation(
            id=self.new(part.id),
            campaign=self.campaign,
            is_alliance=bool(part.alliance),
            revealed=self._keys(part.revealed),
            **columns(part, shape.OrganisationPart),
        )
        row.document = part.sheet or Alliance.model_validate(self.new.throughout(part.alliance))
        return row

    def _opponent(self, part: shape.OpponentPart) -> Iterator[Recorded]:
        row = Opponent(
            id=self.new(part.id),
            campaign=self.campaign,
            organisation_id=self.new.if_any(part.organisation),
            file_id=self.new.if_any(part.file),
            revealed=self._keys(part.revealed),
            **columns(part, shape.OpponentPart),
        )
        if part.villain:
            row.kind, row.character = "villain", self._character(part.villain, owner=None)
            yield row.character
        elif part.sheet:
            row.kind, row.document = part.sheet.kind, part.sheet
        if row.is_person and not part.file:
            row.file = first_file(part, str(row), self.campaign.id)
            yield row.file
        yield row

    def _war(self, part: shape.WarPart) -> Iterator[Recorded]:
        war = War(
            id=self.new(part.id),
            campaign=self.campaign,
            first_id=self.new(part.first),
            second_id=self.new(part.second),
            opening=_stress(part.opening),
            exposed={str(side): True for side in part.exposed},
            **columns(part, shape.WarPart),
        )
        yield war
        for number, week in enumerate(part.weeks, start=1):
            closing = week.closing and _stress(week.closing)
            yield Week(
                war=war, number=number, moves=self.new.throughout(week.moves), closing=closing
            )

    def _mission(self, part: shape.MissionPart) -> Iterator[Recorded]:
        mission = Mission(
            id=self.new(part.id),
            campaign=self.campaign,
            organisation_id=self.new.if_any(part.organisation),
            **columns(part, shape.MissionPart) | {"recalled": self.new.throughout(part.recalled)},
        )
        yield mission
        for position, act in enumerate(part.acts):
            yield from self._act(act, mission, position)
        for target in set(part.leads_to):
            yield Lead(source=mission, target_id=self.new(target))
        for each in part.handouts:
            yield self._handout(each, mission)

    def _act(self, part: shape.ActPart, mission: Mission, position: int) -> Iterator[Recorded]:
        act = Act(
            id=self.new(part.id),
            mission=mission,
            position=position,
            marks=self.new.throughout(part.marks),
            **columns(part, shape.ActPart),
        )
        yield act
        for place, scene in enumerate(part.scenes):
            own = columns(scene, shape.ScenePart)
            yield PreparedScene(id=self.new(scene.id), act=act, position=place, **own)
        for place, clue in enumerate(part.clues):
            yield Clue(
                id=self.new(clue.id),
                act=act,
                position=place,
                scene_id=self.new.if_any(clue.scene),
                handout_id=self.new.if_any(clue.handout),
                **columns(clue, shape.CluePart),
            )
        for opponent in set(part.cast):
            yield Appearance(act=act, opponent_id=self.new(opponent))

    def _handout(self, part: shape.HandoutPart, mission: Mission) -> Handout:
        own = columns(part, shape.HandoutPart)
        row = Handout(id=self.new(part.id), mission=mission, picture_size=len(part.picture), **own)
        row.scene_id = self.new.if_any(part.scene)
        row.confided_to = dict.fromkeys(self.new.throughout(part.confided_to), True)
        if part.picture:
            self.pictures.append(Picture(handout_id=row.id, jpeg=part.picture))
        return row

    def _session(self, part: shape.SessionPart) -> Session:
        own, book = columns(part, shape.SessionPart), self.new.throughout(part.book)
        return Session(id=self.new(part.id), campaign=self.campaign, book=book, **own)

    def _jotting(self, part: shape.JottingPart) -> Jotting:
        own, session = columns(part, shape.JottingPart), self.new.if_any(part.session)
        return Jotting(id=self.new(part.id), campaign=self.campaign, session_id=session, **own)

    def _answer(self, part: shape.AnswerPart) -> Answer:
        own, agent = columns(part, shape.AnswerPart), self.new(part.agent)
        return Answer(id=self.new(part.id), campaign=self.campaign, kept_with_id=agent, **own)

    def _intention(self, part: shape.IntentionPart) -> Intention:
        own, agent = columns(part, shape.IntentionPart), self.new(part.agent)
        return Intention(id=self.new(part.id), campaign=self.campaign, agent_id=agent, **own)
