"""Making, copying, deleting and restoring agents."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from characters.actions.portraying import copy_portraits, first_portrait
from characters.models import Character, Portrait
from characters.selectors.colleagues import agents_of
from characters.selectors.portraits import check_room_for_portrait
from characters.viewer import AgentViewer
from swing.accounts.models import User
from swing.formats.common_shape import HistoryPart
from swing.journal.importing import store_history
from swing.journal.models import Entry, Log
from swing.journal.recording import recording
from swing.rules.agents.agent import Agent
from swing.rules.creation import eric
from swing.rules.creation.identity import copy_of
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.web.viewer import changing


@transaction.atomic
def recruit(
    owner: User, agent: Agent, kind: str = "agent.started", *, copying: Character | None = None
) -> Character:
    """A new agent outside any campaign, with a Log of its own."""
    character = Character(owner=owner, log=Log.objects.create())
    character.agent = agent
    with recording(character.log_id, by=owner) as record:
        record.create(character)
        copy_portraits(record, {copying: character} if copying else {})
        record.note(kind, character)
    return character


@transaction.atomic
def import_agent(
    owner: User, agent: Agent, portrait: bytes, history: Sequence[HistoryPart]
) -> Character:
    """Outside any campaign, with its history in a Log of its own."""
    log = Log.objects.create(last_number=len(history))
    character = Character(owner=owner, log=log)
    character.agent = agent
    portraits = first_portrait(character, portrait)
    with recording(log.id, by=owner) as record:
        record.insert([character])
        record.enclose(store_history(history, log.id, character.id))
        record.enclose(sum(each.size for each in portraits))
        record.note("agent.imported", character)
        Portrait.objects.bulk_create(portraits)
    return character


def start_agent(owner: User) -> Character:
    """A blank draft. An untouched one is reused, so that they do not pile up."""
    untouched = owner.characters.filter(log__last_number=1, log__entries__kind="agent.started")
    latest = untouched.order_by("-updated_at").first()
    return latest if latest and latest.agent == Agent() else recruit(owner, Agent())


def recruit_by_eric(owner: User) -> Character:
    agent = eric.fill_blanks(Agent(), BY_THE_BOOK, Random(), others=agents_of(owner))
    return recruit(owner, agent, "eric.recruited")


def duplicate(viewer: AgentViewer) -> Character:
    assert viewer.user
    return recruit(viewer.user, copy_of(viewer.agent), "agent.copied", copying=viewer.character)


def delete(viewer: AgentViewer) -> Entry | None:
    """Restoring reverses this. An undo would bring back an old date, and with it the expiry."""
    return _set_deleted(viewer, timezone.now(), "agent.deleted")


def restore(viewer: AgentViewer) -> Entry | None:
    return _set_deleted(viewer, None, "agent.restored")


def _set_deleted(viewer: AgentViewer, when: datetime | None, kind: str) -> Entry | None:
    with changing(viewer) as record:
        character = viewer.character
        if viewer.user is None or character.owner_id != viewer.user.id:
            raise PermissionDenied
        if bool(character.deleted_at) == bool(when):
            return None
        if not when:
            check_room_for_portrait(character, character.log_id)
        record.update(character, deleted_at=when)
        return record.note(kind, character)


def hand_over_agents(guest: User, account: User) -> None:
    Character.with_deleted.filter(owner=guest).update(owner=account)
