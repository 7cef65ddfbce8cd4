"""Making, copying, deleting and restoring agents."""

from random import Random

from django.db import transaction
from django.utils import timezone

from characters.actions.changing import editing
from characters.models import Character
from characters.standing import Standing
from swing.accounts.models import User
from swing.journal.models import Entry, Log
from swing.journal.recording import Recorder
from swing.rules import eric
from swing.rules.agent import Agent
from swing.rules.house_rules import BY_THE_BOOK
from swing.rules.identity import copy_of


@transaction.atomic
def recruit(owner: User, agent: Agent, kind: str = "agent.started") -> Character:
    """A new agent outside any campaign, with a Log of its own."""
    character = Character(owner=owner, log=Log.objects.create())
    character.agent = agent
    character.save(force_insert=True)
    Recorder(character.log, owner).note(kind, character)
    return character


def start_agent(owner: User) -> Character:
    """A blank draft. An untouched one is reused, so that they do not pile up."""
    latest = owner.characters.filter(deleted_at=None).order_by("-updated_at").first()
    if latest and latest.agent == Agent():
        return latest
    return recruit(owner, Agent())


def recruit_by_eric(owner: User) -> Character:
    return recruit(owner, eric.fill_blanks(Agent(), BY_THE_BOOK, Random()), "eric.recruited")


def duplicate(character: Character, standing: Standing, owner: User) -> Character:
    return recruit(owner, copy_of(standing.view_of(character)), "agent.copied")


def delete(character: Character, standing: Standing) -> Entry | None:
    with editing(character, standing) as record:
        character.deleted_at = character.deleted_at or timezone.now()
        record.save(character)
        return record.write("agent.deleted", character)


def restore(character: Character, standing: Standing) -> Entry | None:
    with editing(character, standing) as record:
        character.deleted_at = None
        record.save(character)
        return record.write("agent.restored", character)


def hand_over_agents(guest: User, account: User) -> None:
    guest.characters.update(owner=account)
