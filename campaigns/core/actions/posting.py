"""Agents joining, leaving and changing hands."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from uuid import UUID

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils.module_loading import import_string

from campaigns.core.models import MOST_AGENTS, Posting
from campaigns.core.selectors.seats import seat_in
from campaigns.core.selectors.team import Member, everyone, member_of
from campaigns.core.viewer import Viewer
from characters.models import Character, CharacterQuerySet
from characters.selectors.portraits import check_room_for_portrait
from swing.journal.models import Entry, Log
from swing.journal.recording import Recorder, recording
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.careers.carrying_over import carry_over
from swing.rules.careers.veterans import needs_controls_word
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.web.viewer import changing


def post_agent(
    viewer: Viewer,
    record: Recorder,
    character: Character,
    *,
    as_veteran: bool = False,
    has_served_here: bool = False,
    kind: str = "agent.joined",
) -> Entry:
    if len(everyone(viewer)) >= MOST_AGENTS:
        raise Refusal(f"A campaign holds {MOST_AGENTS} agents. Take a retired one out first.")
    posting = Posting(campaign=viewer.campaign, character=character)
    if not has_served_here:
        posting.points_brought = max(character.agent.points_earned, 0)
        posting.asks_as_veteran = as_veteran or needs_controls_word(character.agent, viewer.rules)
    record.create(posting)
    record.weigh_afresh()
    return record.note(kind, character, agent=str(character.id))


def build_agent(viewer: Viewer, *, agent: Agent | None = None) -> Entry:
    """A new draft. If Control makes it, it is Control's to keep or hand over."""
    with changing(viewer, players_too=True) as record:
        character = Character(owner=viewer.user)
        character.agent = agent or Agent()
        record.create(character)
        return post_agent(viewer, record, character)


def _free_agent(viewer: Viewer, agent_id: UUID) -> Character:
    if character := unposted_agents(viewer).filter(id=agent_id).first():
        return character
    raise Refusal("That is not one of your agents, or is already in a campaign.")


def unposted_agents(viewer: Viewer) -> CharacterQuerySet:
    """A deleted campaign lets its agents go."""
    own = Character.objects.filter(owner=viewer.user)
    return own.filter(Q(posting=None) | Q(posting__campaign__deleted_at__isnull=False))


def bring_agent(viewer: Viewer, *, agent_id: UUID, as_veteran: bool = False) -> Entry:
    with arriving(viewer, lambda: _free_agent(viewer, agent_id)) as (record, character):
        return post_agent(viewer, record, character, as_veteran=as_veteran)


@contextmanager
def arriving(viewer: Viewer, find: Callable[[], Character]) -> Iterator[tuple[Recorder, Character]]:
    """Moves an agent to the campaign's Log. It takes both locks, in the order of their ids."""
    home = find().log_id
    locks = {
        home: recording(home, by=viewer.user),
        viewer.log_id: changing(viewer, players_too=True),
    }
    with ExitStack() as held:
        records = {log_id: held.enter_context(locks[log_id]) for log_id in sorted(locks)}
        character = find()
        if character.log_id != home:
            raise Refusal("That agent has just been moved. Try again.")
        way_out = f"Remove {character}’s portrait, or ask Control to make room."
        check_room_for_portrait(character, viewer.log_id, way_out)
        old_rules = BY_THE_BOOK
        for old in Posting.objects.filter(character=character).select_related("campaign"):
            old_rules = old.campaign.rules
            old.delete()
        _move(character, viewer.log_id, old_rules, viewer.rules)
        records[home].note("agent.left", character, agent=str(character.id))
        yield records[viewer.log_id], character


def _move(character: Character, log_id: UUID, old: HouseRules, new: HouseRules) -> None:
    character.log_id = log_id
    character.agent = carry_over(character.agent, old, new)
    character.words = character.copies()["words"]
    character.save(update_fields=["log", "sheet", "words"])


def send_home(posting: Posting, rules: HouseRules) -> None:
    """Call it under the campaign's lock. The agent's new Log needs none, being unknown as yet."""
    _move(posting.character, Log.objects.create().id, rules, BY_THE_BOOK)
    posting.delete()


def _own_or_controlled(viewer: Viewer, agent_id: UUID) -> Member:
    member = member_of(viewer, agent_id)
    if not member.standing.may_edit:
        raise PermissionDenied
    return member


def withdraw_agent(viewer: Viewer, *, agent_id: UUID) -> Entry:
    with changing(viewer, players_too=True) as record:
        member = _own_or_controlled(viewer, agent_id)
        send_home(member.posting, viewer.rules)
        return record.note("agent.left", member.character, agent=str(agent_id))


def set_retired(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        posting = _own_or_controlled(viewer, agent_id).posting
        record.update(posting, retired=bool(on))
        kind = "agent.retired" if on else "agent.recalled"
        return record.write(kind, posting, agent=str(agent_id))


def set_on_offer(viewer: Viewer, *, agent_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        if on and member.character.owner_id != viewer.user.id:
            raise Refusal(f"{member.name} belongs to someone else. You can offer only your own.")
        if on and has_writings_waiting(member.character):
            raise Refusal(
                f"Private notes wait with {member.name}. Hand them over yourself instead."
            )
        if on and not member.character.agent.commissioned:
            raise Refusal(f"{member.name} is a draft. Commission them first.")
        record.update(member.posting, on_offer=bool(on))
        kind = "agent.offered" if on else "agent.withheld"
        return record.write(kind, member.posting, agent=str(agent_id))


def has_writings_waiting(character: Character) -> bool:
    """After an import, what a player wrote is kept with their agent."""
    return bool(import_string(settings.SWING_WRITINGS_WAITING)(character))


def hand_over(viewer: Viewer, *, agent_id: UUID, seat_id: UUID, player: str = "") -> Entry | None:
    """Control gives away an agent that they keep. A player's own is not Control's to give."""
    with changing(viewer) as record:
        member = member_of(viewer, agent_id)
        character = member.character
        if character.owner_id != viewer.user.id:
            raise Refusal(f"{character} belongs to a player. You can hand over only your own.")
        seat = seat_in(viewer, seat_id)
        character.owner = seat.user
        character.save(update_fields=["owner"])
        if member.posting.on_offer:
            record.update(member.posting, on_offer=False)
        if not seat.is_control and has_writings_waiting(character):
            if not player:
                raise Refusal(
                    f"Private notes wait with {character}. Say whether this player wrote them."
                )
            writer = character.owner if player == "same" else None
            import_string(settings.SWING_WRITINGS_RETURN)(character, writer)
        details = {"agent": str(agent_id), "user": str(character.owner_id)}
        return record.note("agent.handed_over", character, **details)
