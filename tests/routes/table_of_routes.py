"""Every route, who may use it, and what a sensible request to it holds.

`{name}` stands for one of the world's ids. A route with `data` is posted to. Where a
request needs something to have happened first, `occasions.py` sees to it.
"""

from dataclasses import dataclass
from uuid import UUID

from django.urls import reverse

from campaigns.sessions.table.panels import PANELS

EVERYONE = {"control", "owner", "teammate", "outsider", "stranger"}
SEATED = {"control", "owner", "teammate"}
EDITORS = {"control", "owner"}
CONTROL = {"control"}
OWNER = {"owner"}


@dataclass(frozen=True)
class Route:
    name: str
    ids: tuple[str, ...]
    allowed: set[str]
    data: dict | None = None
    query: str = ""

    @property
    def is_a_page(self):
        address = reverse(self.name, args=[UUID(int=0)] * len(self.ids))
        return self.data is None and address.endswith("/") and not self.name.startswith("api:")

    def url(self, world):
        ids = vars(world.ids)
        return reverse(self.name, args=[ids[name] for name in self.ids]) + self.query.format(**ids)

    def form(self, world):
        values = (self.data or {}).items()
        return {name: str(value).format(**vars(world.ids)) for name, value in values}

    def __str__(self):
        verb = "GET" if self.data is None else "POST"
        return f"{verb} {self.name}{self.query} {' '.join(self.ids[1:])}".strip()


def agent(name, allowed=EDITORS, data=None):
    return Route(f"agents:{name}", ("agent",), allowed, data)


def campaign(name, *ids, allowed=CONTROL, data=None, query=""):
    return Route(f"campaigns:{name}", ("campaign", *ids), allowed, data, query)


def anyone(name, *ids, data=None):
    return Route(name, ids, EVERYONE, data)


_AGENT_POSTS = {
    "identity": {"player": "Changed"},
    "aspects": {"past": "Changed"},
    "keep_secret": {"secret": "past:1"},
    "skills": {"skill": "drive:0"},
    "stunts": {"stunt": "luck:1"},
    "drop_stunt": {"stunt": "hush-1"},
    "invent_stunt": {"name": "A", "rule": "B"},
    "stunt_details": {"choice-linguist-1": "Changed"},
    "stunt_used": {"used": "hush-1:1"},
    "eric": {},
    "deal_again": {"line": "name"},
    "commission": {},
    "return_to_draft": {},
    "undo": {"entry": 2},
    "redo": {"entry": 2},
    "stress": {"stress": "physical:1"},
    "clear_stress": {},
    "fate": {"fate": 1},
    "refresh_fate": {},
    "swing_dice": {"dice": 1},
    "consequences": {"minor": "Changed"},
    "add_temporary_aspect": {"text": "Changed"},
    "remove_temporary_aspect": {"aspect": "gone"},
    "cure": {"ailment": "gone"},
    "notes": {"notes": "Changed"},
    "share": {},
    "revoke": {},
    "duplicate": {},
    "set_portrait": {"portrait": "No file"},
    "remove_portrait": {},
    "buy_skill": {"skill": "guns:1"},
    "buy_aspect": {"text": "Changed"},
    "buy_aspect_change": {"slot": "past", "text": "Changed"},
    "buy_stunt": {"stunt": "luck"},
    "buy_own_stunt": {"name": "A", "rule": "B"},
    "buy_refresh": {},
    "transfer_levels": {"skill": "magic", "from-drive": 1},
    "kit": {"item": "knife:1", "stunt": ""},
    "standard_issue": {"handgun": "hand-gun", "vehicle": "motorbike"},
    "design_item": {"name": "A", "kind": "weapon", "damage": 1, "slots": ""},
    "remove_item": {"item": "{design}"},
}
_WORKSHOP_POSTS = {
    "workshop": {"name": "Changed"},
    "fit_advance": {"advance": "armoured:1"},
    "remove_advance": {"advance": "armoured-1"},
    "item_stress": {"stress": "physical:1"},
    "item_consequences": {"slot-1": "Changed"},
    "repair_item": {},
}
_AMENDMENT = {"reason": "Why", "part": "skill", "target": "guns", "value": 2}
_AGENT_PAGES = ["json", "identity", "aspects", "skills", "stunts", "kit", "history", "advancement"]
_PICTURES = ["portrait", "photo"]

AGENTS = [
    agent("sheet", SEATED),
    agent("pdf", SEATED),
    *(agent(name) for name in _AGENT_PAGES),
    *(agent(name) for name in ("fari", "text", "stat_block", "review")),
    *(agent(name, data=data) for name, data in _AGENT_POSTS.items()),
    Route("agents:workshop", ("agent", "item"), EDITORS),
    *(
        Route(f"agents:{name}", ("agent", "item"), EDITORS, data)
        for name, data in _WORKSHOP_POSTS.items()
    ),
    Route("agents:item_stunt", ("agent", "design"), EDITORS, {"stunt": "personal-gadget:1"}),
    Route("agents:item_origin", ("agent", "design"), EDITORS, {"origin": "superscience"}),
    Route("agents:redesign_item", ("agent", "design"), EDITORS, {"name": "A", "kind": "device"}),
    Route("agents:record_session", ("free",), OWNER, {}),
    agent("delete", OWNER, {}),
    agent("restore", OWNER, {}),
    agent("award", CONTROL, {"points": 1, "reason": "Why"}),
    agent("amend", CONTROL, _AMENDMENT),
    *(Route(f"agents:{name}", ("agent", "portrait"), SEATED) for name in _PICTURES),
    *(Route(f"agents:{name}", ("villains_sheet", "mugshot"), CONTROL) for name in _PICTURES),
    agent("dice"),
    Route("agents:dice", ("free",), OWNER),
    Route("agents:dice", ("free",), OWNER, {"move": "roll", "actor": "{free}", "skill": "art"}),
    Route("agents:sheet", ("free",), OWNER),
    Route("agents:rings", ("free",), OWNER),
    Route("agents:fate", ("free",), OWNER, {"fate": 1}),
]

_PAGES = ["front", "team", "team_pdf", "seats", "house_rules", "missions", "sessions", "journal"]
_ON = {"on": 1}
_PRACTICE = ("", "?rolled=1", "?aspect=1")

CAMPAIGNS = [
    *(campaign(name, allowed=SEATED) for name in _PAGES),
    *(campaign("search", allowed=SEATED, query=f"?q={words}") for words in ("zz", "e", "internal")),
    campaign("team", allowed=SEATED, query="?manage={agent}"),
    campaign("pack"),
    campaign("current_mission", allowed=SEATED),
    campaign("rename", data={"name": "Changed"}),
    campaign("pitch", data={"pitch": "Changed"}),
    campaign("set_date", data={"today": "1 June 1966"}),
    campaign("timeline", allowed=SEATED),
    campaign("recruit", allowed=SEATED),
    campaign("take_agent", allowed=SEATED, data={"pick": "{offered}"}),
    campaign("on_offer", "kept", data=_ON),
    *(campaign("practice", "agent", allowed=SEATED, query=query) for query in _PRACTICE),
    campaign("delete", data={}),
    campaign("restore", data={}),
    campaign("view_as_player", data={"on": 0}),
    campaign("rings", allowed=SEATED),
    campaign("my_agent", allowed=SEATED),
    campaign("undo", allowed=SEATED, data={"entry": 30}),
    campaign("redo", allowed=SEATED, data={"entry": 30}),
    campaign("invitation", data=_ON),
    campaign("set_control", "seat", data=_ON),
    campaign("return_link", "guest_seat", data={}),
    campaign("seats", allowed=SEATED, query="?remove={guest_seat}"),
    campaign("join_seats", "guest_seat", data={"seat": "{seat}"}),
    campaign("bring_back", "lost_agent", data={"seat": "{seat}"}),
    campaign("unseat", "seat", allowed=EDITORS, data={}),
    campaign("set_rules", data={"skill_points": 21}),
    campaign("add_skill", data={"name": "Cookery"}),
    campaign("withdraw_skill", data={"skill": "none:1"}),
    campaign("add_stunt", data={"name": "A", "rule": "B"}),
    campaign("ban_stunt", data={"stunt": "luck:1"}),
    campaign("add_article", data={"name": "A", "kind": "armour", "armour": 1}),
    campaign("remove_article", data={"article": "none"}),
    campaign("build_agent", allowed=SEATED, data={}),
    campaign("bring_agent", allowed=SEATED, data={"agent": "{free}"}),
    campaign("clear_stress", data={}),
    campaign("refresh_fate", data={}),
    campaign("pass_days", data={"days": 1}),
    campaign("retire", "agent", allowed=EDITORS, data=_ON),
    campaign("withdraw", "agent", allowed=EDITORS, data={}),
    campaign("hand_over", "kept", data={"seat": "{seat}"}),
    campaign("unmask", "agent", data=_ON),
    campaign("consent", "agent", data={"answer": "hush:1"}),
    campaign("redraft", "agent", data=_ON),
    campaign("veteran", "agent", data=_ON),
    campaign("catch_up", "agent", data=_ON),
    campaign("accept_points", "agent", data={}),
    campaign("waive", "agent", data={"problem": "none"}),
    campaign("treat", "agent", data={"slot": "major:1"}),
    campaign("lessen", "agent", data={"slot": "major"}),
    campaign("remove_consequence", "agent", data={"slot": "major"}),
]

MISSIONS = [
    campaign("board", "mission", allowed=SEATED),
    campaign("board", "mission", allowed=SEATED, query="?act={act}&end"),
    campaign("briefing_pdf", "mission", allowed=SEATED),
    campaign("board", "planned"),
    campaign("briefing_pdf", "planned"),
    campaign("mission_pdf", "mission"),
    campaign("plan", "mission"),
    campaign("plan", "mission", query="?edit={clue}"),
    campaign("plan", "mission", query="?edit={act}"),
    campaign("handouts", "mission", query="?edit={handout}"),
    campaign("handout_picture", "mission", "handout"),
    campaign("handout_pdf", "mission", "handout"),
    campaign("create_mission", data={"name": "Copy", "source": "{planned}"}),
    campaign("draft_mission", query="?against={known}&deal=7.lair-2"),
    campaign("keep_draft", data={"deal": "7", "against": "", "shown": "stale"}),
    campaign("edit_mission", "mission", data={"name": "Changed"}),
    campaign("start_mission", "planned", data={}),
    campaign("end_mission", "mission", data={"outcome": "won"}),
    campaign("delete_mission", "mission", data={}),
    campaign("restore_mission", "mission", data={}),
    campaign("add_act", "mission", data={"name": "Changed"}),
    campaign("move_act", "mission", data={"move": "{act}:1"}),
    campaign("edit_act", "mission", "act", data={"name": "Changed"}),
    campaign("delete_act", "mission", "act", data={}),
    campaign("plan", "mission", query="?edit={scene}"),
    campaign("add_scene", "mission", "act", data={"name": "Changed"}),
    campaign("edit_scene", "mission", "scene", data={"name": "Changed"}),
    campaign("move_scene", "mission", data={"move": "{scene}:1"}),
    campaign("scene_handout", "mission", "scene", data={"toggle": "{handout}:1"}),
    campaign("delete_scene", "mission", "scene", data={}),
    campaign("handout_is_map", "mission", "handout", data=_ON),
    campaign("add_clues", "mission", "act", data={"lines": "Changed"}),
    campaign("show_track", "mission", "act", data=_ON),
    campaign("improvise", "mission", "act", data={}),
    campaign("fill_with_fate", "mission", "act", data={"payer": "{agent}"}),
    campaign("skip_ahead", "mission", "act", data={}),
    campaign("take_back", "mission", "act", data={"mark": "none"}),
    campaign("move_clue", "mission", data={"move": "{clue}:0"}),
    campaign("edit_clue", "mission", "clue", data={"name": "Changed"}),
    campaign("delete_clue", "mission", "clue", data={}),
    campaign("find_clue", "mission", "clue", data={"finder": "{agent}", "nth": 1}),
    campaign("gadgets", "mission"),
    campaign("issue_gadget", "mission", data={"agent": "{agent}", "name": "A", "article": ""}),
    campaign("recall_gadget", "planned", "agent", data={"item": "{item}"}),
    campaign("add_handout", "mission", data={"name": "Changed"}),
    campaign("edit_handout", "mission", "handout", data={"name": "Changed"}),
    campaign("reveal_handout", "mission", "handout", data=_ON),
    campaign("delete_handout", "mission", "handout", data={}),
]

_WHEN = {"starts_at": "2031-02-02T20:00"}

SESSIONS = [
    campaign("session", "session", allowed=SEATED),
    campaign("session", "upcoming", allowed=SEATED),
    campaign("calendar_file", "upcoming", allowed=SEATED),
    campaign("night"),
    campaign("correct_night", "session"),
    campaign("log_night", data=_WHEN),
    campaign("save_correction", "session", data=_WHEN),
    campaign("plan_session", data=_WHEN),
    campaign("replan", "upcoming", data=_WHEN),
    campaign("cancel_session", "upcoming", data={}),
    campaign("skip_session", "upcoming", data={}),
    campaign("answer", "upcoming", allowed=SEATED, data={"coming": 0, "shown": "2031-01-01T20:00"}),
    campaign("intend", "agent", allowed=EDITORS, data={"line": "Changed"}),
    campaign("debrief_link", "session", data={"on": 0}),
    campaign("mail_debrief", "session", data={}),
    campaign("set_feed", allowed=SEATED, data=_ON),
    campaign("ask_for_mail", allowed=SEATED, data={"address": "kitty@example.org"}),
    campaign("stop_own_mail", allowed=SEATED, data={}),
    anyone("campaigns:shared_debrief", "debrief"),
    anyone("campaigns:feed", "feed"),
    anyone("campaigns:mail_choices", "mail"),
    anyone("campaigns:mail_choices", "mail", data={}),
    anyone("campaigns:stop_mail", "mail", data={}),
    campaign("start_session", data={"planned": "{upcoming}"}),
    campaign("latecomer", "session", data={"agent": "{kept}"}),
    campaign("end_session", "session", data={}),
    campaign("reopen_session", "session", data={}),
    campaign("write_up", "session", data={"recap": "Changed"}),
    campaign("table", allowed=SEATED),
    campaign("table", allowed=SEATED, query="?as={agent}"),
    *(campaign("table", allowed=SEATED, query=f"?panel={panel}") for panel in PANELS),
    campaign("display", allowed=SEATED),
    campaign(
        "make_move", allowed=SEATED, data={"move": "roll", "actor": "{agent}", "skill": "art"}
    ),
    campaign("make_move", data={"move": "set_pool", "number": 1}),
    campaign("bring_on", data={"opponent": "{villain}"}),
    campaign("spring", data={"opponent": "{hazard}", "target": "{agent}"}),
    campaign("call_for_clue", "mission", "clue", data={"actors": "{agent}"}),
    campaign("mark_found", data={"event": "none"}),
    campaign("stage_scene", "mission", "next_scene", data={}),
    campaign("keep_scene", "mission", "act", data={}),
    campaign("show", data={"what": "handout:{handout}", "agent": "{kept}"}),
    campaign("put_away", data={"shown": "{shown}"}),
    campaign("table_picture", "map", allowed=SEATED),
    campaign("table_picture", "confided_picture", allowed=EDITORS),
    campaign("table_picture", "secret_picture", allowed=set()),
    campaign("jot", data={"line": "Changed"}),
    campaign("jotting_to_thread", "jotting", data={"kind": "lead"}),
    campaign("jotting_to_file", "jotting", data={"name": "Changed", "kind": "person"}),
    campaign("delete_jotting", "jotting", data={}),
    campaign("tell_jottings", "session", data={"jottings": "{jotting}"}),
    campaign("end_the_night", "session", data={}),
    campaign("display_link", data=_ON),
    anyone("campaigns:enter_code"),
    *(anyone(f"campaigns:linked_{name}", "display") for name in ("display", "rings")),
    anyone("campaigns:linked_table_picture", "display", "map"),
    *(
        Route("campaigns:linked_table_picture", ("display", picture), set())
        for picture in ("confided_picture", "secret_picture", "unknown_face")
    ),
]

_BUILDER_STEPS = ("identity", "skills", "holdings", "json")
_COPY = {"campaign": "{campaign}"}

ORGANISATIONS = [
    campaign("opposition", allowed=SEATED),
    campaign("map", allowed=SEATED),
    campaign("map", allowed=SEATED, query="?open"),
    campaign("organisation", "known", allowed=SEATED),
    campaign("organisation_pdf", "known", allowed=SEATED),
    campaign("organisation_pdf", "known", allowed=SEATED, query="?known"),
    *(campaign("organisation", hidden) for hidden in ("unknown", "alliance")),
    *(campaign("organisation_pdf", hidden) for hidden in ("unknown", "alliance")),
    *(campaign(f"organisation_{step}", "known") for step in _BUILDER_STEPS),
    campaign("create_organisation", data={"name": "New", "source": "eric"}),
    campaign("edit_organisation", "known", data={"concept": "Changed"}),
    campaign("set_scale", "known", data={"scale": 5}),
    campaign("set_scope", "known", data={"scope": 2}),
    campaign("over_budget", "known", data=_ON),
    campaign("add_arena", "known", data={"arena": "Crime"}),
    campaign("remove_arena", "known", data={"arena": "Crime"}),
    campaign("set_organisation_skill", "known", data={"skill": "sway:2"}),
    campaign("add_labelled_skill", "known", data={"skill": "arms", "label": "Sea"}),
    campaign("add_holding", "known", data={"name": "Shed", "size": 1}),
    campaign("edit_holding", "known", "holding", data={"name": "Changed"}),
    campaign("resize_holding", "known", "holding", data={"size": 2}),
    campaign("set_quality", "known", "holding", data={"toggle": "mobile:1"}),
    campaign("cash_in", "known", "holding", data={}),
    campaign("destroy_holding", "known", "holding", data=_ON),
    campaign("organisation_eric", "known", data={}),
    campaign("organisation_stress", "known", data={"stress": "social:1"}),
    campaign("reveal_organisation", "known", data={"toggle": "concept:1"}),
    campaign("copy_organisation", "alliance", data=_COPY),
    campaign("delete_organisation", "spare", data={}),
    campaign("restore_organisation", "spare", data={}),
    campaign("form_alliance", data={"name": "New", "members": "{spare}"}),
    campaign("admit", "alliance", data={"member": "{spare}"}),
    campaign("walk_out", "alliance", data={"member": "{unknown}"}),
    campaign("foil_plot", "alliance", data={"foiled": 1, "involved": "{known}"}),
]

OPPONENTS = [
    campaign("opponents"),
    campaign("cards_pdf"),
    *(campaign("opponent", each) for each in ("henchman", "hazard", "villain")),
    campaign("card_pdf", "henchman"),
    campaign("villain", "villains_sheet"),
    *(Route(f"agents:{name}", ("villains_sheet",), CONTROL) for name in ("sheet", "pdf", "json")),
    campaign("create_opponent", data={"kind": "goons", "quality": 2, "place": "{known}"}),
    campaign("add_example", data={"example": "Spiked pit"}),
    campaign("edit_opponent", "henchman", data={"name": "Changed"}),
    campaign("set_figure", "henchman", data={"dial": "quality:2"}),
    campaign("set_arena", "henchman", data={"arena": "social"}),
    campaign("opponent_skill", "henchman", data={"toggle": "fists:1"}),
    campaign("opponent_stunt", "henchman", data={"toggle": "luck:1"}),
    campaign("set_effect", "hazard", data={"toggle": "story:1"}),
    campaign("place_opponent", "henchman", data={"place": "{known}/{holding}"}),
    campaign("opponent_eric", "henchman", data={}),
    campaign("reveal_opponent", "henchman", data={"toggle": "concept:1"}),
    campaign("copy_opponent", "villain", data=_COPY),
    campaign("delete_opponent", "villain", data={}),
    campaign("restore_opponent", "villain", data={}),
]

_GO = {"week": 1, "side": 0}
_ROLL = _GO | {"effort_skill": "arms", "effort_white": 4, "effort_red": 2, "effort_sacrificed": 1}
_CONTEST = _ROLL | {"defence_skill": "security", "defence_modifier": 1}

WARS = [
    campaign("wars"),
    campaign("war", "war"),
    *(
        campaign("war", "war", query=f"?side=0&turn={turn}")
        for turn in ("heal", "attack", "repair")
    ),
    campaign("declare_war", data={"first": "{alliance}", "second": "{spare}"}),
    campaign("war_heal", "war", data=_GO | {"heals": "{known}/physical"}),
    campaign("war_secrecy", "war", data=_CONTEST),
    campaign("war_attack", "war", data=_CONTEST | {"target": "{enemy}", "track": "social"}),
    campaign("war_repair", "war", data=_ROLL | {"mends": "{known}/sway"}),
    campaign("war_consequence", "war", data=_GO | {"side": 1, "severity": "major", "text": "Ow"}),
    campaign("end_week", "war", data={"week": 1}),
    campaign("undo_week", "war", data={"week": 1}),
    campaign("redo_week", "war", data={"week": 1}),
    campaign("set_war_on", "war", data={"on": 0}),
    campaign("delete_war", "war", data={}),
    campaign("restore_war", "war", data={}),
]

_DAMAGE = {"stands_as": "{war}/1/0", "target": "{enemy}", "track": "social", "stress": 1}

SCHEMES = [
    *(campaign("mission_opposition", each) for each in ("mission", "finished")),
    campaign("set_against", "mission", data={"organisation": "{known}"}),
    campaign("attribute", "mission", data=_ON),
    campaign("set_lead", "mission", data=_ON | {"mission": "{planned}"}),
    campaign("set_cast", "mission", data={"act": "{act}", "opponent": "{hazard}", "on": 0}),
    campaign("debrief", "finished", data=_DAMAGE),
]

_SUBJECTS = ("file", "players_file", "mission", "agent", "known", "session", "docks")
_SEARCHES = ("zzcontrl", "rosa", "stranger cellar", "car")

FILES = [
    *(campaign("files", allowed=SEATED, query=n) for n in ("", "?order=newest&q=rosa&kind=person")),
    *(campaign("file", each, allowed=SEATED) for each in _SUBJECTS),
    *(campaign("file", each) for each in ("unknown_file", "lair", "planned", "handout", "hazard")),
    *(campaign("file", each, allowed=EDITORS) for each in ("confided_file", "confided_handout")),
    campaign("new_file", allowed=SEATED, query="?name=Anyone"),
    *(campaign("names", allowed=SEATED, query=f"?q={words}") for words in ("", "zz", "car")),
    *(campaign("glimpse", allowed=SEATED, query=f"?q={words}") for words in ("rosa", "zz")),
    *(campaign("search", allowed=SEATED, query=f"?q={words}") for words in _SEARCHES),
    campaign("open_file", allowed=SEATED, data={"name": "Changed", "kind": "place"}),
    campaign("open_file_aside", allowed=SEATED, data={"name": "Changed", "kind": "place"}),
    campaign("edit_file", "file", data={"summary": "Changed"}),
    campaign("edit_file", "unknown_file", data={"name": "Changed"}),
    campaign("edit_file", "players_file", allowed=EDITORS, data={"text": "Changed"}),
    campaign("add_alias", "players_file", allowed=EDITORS, data={"alias": "Changed"}),
    campaign("add_alias", "file", data={"alias": "Changed"}),
    campaign("remove_alias", "players_file", allowed=EDITORS, data={"alias": "Changed"}),
    campaign("unmask_alias", "file", data={"alias": "ZZCONTROL alias", "on": 1}),
    campaign("reveal_file", "unknown_file", data=_ON),
    campaign("set_picture", "players_file", allowed=EDITORS, data={"picture": "No file"}),
    campaign("remove_picture", "file", data={}),
    campaign("set_map", "lair", data={"picture": "No file"}),
    campaign("remove_map", "docks", data={}),
    campaign("place_pin", "docks", data={"name": "Changed", "across": 1, "down": 2}),
    campaign("remove_pin", "docks", data={"pin": "{pin}"}),
    campaign("merging", "file", query="?q=zz"),
    campaign("merge_files", "file", data={"other": "{unknown_file}"}),
    campaign("give_figures", "file", data={"kind": "henchman"}),
    campaign("delete_file", "players_file", allowed=EDITORS, data={}),
    campaign("add_picture", allowed=SEATED, data={"picture": "No file"}),
    campaign("picture", "picture", allowed=SEATED),
    campaign("picture", "face", allowed=SEATED),
    *(campaign("picture", each) for each in ("secret_picture", "unknown_face")),
    campaign("face", "file", "face", allowed=SEATED),
    campaign("face", "unknown_file", "unknown_face"),
    campaign("add_note", "file", allowed=SEATED, data={"text": "Changed"}),
    campaign("add_note", "unknown_file", data={"text": "Changed"}),
    campaign("edit_note", "note", allowed=OWNER, data={"text": "Changed"}),
    campaign("edit_note", "controls_note", data={"text": "Changed"}),
    campaign("note_private", "note", allowed=OWNER, data=_ON),
    campaign("delete_note", "note", allowed=EDITORS, data={}),
    *(campaign("threads", allowed=SEATED, query=query) for query in ("", "?settled=1")),
    *(campaign("thread", each, allowed=SEATED) for each in ("thread", "controls_thread")),
    campaign("add_thread", allowed=SEATED, data={"line": "Changed", "kind": "lead"}),
    campaign("edit_thread", "thread", allowed=OWNER, data={"line": "Changed"}),
    campaign("thread_private", "controls_thread", data=_ON),
    campaign("thread_due", "thread", allowed=EDITORS, data={"days": 5}),
    campaign("settle_thread", "thread", allowed=SEATED, data={"outcome": "Changed"}),
    campaign("reopen_thread", "thread", allowed=SEATED, data={}),
    campaign("delete_thread", "thread", allowed=EDITORS, data={}),
]

EXCHANGE = [
    anyone("exchange:import"),
    anyone("exchange:import", data={"text": "", "campaign": ""}),
    anyone("exchange:my_data"),
    anyone("exchange:schema", "schema"),
    *(
        Route(f"exchange:{name}", ("campaign",), SEATED, query="?notes=1")
        for name in ("export", "campaign_json", "story_markdown", "story_pdf")
    ),
    Route("exchange:vault", ("campaign",), SEATED),
    *(
        Route(f"exchange:{name}", ("campaign",), CONTROL)
        for name in ("notebook", "notebook_preview", "notebook_steps")
    ),
    Route("exchange:discard_notebook", ("campaign",), CONTROL, data={}),
    Route("exchange:mission_json", ("campaign", "mission"), CONTROL),
    Route("exchange:mission_note", ("campaign", "mission"), CONTROL),
]

_FACILITY = {"move": "infiltration.add_facility", "text": "Changed"}
_FLOURISH = {"event": "", "flourish": "kid-gloves", "number": 1}

OPTIONS = [
    Route("options:list", ("campaign",), CONTROL),
    Route("options:page", ("campaign", "option"), CONTROL),
    Route("options:switch", ("campaign", "option"), CONTROL, {"on": 1}),
    Route("options:figure", ("campaign", "option"), CONTROL, {"figure": "takedown_stress:2"}),
    Route("options:move", ("campaign", "option"), CONTROL, _FACILITY),
    Route("options:buy_flourish", ("campaign",), SEATED, _FLOURISH),
    Route("options:page", ("campaign", "option"), CONTROL, query="?facility={facility}"),
    Route(
        "options:draft_facility",
        ("campaign",),
        CONTROL,
        {"organisation": "{known}", "holding": "{holding}"},
    ),
    Route(
        "options:link_target",
        ("campaign",),
        CONTROL,
        {"target": "{safe}", "clue": "{mission}/{clue}"},
    ),
    Route("options:claim_target", ("campaign",), CONTROL, {"target": "{safe}"}),
]

_OPEN_PAGES = [
    *("home", "about", "health", "agents:list", "agents:blank_sheet"),
    *("campaigns:list", "campaigns:new"),
    *(
        f"accounts:{name}"
        for name in ("account", "sign_up", "log_in", "password", "reset", "reset_sent")
    ),
]

OPEN = [
    *(anyone(name) for name in _OPEN_PAGES),
    *(anyone(name, data={}) for name in ("agents:start", "agents:start_by_eric", "exchange:demo")),
    anyone("accounts:log_out", data={}),
    anyone("campaigns:delete_account"),
    anyone("campaigns:delete_account", data={"password": "wrong", "understood": "on"}),
    *(anyone(f"accounts:{name}") for name in ("recovery_link", "recover")),
    anyone("accounts:recover", data={"recovery": "0000"}),
    anyone("accounts:recover_by_link", "recovery_code"),
    anyone("accounts:finish_reset", "share", "share"),
    anyone("shared:sheet", "share"),
    anyone("shared:pdf", "share"),
    *(anyone(f"shared:{name}", "share", "portrait") for name in _PICTURES),
    anyone("campaigns:join", "invitation"),
    anyone("campaigns:offered_face", "invitation", "offered_face"),
    anyone("campaigns:come_back", "return_token"),
]

REFERENCE = [
    *(anyone(f"rules:{name}") for name in ("front", "aid", "screen")),
    anyone("rules:chapter", "chapter"),
    anyone("rules:entry", "chapter", "entry"),
    campaign("rules", allowed=SEATED, query="?q=zz"),
    campaign("rules_chapter", "chapter", allowed=SEATED),
    campaign("rules_entry", "chapter", "entry", allowed=SEATED),
    campaign("aid", allowed=SEATED),
    campaign("screen"),
]


def api(name, *ids, allowed=SEATED, data=None, query=""):
    return Route(f"api:{name}", ids, allowed, data, query)


WITH_A_TOKEN = EVERYONE - {"stranger"}
_API_ROLL = {"skill": "Guns", "difficulty": 2, "accept": True, "secret": False, "key": "once"}

API = [
    *(anyone(name) for name in ("api:api-root", "api:docs", "api:openapi", "tokens:list")),
    anyone("tokens:list", data={"name": "Another"}),
    Route("tokens:revoke", ("token",), OWNER, {}),
    api("get_odds", allowed=EVERYONE, query="?skill=2&difficulty=3&swing_dice=1"),
    *(api(name, allowed=WITH_A_TOKEN) for name in ("list_campaigns", "list_agents")),
    *(api(name, "campaign") for name in ("get_team", "list_missions", "list_rolls")),
    *(api("get_journal", "campaign", query=query) for query in ("", "?after=0&limit=200")),
    api("get_agent", "agent"),
    api("get_agent", "free", allowed=OWNER),
    api("get_agent", "villains_sheet", allowed=CONTROL),
    api("get_mission", "campaign", "mission"),
    api("get_mission", "campaign", "planned", allowed=CONTROL),
    api("mark_clue", "campaign", "mission", "clue", allowed=CONTROL, data={"finder_id": "{agent}"}),
    *(api(name, "campaign") for name in ("list_files", "list_threads")),
    *(api("search", "campaign", query=f"?q={words}") for words in ("rosa", "stranger+cellar+car")),
    *(api("get_file", "campaign", file) for file in ("file", "players_file")),
    api("get_file", "campaign", "confided_file", allowed=EDITORS),
    api("get_file", "campaign", "unknown_file", allowed=CONTROL),
    api("add_thread", "campaign", data={"line": "Changed"}),
    api("settle_thread", "campaign", "thread", data={"outcome": "Changed"}),
    api("make_roll", "agent", allowed=EDITORS, data=_API_ROLL),
    api("make_roll", "free", allowed=OWNER, data=_API_ROLL),
    api("make_roll", "villains_sheet", allowed=CONTROL, data=_API_ROLL),
    api("accept_roll", "agent", "roll", allowed=EDITORS, data={}),
]

ROUTES = [
    *(AGENTS + CAMPAIGNS + MISSIONS + SESSIONS),
    *(ORGANISATIONS + OPPONENTS + WARS + SCHEMES),
    *(FILES + EXCHANGE + OPTIONS + OPEN + REFERENCE + API),
]
