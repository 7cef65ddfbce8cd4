"""The demo is played through the real actions, so its journal, ledgers and undo are genuine."""

from datetime import UTC, datetime, time, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from campaigns.core.access import Access
from campaigns.core.actions.founding import found_campaign
from campaigns.core.actions.posting import build_agent
from campaigns.core.actions.seating import join
from campaigns.core.models import Campaign
from campaigns.exchange.demo_opposition import play_opposition
from campaigns.exchange.demo_story import (
    DemoHandout,
    DemoPurchase,
    DemoScene,
    Evening,
    agent_called,
    mission_called,
    read_story,
)
from campaigns.missions.actions.handing_out import add_handout, reveal
from campaigns.missions.actions.planning import add_mission
from campaigns.missions.actions.running import end_mission, start_mission
from campaigns.missions.models import Clue
from campaigns.organisations.loading import opponent_names
from campaigns.sessions.actions import at_table
from campaigns.sessions.actions.nights import log_night
from campaigns.sessions.actions.scheduling import plan, write_up
from campaigns.sessions.night import Night
from campaigns.sessions.table.table_moves import MOVES
from characters.actions.advancing import raise_skill
from characters.actions.building import commission, return_to_draft
from characters.dice.moves import Intent, key_for
from characters.models import Character
from characters.standing import Standing, standing_of
from swing.accounts.guests import new_guest
from swing.accounts.models import User
from swing.fields import one_use_key
from swing.journal.models import Entry
from swing.rules.careers.advancement import PurchaseOrder
from swing.rules.plots.plot import Status
from swing.rules.sessions.reckoning import Harm
from swing.rules.sessions.session_tally import ClueFinding, NightTally

PLAY_STARTS = time(19, 30, tzinfo=UTC)
NEXT_SESSION_IN = timedelta(days=3)


@transaction.atomic
def play_demo(control: User) -> Campaign:
    story = read_story()
    table = _Table(control, found_campaign(control, story.name))
    next_time = datetime.combine(timezone.now().date() + NEXT_SESSION_IN, PLAY_STARTS)

    for key in story.agents:
        table.recruit(key)
    for weeks, evening in enumerate(story.sessions, start=-len(story.sessions)):
        table.play(evening, next_time + timedelta(weeks=weeks))
    for paper in story.handouts:
        table.hand_out(paper)
    play_opposition(table.access(), table.missions)
    table.frame(story.scene)
    plan(table.access(), one_use_key(), next_time, story.next_session)
    return_to_draft(*table.in_owners_hands(story.asks_for_draft))
    return table.access().campaign


def _subject(entry: Entry | None) -> UUID:
    assert entry, "Every step of the story changes something."
    return entry.subject


class _Table:
    """Knows which rows the story's names stand for in this copy."""

    def __init__(self, control: User, campaign: Campaign) -> None:
        self.control = control
        self.campaign = campaign
        self.agents: dict[str, UUID] = {}
        self.missions: dict[str, UUID] = {}

    def access(self) -> Access:
        """A fresh one each time, as each of Control's requests would have."""
        return Access(self.control, self.campaign.id)

    def in_owners_hands(self, key: str) -> tuple[Character, Standing]:
        character = Character.objects.select_related("owner").get(id=self.agents[key])
        standing = standing_of(character.owner, character)
        assert standing, "Every owner has a seat."
        return character, standing

    def recruit(self, key: str) -> None:
        draft, owner = agent_called(key).but(commissioned=False), self.control
        if draft.player:
            owner = new_guest(draft.player)
            join(owner, self.campaign)
        self.agents[key] = _subject(build_agent(Access(owner, self.campaign.id), draft))
        commission(*self.in_owners_hands(key))

    def play(self, evening: Evening, starts_at: datetime) -> None:
        if key := evening.starts:
            self.missions[key] = _subject(add_mission(self.access(), mission_called(key)))
            start_mission(self.access(), self.missions[key])
        session = _subject(log_night(self.access(), None, self._night(evening, starts_at)))
        if evening.recap:
            write_up(self.access(), session, "recap", evening.recap)
        if evening.wins:
            end_mission(self.access(), self.missions[evening.wins], Status.WON.value, refresh=True)
        for purchase in evening.bought:
            self._buy(purchase, starts_at)

    def _night(self, evening: Evening, starts_at: datetime) -> Night:
        running = Clue.objects.filter(
            act__mission__campaign=self.campaign, act__mission__status=Status.RUNNING
        )
        clues = {name: str(id_) for name, id_ in running.values_list("name", "id")}
        agents = {key: str(id_) for key, id_ in self.agents.items()}
        return Night(
            key=one_use_key(),
            starts_at=starts_at,
            present=[agents[key] for key in evening.present],
            title=evening.title,
            tally=NightTally(
                {clues[n.clue]: ClueFinding(n.times, agents[n.by]) for n in evening.found}
            ),
            harm={
                agents[each.agent]: Harm(
                    fate=each.fate, stress=each.stress, consequences=each.consequences
                )
                for each in evening.harm
            },
            days_passed=evening.days_passed,
            notes=evening.notes,
        )

    def _buy(self, purchase: DemoPurchase, when: datetime) -> None:
        character, standing = self.in_owners_hands(purchase.agent)
        order = PurchaseOrder(one_use_key(), purchase.reason, timezone.localdate(when))
        level = character.agent.level(purchase.skill) + 1
        raise_skill(character, standing, order, purchase.skill, level)

    def hand_out(self, paper: DemoHandout) -> None:
        access, mission = self.access(), self.missions[paper.mission]
        added = add_handout(access, mission, paper.name, paper.text)
        if added and paper.revealed:
            reveal(access, mission, UUID(added.details["handout"]), revealed=True)

    def frame(self, scene: DemoScene) -> None:
        access = self.access()

        def move(name: str, **arguments: object) -> None:
            at_table.play(access, Intent(name, MOVES[name], key_for(one_use_key()), arguments))

        move("name_scene", text=scene.name)
        move("set_zones", text=", ".join(scene.zones))
        for text in (*scene.aspects, *scene.hidden):
            move("add_aspect", text=text, hidden=text in scene.hidden)
        for id_, _, name in opponent_names(access):
            if name in scene.cast:
                at_table.bring_on(access, one_use_key(), id_)
