"""A campaign with a marker planted in every secret."""

from dataclasses import dataclass
from types import SimpleNamespace

from campaigns.files.models import File, Pin
from campaigns.missions.models import Handout
from campaigns.organisations.models import Opponent
from campaigns.sessions.models import Feed, Jotting, Session, Subscription
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.prose.links import pictures_in
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Henchman
from swing.rules.organisations.intelligence import link_piece
from swing.rules.organisations.sheet import Holding
from swing.rules.plots import plot
from swing.rules.table.state.aspects import aspects_for
from swing.web.tokens import new_token
from tests.campaigns.test_missions import picture
from tests.forces import GULL, MOB, YARD, Fight, add, ally, enlist
from tests.options.raids import add_safe, lay_out
from tests.routes.table_of_routes import EVERYONE
from tests.samples import ines
from tests.story import add_note, add_scene, add_thread, open_file
from tests.table import Person, Table, recruit

# The first is for Control alone. The second is also for the agent's owner.
CONTROLS = "ZZCONTROL"
OWNERS = "ZZOWNER"
# This is for all who have a seat.
VENUE = "ZZVENUE"
# And this is the owner's alone.
ADDRESS = "zzowner@example.org"


def _mission(name, open_words):
    clue = plot.Clue(id="", name="A found clue", learned="Known to all", notes=CONTROLS)
    unfound = plot.Clue(id="", name=CONTROLS, learned=CONTROLS, notes=CONTROLS, skill="art")
    acts = (
        plot.Act(id="", name=open_words, stress=5, notes=CONTROLS, clues=(clue, unfound, unfound)),
        plot.Act(id="", name=CONTROLS, stress=2, notes=CONTROLS, clues=(unfound,)),
    )
    return plot.Mission(id="", name=name, briefing=open_words, notes=CONTROLS, acts=acts)


def _plant_in_the_agent(table):
    owner, agent = table.owner, table.owner.agent_id
    owner.do("agents:return_to_draft", agent)
    owner.do("agents:identity", agent, section=11, cover_section=10)
    owner.do("agents:keep_secret", agent, secret="free-2:1")
    owner.do("agents:aspects", agent, **{"free-2": f"{OWNERS} once"})
    owner.do("agents:notes", agent, notes=OWNERS)
    owner.do("agents:commission", agent)
    owner.do("agents:consequences", agent, major="A limp")
    owner.do("agents:share", agent)
    owner.do("agents:set_portrait", agent, portrait=picture((8, 10)))
    table.control.do("agents:award", agent, points=40, reason=OWNERS)
    owner.do("agents:buy_aspect_change", agent, slot="free-2", text=OWNERS, reason=OWNERS)


def _opposition(table, mission, planned):
    """The players know the names of one organisation and one of its henchmen, and no more."""
    control, act = table.control, table.mission(mission).acts[0].id
    secrets = {"concept": CONTROLS, "notes": CONTROLS, "aspects": {"aspect-1": CONTROLS}}
    lair = Holding(id="lair", name=CONTROLS, qualities=("ancient",), aspect=CONTROLS)
    known = add(table, MOB.but(arenas=(CONTROLS,), holdings=(lair,), **secrets))
    unknown, spare, enemy = (add(table, YARD.but(name=CONTROLS, **secrets)) for _ in range(3))
    alliance = ally(table, known, unknown, name=CONTROLS)
    henchman = enlist(table, Henchman(name="Met once", equipment=CONTROLS, **secrets), known)
    hazard = enlist(table, Hazard(kind="poison", name=CONTROLS, detail=CONTROLS), f"{known}/lair")
    villain = enlist(table, GULL.but(name=CONTROLS), known)
    villains_sheet = Opponent.objects.get(id=villain).character_id
    control.do("agents:consequences", villains_sheet, minor=CONTROLS)
    control.do("agents:set_portrait", villains_sheet, portrait=picture((10, 8)))
    for piece in ("name", link_piece(henchman)):
        control.do("reveal_organisation", known, toggle=f"{piece}:1")
    for revealed in (1, 0):
        control.do("reveal_organisation", unknown, toggle=f"name:{revealed}")

    finished = table.add_mission(_mission("Over and Done", "Plain to see"))
    control.do("end_mission", finished, outcome="won")
    for scheme, schemer in ((mission, unknown), (planned, known), (finished, enemy)):
        control.do("set_against", scheme, organisation=schemer)
    control.do("set_lead", finished, mission=planned, on=1)
    for opponent in (henchman, hazard, villain):
        control.do("set_cast", mission, act=act, opponent=opponent, on=1)
    control.do("bring_on", opponent=villain)
    control.play("add_aspect", text=CONTROLS, hidden=1)
    fight = Fight(table, known, enemy)
    fight.attack(1, ("information", 6, 1), ("arms", 2, 2))
    fight.do("consequence", 1, severity="minor", text=CONTROLS)
    return {
        "known": known,
        "unknown": unknown,
        "spare": spare,
        "enemy": enemy,
        "alliance": alliance,
        "holding": lair.id,
        "henchman": henchman,
        "hazard": hazard,
        "villain": villain,
        "villains_sheet": villains_sheet,
        "mugshot": Character.objects.get(id=villains_sheet).portrait,
        "war": fight.id,
        "finished": finished,
    }


def _rolls(table, villain):
    """The agent's stays open, with their secret aspect on it."""
    control, owner, agent = table.control, table.owner, table.owner.agent_id
    control.play("roll", actor=villain, skill="guns", secret=1)
    control.play("roll", actor=villain, skill="guns")
    owner.play("roll", actor=agent, skill="guns", against=2)
    secret = next(
        each
        for each in aspects_for(table.stage, table.stage.actor(str(agent)))
        if OWNERS in each.text
    )
    owner.play("boost", event=table.event, actor=agent, aspect=secret.id)
    return table.event


def _raid(table, mission, clue):
    """The team is in the first area, where the safe holds a clue."""
    control = table.control
    table.switch_on("infiltration")
    facility = lay_out(table, CONTROLS, "Plain to see", CONTROLS, notes=CONTROLS)
    reached, unreached = facility.areas
    control.play("infiltration.add_target", area=unreached.id, text=CONTROLS)
    safe = add_safe(table, reached.id, f"{mission}/{clue}")
    control.play("infiltration.enter", area=reached.id)
    control.play("infiltration.set_done", target=safe, on=1)
    return facility.id, safe


def _story(table, mission):
    """A secret is planted behind each way in which one file can lead to another."""
    control, owner = table.control, table.owner
    secret_picture, open_picture = (
        control.post("add_picture", picture=picture((side, 8))).json()["mark"] for side in (8, 9)
    )
    lair = open_file(control, f"{CONTROLS} lair", "place", summary=CONTROLS)
    unknown = open_file(control, f"{CONTROLS} Agent", text=f"{CONTROLS} loves Rosa Lind.")
    hidden = f"%%{CONTROLS} {secret_picture}%%\n\n> [!secret] {CONTROLS}"
    known = open_file(
        control,
        "Rosa Lind",
        known=True,
        aliases=[f"{CONTROLS} alias"],
        summary=f"A singer <!-- {CONTROLS} -->",
        text=f"She met [[{CONTROLS} Agent|a stranger]]. {open_picture} {hidden}",
        aspects=f"Never forgets\n%%{CONTROLS}%%",
        place=f"{CONTROLS} lair",
        tags=CONTROLS,
    )
    for file in (known, unknown):
        control.do("set_picture", file, picture=picture((8, 8)))
    confided = open_file(control, f"{OWNERS} contact", text=f"{OWNERS} knows Rosa Lind.")
    control.do("reveal_file", confided, agent=owner.agent_id, on=1)
    theirs = open_file(owner, "The blue car", "thing", text=f"Rosa Lind drives it. %%{OWNERS}%%")
    control.do("add_alias", theirs, alias=f"{CONTROLS} car")
    add_note(control, known, f"{CONTROLS} on Rosa Lind", private="on")
    add_note(control, unknown, f"{CONTROLS} for when they know, and on Rosa Lind")
    add_note(owner, mission, f"{OWNERS} doubts Rosa Lind", private="on")
    add_thread(control, f"{CONTROLS} follows Rosa Lind", private="on")
    told = f"Ask Rosa Lind about [[{CONTROLS} lair|the cellar]]. %%{CONTROLS}%%"
    control.do("edit_mission", mission, briefing=told)
    control.do("edit_clue", mission, table.mission(mission).acts[0].clues[0].id, learned=told)
    control.do("write_up", Session.objects.get(number=1).id, recap=told)
    add_note(owner, Session.objects.get(number=1).id, f"It rained. %%{OWNERS}%%")
    add_note(owner, Session.objects.get(number=1).id, f"{OWNERS} lied", private="on")
    settled = add_thread(control, "Who drove?", kind="lead")
    control.do("settle_thread", settled, outcome=f"A nun %%{CONTROLS}%%")
    owner.do("agents:identity", owner.agent_id, background=f"Raised by Rosa Lind. %%{OWNERS}%%")
    faces = dict(File.objects.values_list("id", "picture"))
    return {
        "file": known,
        "unknown_file": unknown,
        "lair": lair,
        "confided_file": confided,
        "players_file": theirs,
        "note": add_note(owner, known, f"She hums. %%{OWNERS}%%"),
        "controls_note": add_note(control, known, told),
        "thread": add_thread(owner, f"A passport for Rosa Lind %%{OWNERS}%%"),
        "controls_thread": add_thread(control, f"Who pays? %%{CONTROLS}%%", kind="lead"),
        "picture": pictures_in(open_picture)[0],
        "secret_picture": pictures_in(secret_picture)[0],
        "face": faces[known],
        "unknown_face": faces[unknown],
    }


def _night(table, mission, act):
    """A scene is staged, a map is up, and one agent has been shown a handout alone."""
    control, agent = table.control, table.owner.agent_id
    docks = open_file(control, "The docks", "place", known=True)
    control.do("set_map", docks, picture=picture((12, 8)))
    for name in ("Rosa Lind", f"{CONTROLS} lair", f"{OWNERS} contact"):
        control.do("place_pin", docks, name=name, across=10, down=20)
    secrets = {
        "text": f"{CONTROLS}\n\n> [!read] {CONTROLS}",
        "place": f"[[{CONTROLS} lair]]",
        "aspects": f"Fog %%{CONTROLS}%%; {CONTROLS} (hidden); %%{CONTROLS} too%%",
        "zones": f"[[{CONTROLS} lair|Quay]], {CONTROLS} (hidden)",
        "cast": f"[[{CONTROLS} Agent]]",
    }
    staged, following, _ = (
        add_scene(table, mission, act, name, **secrets) for name in ("Quayside", "Next", CONTROLS)
    )
    control.do("stage_scene", mission, staged)
    control.do(
        "add_handout",
        mission,
        name=OWNERS,
        text=f"{OWNERS} %%{CONTROLS}%%",
        picture=picture((8, 8)),
    )
    confided = Handout.objects.get(name=OWNERS).id
    control.do("show", what=f"handout:{confided}", agent=agent)
    control.do("show", what=f"map:{docks}")
    control.do("jot", line=f"{CONTROLS} saw Rosa Lind")
    control.do("display_link", on=1)
    return {
        "scene": staged,
        "next_scene": following,
        "docks": docks,
        "map": File.objects.get(id=docks).map,
        "pin": Pin.objects.get(file__name="Rosa Lind").id,
        "confided_handout": confided,
        "confided_picture": f"handout-{confided}",
        "shown": table.stage.top.shown["all"].id,
        "jotting": Jotting.objects.get().id,
        "display": control.viewer.campaign.display_token,
    }


def _invitation(table):
    """Control has put a mole on offer, and left a secret in the pitch."""
    control = table.control
    mole = recruit("Vera Spare", section=11, cover_section=10, notes=CONTROLS)
    offered = control.build(mole)
    control.do("agents:set_portrait", offered, portrait=picture((9, 10)))
    control.do("on_offer", offered, on=1)
    control.do("pitch", pitch=f"Come to [[{CONTROLS} lair|the cellar]]. %%{CONTROLS}%%")
    control.do("set_date", today="9 May 1967")
    control.do("pass_days", days=1)
    add_thread(control, f"{CONTROLS} strikes", private="on", days=2)
    return {"offered": offered, "offered_face": Character.objects.get(id=offered).portrait}


def _the_week_between(table, played, upcoming):
    owner = table.owner
    owner.do("answer", upcoming, coming=1, shown="2031-01-01T20:00")
    owner.do("intend", owner.agent_id, line=OWNERS)
    owner.do("set_feed", on=1)
    table.control.do("debrief_link", played, on=1)
    wish = Subscription.objects.create(
        seat_id=owner.seat_id, address=ADDRESS, token=new_token(), is_confirmed=True
    )
    return {
        "debrief": Session.objects.get(id=played).share_token,
        "feed": Feed.objects.get(seat=owner.seat_id).token,
        "mail": wish.token,
    }


def build_world():
    table = Table()
    control = table.control
    _plant_in_the_agent(table)
    mission = table.add_mission(_mission("Open Secret", "Plain to see"))
    planned = table.add_mission(_mission(CONTROLS, CONTROLS), start=False)
    acts = table.mission(mission).acts
    control.do("add_handout", mission, name=CONTROLS, text=CONTROLS, picture=picture((8, 8)))

    control.do("issue_gadget", planned, agent=table.owner.agent_id, article="sports-car")

    played = table.start_session(table.owner)
    table.find(mission, 0, 0)
    for unmasked in (1, 0):
        control.do("unmask", table.owner.agent_id, on=unmasked)
    for revealed in (1, 0):
        control.do("reveal_handout", mission, Handout.objects.get().id, on=revealed)
    # Found by mistake: one is undone, and one taken back.
    control.do("undo", entry=table.find(mission, 0, 1))
    table.find(mission, 0, 2)
    control.do("take_back", mission, acts[0].id, mark=table.mission(mission).acts[0].marks[-1].id)
    control.do("end_session", played)
    control.do("write_up", played, notes=CONTROLS)
    control.do(
        "plan_session",
        starts_at="2031-01-01T20:00",
        venue=f"{VENUE} https://call.test/{VENUE}",
        weeks=1,
    )
    upcoming = Session.objects.get(status="planned").id
    control.do("write_up", upcoming, notes=CONTROLS)

    table.switch_on("flourishes")
    control.play("flourishes.paste", menu="melee", text=f"{CONTROLS}.\n1 | Bow: Deeply.")

    table.owner.do("agents:design_item", table.owner.agent_id, name="Pen", kind="device")

    guest = table.seat(new_guest("Guest"))
    control.do("return_link", guest.seat_id)
    removed = table.seat(new_guest("Gone"), recruit("Sent home"))
    control.do("unseat", removed.seat_id)
    ids = SimpleNamespace(
        option="infiltration",
        schema="swing-campaign",
        agent=table.owner.agent_id,
        kept=control.build(recruit("Kept")),
        free=recruit_alone(table.owner.user, ines(name=OWNERS)).id,
        portrait=table.owner.agent.portrait,
        item=table.owner.agent.kit[0].id,
        design=table.owner.agent.kit[-1].id,
        mission=mission,
        planned=planned,
        act=acts[0].id,
        clue=acts[0].clues[1].id,
        handout=Handout.objects.get().id,
        session=played,
        upcoming=upcoming,
        seat=table.owner.seat_id,
        guest_seat=guest.seat_id,
        lost_agent=removed.agent_id,
        recovery_code=removed.user.recovery_code,
        share=Character.objects.get(id=table.owner.agent_id).share_token,
        invitation=table.campaign.invitation,
        return_token=table.campaign.seats.get(user=guest.user).return_token,
        campaign=table.campaign.id,
        chapter="skills",
        entry="guns",
        **_story(table, mission),
        **_the_week_between(table, played, upcoming),
        **_night(table, mission, acts[0].id),
        **_opposition(table, mission, planned),
        **_invitation(table),
    )
    ids.facility, ids.safe = _raid(table, mission, ids.clue)
    ids.roll = _rolls(table, ids.villains_sheet)
    world = World(table, ids, Person(table, None))
    # A token that was made during a test would be rolled back with it.
    programs = {role: world.person(role).program for role in EVERYONE}
    ids.token = programs["owner"].token.id
    return world


@dataclass
class World:
    table: Table
    ids: SimpleNamespace
    stranger: Person

    def person(self, role):
        return self.stranger if role == "stranger" else getattr(self.table, role)
