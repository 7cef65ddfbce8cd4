"""Whose screens a change rings. A ring for a secret would say that there is one.

Nothing here is ever shown. It is only compared, before and after a change.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from campaigns.core.models import Campaign, Posting
from campaigns.files.models import TEAM, File, Note, Pin, Thread
from campaigns.missions.models import Act, Appearance, Clue, Handout, Lead, Mission, PreparedScene
from campaigns.missions.selectors.plots import Plot
from campaigns.organisations.models import Opponent, Organisation, War, Week
from campaigns.organisations.selectors.knowledge import known_of, pieces_of
from campaigns.sessions.models import Intention, Jotting, Session
from characters.dice.tables import table_of
from characters.models import Character, Table
from characters.selectors.standing import public_view_of
from swing.journal.models import EVERYONE, Recorded, Together
from swing.prose.secrets import without_secrets
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.options import TABLE_OPTIONS
from swing.rules.organisations.intelligence import link_piece
from swing.rules.plots.case_file import CaseFile, case_file
from swing.rules.plots.plot import Status
from swing.rules.table.state.events import Offer, Roll
from swing.rules.table.state.stage import leader_of
from swing.rules.table.state.tabletop import TO_ALL, Tabletop

# What is known of a row, under `EVERYONE` or the id of a user. Whoever is absent knows nothing.
Knowledge = dict[str, object]


def who_sees_a_change(before: Together, after: Together) -> set[str]:
    """Settings name this. A row that is new is only in `after`, and all of those are stored."""
    seeing = set()
    for row in after.values():
        old, new = _knowledge(before.get(row.id)), _knowledge(row)
        seeing |= {who for who in old | new if old.get(who) != new.get(who)}
        if EVERYONE in seeing:
            return seeing
    return seeing | ({EVERYONE} if _changes_a_case_file(before, after) else set())


def _knowledge(row: Recorded | None) -> Knowledge:
    if row is None or row.deleted_at:
        return {}
    match row:
        case File():
            return _of_a_file(row) | _its_writers(row)
        case Note() | Thread():
            seen = _without(row, "outcome", *row.open_to_players), row.open_texts()
            return dict.fromkeys(_readers_of(row), seen) | _its_writers(row)
        case Character() if not row.is_villain:
            return _of_an_agent(row)
        case Handout() if _has_begun(row.mission):
            readers = [EVERYONE] if row.revealed else _players_of(list(row.confided_to))
            return dict.fromkeys(readers, (row.name, row.is_map, row.open_texts()))
        case Pin():
            return dict.fromkeys(_who_sees(row), row.snapshot())
        case Intention():
            return dict.fromkeys(_players_of([str(row.agent_id)]), row.snapshot())
        case Table():
            return _of_the_table(row)
    known = _as_all_know(row)
    return {} if known is None else {EVERYONE: known}


def _as_all_know(row: Recorded) -> object:
    """None if they know nothing of it. A kind that is not named here is taken to be open."""
    match row:
        case Mission() if _has_begun(row):
            is_attributed = row.organisation and link_piece(row.id) in row.organisation.revealed
            secrets = ("notes", "debriefed", "briefing", "" if is_attributed else "organisation_id")
            return _without(row, *secrets), row.open_texts()
        case Lead() if _has_begun(row.source) and _has_begun(row.target):
            return True
        case Mission() | Act() | PreparedScene() | Clue() | Handout() | Lead() | Jotting():
            return None
        case Organisation() if row.revealed:
            return row.revealed, known_of(row, people=[])
        case Opponent() if row.revealed:
            return row.organisation_id, [each for each in pieces_of(row) if each.is_revealed]
        case Organisation() | Opponent() | Appearance() | War() | Week():
            return None
        case Campaign():
            return _without(row, "pitch")
        case Character():
            return _of_a_villain(row)
        case Session():
            return _without(row, "notes", "recap"), bool(row.recap), row.open_texts()
    return row.snapshot()


def _without(row: Recorded, *secrets: str) -> dict[str, Any]:
    return {name: value for name, value in row.snapshot().items() if name not in secrets}


def _players_of(agent_ids: Collection[str]) -> list[str]:
    owners = Character.objects.filter(id__in=agent_ids).values_list("owner", flat=True)
    return [str(owner) for owner in owners]


def _its_writers(row: File | Note | Thread) -> Knowledge:
    return {str(row.writer_id): _without(row, "secret_aliases")} if row.writer_id else {}


def _of_a_file(file: File) -> Knowledge:
    if not file.known_to:
        return {}
    place = File.objects.filter(id=file.place_id).first() if file.place_id else None
    know_the_place = {*_told(place.known_to), str(place.writer_id)} if place else set()
    seen = file.name, file.kind, file.picture, file.map, file.open_texts()
    known: Knowledge = dict.fromkeys(_told(file.known_to), (seen, None))
    return known | dict.fromkeys(_among_both(known, know_the_place), (seen, file.place_id))


def _among_both(these: Collection[str], those: Collection[str]) -> set[str]:
    def is_among(who: str, some: Collection[str]) -> bool:
        return who in some or EVERYONE in some

    return {who for who in (*these, *those) if is_among(who, these) and is_among(who, those)}


def _who_sees(pin: Pin) -> set[str]:
    """Those who know its file, and know its map or are being shown that."""
    on = File.objects.filter(id=pin.on).first() or Handout.objects.filter(id=pin.on).first()
    held_up = table_of(pin.log_id).top.shown.items()
    audiences = [to for to, shown in held_up if shown.subject == str(pin.on)]
    shown_to = [EVERYONE] if TO_ALL in audiences else _players_of(audiences)
    return _among_both([*_knowledge(on), *shown_to], _knowledge(pin.file))


def _told(known_to: Mapping[str, object]) -> list[str]:
    return [EVERYONE] if TEAM in known_to else _players_of(list(known_to))


def _readers_of(remark: Note | Thread) -> Collection[str]:
    if remark.is_private:
        return ()
    if isinstance(remark, Note):
        for model in (File, Mission, Handout, Organisation, Opponent):
            if subject := model.with_deleted.filter(id=remark.about).first():
                return _knowledge(subject).keys()
    return (EVERYONE,)


def _of_an_agent(row: Character) -> Knowledge:
    is_a_mole = row.agent.section == INTERNAL_AFFAIRS
    unmasked = is_a_mole and Posting.objects.filter(character=row, unmasked=True).exists()
    return {EVERYONE: public_view_of(row.agent, unmasked=unmasked), str(row.owner_id): row.sheet}


def _of_a_villain(villain: Character) -> object:
    on_stage = any(each.id == str(villain.id) for each in table_of(villain.log_id).top.scene.cast)
    dossier = Opponent.objects.filter(character=villain).first()
    if dossier:
        dossier.character = villain
    known = dossier and _as_all_know(dossier)
    return (known, villain.agent.condition) if on_stage else known


def _of_the_table(table: Table) -> Knowledge:
    top = table.top
    private: list[tuple[str, object]] = [each for each in top.shown.items() if each[0] != TO_ALL]
    private += [
        (leader_of(n.actor), n) for n in top.events if isinstance(n, Offer) and n.is_private
    ]
    private += [(leader_of(each.actor), each) for each in top.hunches]
    private += [(leader_of(each.actor), each) for each in top.scene.openings]
    agents = Character.objects.agents().filter(log=table.log_id).values_list("id", "owner")
    players = {str(agent): str(player) for agent, player in agents} if private else {}
    by_player: dict[str, list[object]] = defaultdict(list)
    for agent, secret in private:
        if agent in players:
            by_player[players[agent]].append(secret)
    return {EVERYONE: _in_the_open(top), **by_player}


def _in_the_open(top: Tabletop) -> object:
    events = [
        each.but(clue=None, last_move="") if isinstance(each, Roll) else each
        for each in top.events
        if not (isinstance(each, Roll) and each.is_secret)
        and not (isinstance(each, Offer) and each.is_private)
    ]
    aspects = tuple(each for each in top.scene.aspects if not each.is_hidden)
    options = [option.in_the_open(top) for option in TABLE_OPTIONS]
    cast = tuple(each.but(keeps_stress=False) for each in top.scene.cast)
    scene = top.scene.but(aspects=aspects, cast=cast, openings=(), prepared="")
    return events, scene, top.in_disguise, top.shown.get(TO_ALL), top.real_dice, top.tagged, options


def _has_begun(mission: Mission) -> bool:
    return mission.status != Status.PLANNED


def _changes_a_case_file(before: Together, after: Together) -> bool:
    """Whether an act is in view depends on those around it, so the mission is compared whole."""
    acts = [row.act if isinstance(row, Clue) else row for row in after.values()]
    missions = {act.mission for act in acts if isinstance(act, Act) and _has_begun(act.mission)}
    for mission in missions:
        rows: list[Recorded] = [
            *Act.with_deleted.filter(mission=mission),
            *Clue.with_deleted.filter(act__mission=mission),
        ]
        new = after.keys() - before.keys()
        earlier = [before.get(row.id, row) for row in rows if row.id not in new]
        if _case_file(mission, earlier) != _case_file(mission, rows):
            return True
    return False


def _case_file(mission: Mission, rows: list[Recorded]) -> CaseFile:
    acts = [row for row in rows if isinstance(row, Act)]
    found = Plot(mission, acts, [row for row in rows if isinstance(row, Clue)])
    return case_file(found.whole, {id_: id_ for id_ in found.finders if id_}, without_secrets)
