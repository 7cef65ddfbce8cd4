"""The demo is played through the real actions, so its journal, ledgers and undo are genuine."""

from collections.abc import Mapping
from datetime import UTC, datetime, time, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from campaigns.core.actions.clock import set_date
from campaigns.core.actions.founding import found_campaign, set_pitch
from campaigns.core.actions.posting import build_agent
from campaigns.core.actions.seating import join
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.exchange.demo_files import draw_maps, write_files
from campaigns.exchange.demo_opposition import play_opposition
from campaigns.exchange.demo_story import (
    DemoHandout,
    DemoPurchase,
    DemoStory,
    Evening,
    agent_called,
    mission_called,
    read_story,
)
from campaigns.files.models import Picture
from campaigns.missions.actions.handing_out import add_handout, reveal
from campaigns.missions.actions.planning import add_mission, edit_clue
from campaigns.missions.actions.preparing import set_handout
from campaigns.missions.actions.running import end_mission, start_mission
from campaigns.missions.models import Clue, PreparedScene
from campaigns.missions.selectors.plots import scenes_in_view
from campaigns.sessions.actions.answering import answer, intend
from campaigns.sessions.actions.nights import log_night
from campaigns.sessions.actions.scheduling import plan, write_up
from campaigns.sessions.actions.staging_scenes import stage_scene
from campaigns.sessions.actions.what_happened import Night
from characters.actions.advancing import raise_skill
from characters.actions.building import commission, return_to_draft
from characters.viewer import AgentViewer
from swing.accounts.guests import new_guest
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.rules.plots.plot import Status
from swing.rules.sessions.repeats import Repeat
from swing.rules.sessions.session_tally import ClueFinding, NightTally

PLAY_STARTS = time(19, 30, tzinfo=UTC)
NEXT_SESSION_IN = timedelta(days=3)


def play_demo(control: User) -> Campaign:
    return _play(control, draw_maps())


@transaction.atomic
def _play(control: User, maps: Mapping[str, Picture]) -> Campaign:
    story = read_story()
    table = _Table(control, found_campaign(control, story.name))
    next_time = datetime.combine(timezone.now().date() + NEXT_SESSION_IN, PLAY_STARTS)

    set_pitch(table.viewer(), pitch=story.pitch)
    for key in story.agents:
        table.recruit(key)
    for weeks, evening in enumerate(story.sessions, start=-len(story.sessions)):
        table.play(evening, next_time + timedelta(weeks=weeks))
    for paper in story.handouts:
        table.hand_out(paper)
    play_opposition(table.viewer(), table.missions)
    set_date(table.viewer(), today=story.today)
    write_files(table.player_of, table.agents, maps)
    table.stage(story.scene)
    table.look_ahead(story, next_time)
    return_to_draft(table.in_owners_hands(story.asks_for_draft))
    return table.viewer().campaign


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

    def viewer(self) -> Viewer:
        """A fresh one each time, as each of Control's requests would have."""
        return Viewer(self.control, self.campaign.id)

    def player_of(self, key: str) -> Viewer:
        """Control, for a blank."""
        if not key:
            return self.viewer()
        return Viewer(User.objects.get(characters=self.agents[key]), self.campaign.id)

    def in_owners_hands(self, key: str) -> AgentViewer:
        return AgentViewer.of(User.objects.get(characters=self.agents[key]), self.agents[key])

    def recruit(self, key: str) -> None:
        draft, owner = agent_called(key).but(commissioned=False), self.control
        if draft.player:
            owner = new_guest(draft.player)
            join(owner, self.campaign)
        self.agents[key] = _subject(build_agent(Viewer(owner, self.campaign.id), agent=draft))
        commission(self.in_owners_hands(key))

    def play(self, evening: Evening, starts_at: datetime) -> None:
        if key := evening.starts:
            self.missions[key] = _subject(add_mission(self.viewer(), written=mission_called(key)))
            start_mission(self.viewer(), mission_id=self.missions[key])
        session = _subject(
            log_night(self.viewer(), session_id=None, night=self._night(evening, starts_at))
        )
        if evening.recap:
            write_up(self.viewer(), session_id=session, field="recap", value=evening.recap)
        if evening.wins:
            end_mission(
                self.viewer(),
                mission_id=self.missions[evening.wins],
                outcome=Status.WON.value,
                refresh=True,
            )
        for purchase in evening.bought:
            self._buy(purchase, starts_at)

    def _night(self, evening: Evening, starts_at: datetime) -> Night:
        running = Clue.objects.filter(
            act__mission__campaign=self.campaign, act__mission__status=Status.RUNNING
        )
        clues = {name: str(id_) for name, id_ in running.values_list("name", "id")}
        agents = {key: str(id_) for key, id_ in self.agents.items()}
        return Night(
            starts_at=starts_at,
            present=[agents[key] for key in evening.present],
            title=evening.title,
            tally=NightTally(
                {clues[n.clue]: ClueFinding(n.times, agents[n.by]) for n in evening.found}
            ),
            harm={agents[key]: harm for key, harm in evening.harm.items()},
            days_passed=evening.days_passed,
            notes=evening.notes,
        )

    def _buy(self, purchase: DemoPurchase, when: datetime) -> None:
        viewer = self.in_owners_hands(purchase.agent)
        level = viewer.agent.level(purchase.skill) + 1
        raise_skill(
            viewer,
            reason=purchase.reason,
            skill=purchase.skill,
            level=level,
            on=timezone.localdate(when),
        )

    def hand_out(self, paper: DemoHandout) -> None:
        viewer, mission = self.viewer(), self.missions[paper.mission]
        added = add_handout(viewer, mission_id=mission, name=paper.name, text=paper.text)
        assert added
        handout = added.details["handout"]
        if paper.revealed:
            reveal(viewer, mission_id=mission, handout_id=UUID(handout), on=True)
        if paper.scene:
            scene = self._scene(paper.scene).id
            set_handout(viewer, mission_id=mission, scene_id=scene, handout=handout, on=1)
        if paper.clue:
            clue = Clue.objects.get(act__mission=mission, name=paper.clue).id
            edit_clue(viewer, mission_id=mission, clue_id=clue, field="handout", value=handout)

    def look_ahead(self, story: DemoStory, starts_at: datetime) -> None:
        usual_time, venue = starts_at.replace(tzinfo=None), story.venue
        weekly = Repeat(weeks=1, zone="UTC", usual_time=usual_time, usual_venue=venue)
        planned = plan(
            self.viewer(), starts_at=starts_at, title=story.next_session, venue=venue, repeat=weekly
        )
        for key, line in story.intentions.items():
            answer(self.player_of(key), session_id=_subject(planned), coming=1, shown=starts_at)
            intend(self.player_of(key), agent_id=self.agents[key], field="line", value=line)

    def _scene(self, name: str) -> PreparedScene:
        return scenes_in_view(self.viewer()).get(name=name)

    def stage(self, name: str) -> None:
        scene = self._scene(name)
        stage_scene(self.viewer(), mission_id=scene.act.mission_id, scene_id=scene.id)
