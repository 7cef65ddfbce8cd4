"""Some changes make sense only at a certain moment, which these bring about.

Each is given the world and whoever is about to ask. It may give values to add to the route's form.
"""

from characters.actions.roster import recruit as recruit_alone
from swing.rules.agents.agent import Agent
from tests.campaigns.test_missions import picture
from tests.exchange.registry import confirmation, preview
from tests.forces import CABAL, add
from tests.options.test_flourishes import succeed
from tests.samples import DATA


def in_draft(world, person):
    world.table.owner.do("agents:return_to_draft", world.ids.agent)
    world.table.control.do("redraft", world.ids.agent, on=1)


def with_room_for_a_stunt(world, person):
    in_draft(world, person)
    world.table.owner.do("agents:drop_stunt", world.ids.agent, stunt="hush-1")


def _take(world, stunt):
    with_room_for_a_stunt(world, None)
    world.table.owner.do("agents:stunts", world.ids.agent, stunt=f"{stunt}:1")


def with_a_choice_to_make(world, person):
    _take(world, "linguist")


def with_a_stunt_that_grants_kit(world, person):
    _take(world, "personal-gadget")


def once_commissioned(world, person):
    person.do("agents:commission", world.ids.free)


def with_a_picture(world, person):
    return {"portrait": picture((6, 6))}


def with_a_files_picture(world, person):
    return {"picture": picture((6, 6))}


def after_buying_magic(world, person):
    world.table.owner.do("agents:buy_stunt", world.ids.agent, stunt="cantrips")


def _own_agent(world, person):
    return world.ids.agent if person is world.table.control else person.agent_id


def after_a_change(world, person):
    return {"entry": person.do("agents:stress", _own_agent(world, person), stress="social:2")}


def after_an_undo(world, person):
    change = after_a_change(world, person)
    person.do("undo", **change)
    return change


def as_their_own_agent(world, person):
    return {"actor": _own_agent(world, person)}


def with_an_agent_outside(world, person):
    return {"agent": recruit_alone(person.user, Agent()).id}


def with_an_extra_skill(world, person):
    person.do("add_skill", name="Cookery")
    return {"skill": f"{person.viewer.rules.extra_skills[0].key}:1"}


def _decision(control, route):
    decisions = control.get("front").context["decisions"]
    button = next(each for each in decisions if each.route.endswith(route)).buttons[0]
    return {button.name: button.value}


def when_consent_is_asked(world, person):
    _take(world, "cantrips")
    return _decision(person, "consent")


def after_a_ban(world, person):
    person.do("ban_stunt", stunt="hush:1")
    return _decision(person, "waive")


def while_in_play(world, person):
    person.do("reopen_session", world.ids.session)


def after(route, deleted):
    def delete(world, person):
        person.do(route, getattr(world.ids, deleted))

    return delete


def in_an_improvised_scene(world, person):
    person.play("end_scene")
    person.play("name_scene", text="A cellar")


def with_a_draft_shown(world, person):
    return {"shown": person.get("draft_mission", deal=7).context["draft"].digest}


def with_two_free_organisations(world, person):
    return {"members": [world.ids.spare, add(world.table, CABAL)]}


def with_a_file_previewed(world, person):
    file = (DATA / "ines.json").read_bytes()
    return confirmation(preview(person.client, file), file)


def with_shifts_to_spend(world, person):
    table = world.table
    table.owner.play("accept", event=world.ids.roll, actor=world.ids.agent)
    return {"event": succeed(table, 3, skill="stealth", against=0)}


def with_secrecy_to_get_past(world, person):
    person.do("set_organisation_skill", world.ids.enemy, skill="secrecy:1")


# By the route's name.
OCCASIONS = {
    **dict.fromkeys(("agents:aspects", "agents:skills", "agents:drop_stunt"), in_draft),
    "agents:deal_again": in_draft,
    **dict.fromkeys(("agents:stunts", "agents:invent_stunt"), with_room_for_a_stunt),
    **dict.fromkeys(("agents:undo", "campaigns:undo"), after_a_change),
    **dict.fromkeys(("agents:redo", "campaigns:redo"), after_an_undo),
    **dict.fromkeys(
        ("campaigns:set_picture", "campaigns:add_picture", "campaigns:set_map"),
        with_a_files_picture,
    ),
    "agents:stunt_details": with_a_choice_to_make,
    "agents:item_stunt": with_a_stunt_that_grants_kit,
    "agents:record_session": once_commissioned,
    "agents:set_portrait": with_a_picture,
    "agents:transfer_levels": after_buying_magic,
    "campaigns:withdraw_skill": with_an_extra_skill,
    "campaigns:bring_agent": with_an_agent_outside,
    "campaigns:consent": when_consent_is_asked,
    "campaigns:waive": after_a_ban,
    "campaigns:latecomer": while_in_play,
    "campaigns:keep_scene": in_an_improvised_scene,
    "campaigns:keep_draft": with_a_draft_shown,
    "campaigns:make_move": as_their_own_agent,
    "campaigns:form_alliance": with_two_free_organisations,
    "campaigns:war_secrecy": with_secrecy_to_get_past,
    "campaigns:restore_mission": after("delete_mission", "mission"),
    "campaigns:restore_organisation": after("delete_organisation", "spare"),
    "campaigns:restore_opponent": after("delete_opponent", "villain"),
    "campaigns:restore_war": after("delete_war", "war"),
    "exchange:import": with_a_file_previewed,
    "options:buy_flourish": with_shifts_to_spend,
}


def form_that_succeeds(world, route, role):
    """Call it in a transaction that will be rolled back. A barred role gets an allowed one's."""
    if route.data is None or route.name not in OCCASIONS:
        return route.form(world)
    person = world.person(role if role in route.allowed else min(route.allowed))
    return route.form(world) | (OCCASIONS[route.name](world, person) or {})
