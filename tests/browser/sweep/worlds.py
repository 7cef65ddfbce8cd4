"""The campaigns that the sweep looks at. Their ids are named as in the table of routes."""

from types import SimpleNamespace

from campaigns.core.actions.founding import found_campaign
from campaigns.exchange.demo import play_demo
from campaigns.files.models import File
from campaigns.missions.models import Handout
from campaigns.organisations.actions.building import create_organisation
from campaigns.organisations.actions.casting import create_opponent
from campaigns.sessions.models import Subscription
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.rules.agents.agent import Agent
from swing.rules.options import OPTIONS
from swing.web.tokens import new_token
from tests.factories import UserFactory
from tests.forces import Fight
from tests.options.raids import add_safe, lay_out
from tests.options.test_service_records import veteran
from tests.pictures.samples import snapshot
from tests.routes.world import World
from tests.samples import ines
from tests.story import add_note, add_thread, open_file
from tests.table import Person, Table

OPTION_KEYS = {key: key for key in OPTIONS}
IN_THE_REFERENCE = {"chapter": "skills", "entry": "guns", "long_chapter": "dice"}


class DemoTable(Table):
    def __init__(self):
        self.control = Person(self, UserFactory(name="Marjorie"))
        self.campaign = play_demo(self.control.user)
        self.owner, self.teammate = self._player("Tamsin"), self._player("Hester")
        self.outsider = Person(self, UserFactory())

    def _player(self, agents_name):
        character = self.campaign.postings.get(character__name__contains=agents_name).character
        person = Person(self, character.owner)
        person.agent_id = character.id
        return person


class BareTable(Table):
    """Control and a player, who has no agent yet."""

    def __init__(self):
        self.control = Person(self, UserFactory())
        self.campaign = found_campaign(self.control.user, "Cold Coffee")
        self.owner = self.seat(UserFactory())


def _world(table, **ids):
    ids = SimpleNamespace(campaign=table.campaign.id, **ids)
    return World(table, ids, Person(table, None))


def _switch_on_every_option(table):
    for key in OPTION_KEYS:
        table.switch_on(key)


def _add_house_rules(table):
    table.control.do("add_skill", name="Cookery")
    table.control.do("add_stunt", name="Soufflé", rule="It rises, whoever slams the door.")
    table.control.do("add_article", name="Oven glove", kind="armour", armour=1)
    table.control.do("ban_stunt", stunt="luck:1")


def _agents(table):
    owner, agent = table.owner, table.owner.agent_id
    owner.do("agents:set_portrait", agent, portrait=snapshot("tan"))
    owner.do("agents:share", agent)
    owner.do("agents:add_temporary_aspect", agent, text="Soaked to the skin")
    table.control.do("agents:award", agent, points=6, reason="For the business on the pier")
    motorbike = next(item.id for item in owner.agent.kit if "motorbike" in item.id)
    owner.do("agents:workshop", agent, motorbike, name="Gladys the Second")
    table.control.do("agents:fit_advance", agent, motorbike, advance="armoured:1")

    # The top of the ladder has its widest name.
    expert = ines(skills={"Sleight-of-Hand": 8}).but(commissioned=True)
    # She needs Control's consent, and has a service record.
    draft = owner.build(veteran().but(commissioned=False, stunts=ines().stunts))
    owner.agent_id = agent
    return {
        "agent": agent,
        "draft": draft,
        "item": motorbike,
        "free": recruit_alone(owner.user, expert).id,
        "share": Character.objects.get(id=agent).share_token,
    }


def _missions(table):
    missions = table.campaign.missions
    running = missions.get(status="running")
    act = table.mission(running.id).current_act
    table.control.do("issue_gadget", running.id, agent=table.owner.agent_id, article="sports-car")
    return {
        "mission": running.id,
        "planned": missions.filter(status="planned")[0].id,
        "finished": missions.get(status="won").id,
        "act": act.id,
        "clue": act.clues[-1].id,
        "handout": running.handouts.all()[0].id,
        "session": table.campaign.sessions.get(number=3).id,
        "upcoming": table.campaign.sessions.get(status="planned").id,
    }


def _opposition(table):
    organisations, opponents = table.campaign.organisations, table.campaign.opponents
    by_kind = {opponent.kind: opponent.id for opponent in opponents.all()}
    war = table.campaign.wars.get()
    return by_kind | {
        "hazard": by_kind["trap"],
        "villains_sheet": opponents.get(kind="villain").character_id,
        "known": war.second_id,
        "unknown": organisations.get(name__contains="Board").id,
        "alliance": organisations.get(is_alliance=True).id,
        "war": war.id,
    }


def _story(table):
    files = File.objects.filter(campaign=table.campaign)
    players_file = open_file(table.owner, "The tea rooms", "place", text="Scones. %%And a safe.%%")
    add_note(table.owner, files.get(name__contains="Orrery").id, "She counts the spoons.")
    return {
        "file": files.get(name__contains="Orrery").id,
        "unknown_file": files.get(name="The Nimbus engine").id,
        "lair": files.get(name="The cloud room").id,
        "confided_file": _confided(table),
        "players_file": players_file,
        "thread": add_thread(table.owner, "A new hat for Mrs Orrery"),
        "controls_thread": add_thread(table.control, "Who pays?", kind="lead"),
    }


def _confided(table):
    file = open_file(table.control, "The night porter", aliases=["Uncle"])
    table.control.do("reveal_file", file, agent=table.owner.agent_id, on=1)
    return file


def _night(table, mission):
    control, scene = table.control, table.stage.scene.prepared
    control.do("add_handout", mission, name="A note under the door", text="Come alone.")
    confided = Handout.objects.get(mission=mission, name="A note under the door").id
    control.do("show", what=f"handout:{confided}", agent=table.owner.agent_id)
    control.do("jot", line="Tamsin owes Mrs Orrery a postcard")
    control.do("display_link", on=1)
    return {
        "scene": scene,
        "docks": File.objects.get(campaign=table.campaign, name="The Jubilee Pier").id,
        "confided_handout": confided,
        "display": control.viewer.campaign.display_token,
    }


def _options(table, mission, act, clue):
    play, where = table.control.play, {"mission": mission, "act": act}
    play("rising_opposition.set_deadline", **where, number=3)
    play("rising_opposition.add_reason", **where, text="The vans have radios", number=1)
    play("flourishes.paste", menu="melee", text="Tuesday.\n1+ | Tip of the Hat: Politely.")
    facility = lay_out(table, "The ice works", "Loading bay", "Cold store", notes="Very slippery")
    area = facility.areas[0].id
    add_safe(table, area, f"{mission}/{clue}")
    return {"option": "infiltration", "facility": facility.id, "area": area, **OPTION_KEYS}


def _links(table):
    table.control.do("invitation", on=1)
    table.control.do("return_link", table.teammate.seat_id)
    table.control.client.post(table.url("tokens:list"), {"name": "The chat bot"})
    table.campaign.refresh_from_db()
    played = table.campaign.sessions.filter(number__gt=0).latest("number")
    table.control.do("debrief_link", played.id, on=1)
    played.refresh_from_db()
    wish = Subscription.objects.create(
        seat_id=table.owner.seat_id, address="priya@example.org", token=new_token()
    )
    return {
        "debrief": played.share_token,
        "mail": wish.token,
        "invitation": table.campaign.invitation,
        "return_token": table.campaign.seats.get(user=table.teammate.user).return_token,
        "guest_seat": table.teammate.seat_id,
        "recovery_code": new_guest("Sam").recovery_code,
    }


def usual_world():
    """The demo, with every optional rule on. It has every id that a page needs."""
    table = DemoTable()
    _switch_on_every_option(table)
    _add_house_rules(table)
    ids = _agents(table) | _missions(table) | _opposition(table) | _links(table)
    ids |= _story(table) | _night(table, ids["mission"])
    ids |= _options(table, ids["mission"], ids["act"], ids["clue"])
    return _world(table, **ids, **IN_THE_REFERENCE)


def bare_world():
    return _world(BareTable())


def new_world():
    """One of each thing, just made and with nothing filled in."""
    table = BareTable()
    control, campaign = table.control, table.campaign
    _switch_on_every_option(table)
    agent = table.owner.build(Agent())
    control.do("create_mission", name="Untold", source="blank")
    mission = campaign.missions.get().id
    control.do("start_mission", mission)
    known, enemy = (
        create_organisation(control.viewer, name="", source="blank").subject for _ in range(2)
    )
    control.do("reveal_organisation", known, toggle="name:1")
    opponents = {
        kind: create_opponent(
            control.viewer, kind=kind, name="", quality=None, place="", by_eric=False
        ).subject
        for kind in ("henchman", "goons", "villain", "trap")
    }
    control.do("plan_session", starts_at="2031-01-01T20:00")
    return _world(
        table,
        agent=agent,
        mission=mission,
        known=known,
        war=Fight(table, known, enemy).id,
        upcoming=campaign.sessions.get().id,
        session=table.start_session(),
        hazard=opponents["trap"],
        file=open_file(control, "Rosa", known=True),
        **opponents,
        **OPTION_KEYS,
    )
