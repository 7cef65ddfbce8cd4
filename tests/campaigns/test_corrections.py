"""Correcting one night, with others after it. `test_any_correction` tries stories at random."""

import pytest

from campaigns.core.models import Campaign
from campaigns.sessions.models import Session
from tests.exchange.registry import exported, take_in
from tests.factories import UserFactory
from tests.nights import correct, found, log, progress
from tests.samples import DATA
from tests.table import Person, recruit


@pytest.fixture
def mission(table):
    return table.add_mission()


def harm(person, stress=None, **consequences):
    boxes = {f"consequence:{person.agent_id}:{slot}": text for slot, text in consequences.items()}
    return boxes | ({f"stress:{person.agent_id}:physical": stress} if stress else {})


def state_of(person):
    """Physical stress, and the days that each consequence has healed."""
    condition = person.agent.condition
    healed = {slot: each.days_healed for slot, each in condition.consequences.items()}
    return condition.stress["physical"], healed


def recap(table, session):
    return table.teammate.get("session", session).context["recap"]


def test_days_added_to_a_night_do_not_heal_what_came_later(table):
    second = log(table)
    log(table, **harm(table.owner, stress=4, severe="Shot"))
    correct(table, second, days_passed=7)
    assert state_of(table.owner) == (4, {"severe": 0})


def test_harm_added_in_a_correction_gets_that_nights_days(table):
    session = log(table, days_passed=2)
    correct(table, session, **harm(table.owner, stress=3, minor="Winded", major="Sprain"))
    assert state_of(table.owner) == (0, {"major": 2})
    assert "1 day left" in table.owner.get("agents:sheet", table.owner.agent_id).text


def test_harm_added_in_a_correction_gets_the_days_since(table):
    first = log(table)
    table.control.do("pass_days", days=2)
    log(table, days_passed=3)
    correct(table, first, **harm(table.owner, severe="Broken arm"))
    assert state_of(table.owner) == (0, {"severe": 5})


def test_a_live_session_is_corrected_like_one_on_paper(table):
    session = table.start_session(table.owner)
    table.owner.do("agents:stress", table.owner.agent_id, stress="physical:3")
    table.control.do("end_session", session)
    log(table, **harm(table.teammate, stress=2))

    correct(table, session, days_passed=1, **harm(table.owner, major="Sprain"))

    assert (state_of(table.owner), state_of(table.teammate)) == ((0, {"major": 1}), (2, {}))


@pytest.mark.parametrize("is_live", [False, True])
def test_won_corrected_to_still_running_takes_back_the_refresh(table, mission, is_live):
    control, agent = table.control, table.owner.agent_id
    control.do("issue_gadget", mission, agent=agent, name="Exploding pen")
    table.owner.do("agents:fate", agent, fate=1)
    kit = table.owner.agent.kit
    if is_live:
        session = table.start_session(table.owner)
        control.do("end_mission", mission, outcome="won")
        control.do("end_session", session)
    else:
        session = log(table, **{f"outcome:{mission}": "won"})
    assert (table.owner.agent.condition.fate, table.owner.agent.kit) == (6, ())

    correct(table, session, **{f"outcome:{mission}": ""})

    assert (table.mission(mission).status, table.owner.agent.condition.fate) == ("running", 1)
    assert table.owner.agent.kit == kit
    assert "won" not in recap(table, session)


def test_a_mission_that_a_mistaken_clue_started_is_secret_again(table):
    planned = table.add_mission(start=False)
    session = log(table, **found(table, planned, 0, 0))
    assert table.owner.get("board", planned).status_code == 200

    correct(table, session, **found(table, planned, 0, 0, by=""))

    assert table.mission(planned).status == "planned"
    assert table.owner.get("board", planned).status_code == 404
    assert "Paper Moon" not in recap(table, session)


def test_got_as_far_as_goes_backwards(table, mission):
    acts = table.mission(mission).acts
    session = log(table, **{f"reached:{mission}": acts[3].id})
    for reached, name in [(acts[2].id, "Resurgence"), ("", "Investigation")]:
        correct(table, session, **{f"reached:{mission}": reached})
        assert progress(table, mission)[1] == name


def test_changing_only_the_times_leaves_each_finding_with_its_finder(table, mission):
    finders = [str(table.owner.agent_id), str(table.teammate.agent_id)]
    for act in table.mission(mission).acts[:2]:
        table.control.do("skip_ahead", mission, act.id)
    for nth, finder in enumerate(finders, start=1):
        table.find(mission, 2, 3, nth=nth, finder=finder)
    session, clue = log(table), table.mission(mission).acts[2].clues[3].id

    correct(table, session, **{f"times:{clue}": 3})

    assert [mark.agent for mark in table.mission(mission).acts[2].marks] == [*finders, None]


def test_a_recap_tells_only_its_own_night(table, mission):
    ines, osei = table.owner.agent_id, table.teammate.agent_id
    reached = {f"reached:{mission}": table.mission(mission).acts[2].id}
    first = log(table, **reached, **found(table, mission, 2, 3, by=ines))
    second = log(table, **found(table, mission, 2, 3, by=osei))

    assert "Ines had something to go on: Lead D4." in recap(table, first)
    assert "a new chapter: *Resurgence*" in recap(table, first)
    assert "One break came through Osei: Lead D4." in recap(table, second)
    assert "Resurgence" not in recap(table, second)


@pytest.mark.parametrize("route", ["withdraw", "agents:delete"])
def test_an_agent_who_leaves_was_still_there(table, mission, route):
    agent = table.owner.agent_id
    session = log(table, present=[agent], **found(table, mission, 0, 0, by=agent))
    table.owner.post(route, agent)
    assert "Ines Calloway" not in table.control.get("team").text

    correct(table, session, title="Fog")

    assert "Present: Ines Calloway" in " ".join(table.teammate.get("session", session).text.split())
    assert "Ines had something to go on: Lead A6." in recap(table, session)


def test_a_forgotten_night_takes_its_place_by_date(table):
    for day in (3, 17):
        log(table, starts_at=f"2026-03-{day:02}T19:30", title=f"March {day}")
    newcomer = table.seat(UserFactory(), recruit("Later"))
    before = table.control.latest_entry

    came = [table.owner.agent_id]
    log(table, starts_at="2026-03-10T19:30", title="March 10", present=came)

    assert [str(each) for each in Session.objects.order_by("number")] == [
        "Session 1: March 3",
        "Session 2: March 10",
        "Session 3: March 17",
    ]
    assert "Session 3: March 17" in table.owner.get("front").text
    assert (table.owner.agent.banked_points, newcomer.agent.banked_points) == (6, 0)

    table.control.do("undo", entry=before + 1)
    standing = Session.objects.filter(deleted_at=None).order_by("number")
    assert [str(each) for each in standing] == ["Session 1: March 3", "Session 2: March 17"]


def test_a_correction_is_undone_at_once(table, mission):
    first = log(table, **harm(table.owner, severe="Shot"), **found(table, mission, 0, 0))
    log(table, days_passed=1)
    before = (table.owner.agent, table.mission(mission))

    correct(table, first, days_passed=40, **found(table, mission, 0, 1))
    assert state_of(table.owner) == (0, {})
    table.control.do("undo", entry=table.control.latest_entry)

    assert (table.owner.agent, table.mission(mission)) == before


def imported(table, content, agent):
    """The table turns to the copy, where Control has every agent."""
    campaign_id = take_in(table.control.client, content)["campaign_id"]
    table.campaign = Campaign.objects.get(id=campaign_id)
    table.owner = Person(table, table.control.user)
    table.owner.agent_id = table.campaign.postings.get(character__name=agent).character_id
    return table.campaign.sessions.get(number=1).id


def test_an_imported_night_is_corrected_as_exactly(table):
    log(table, **harm(table.owner, severe="Shot"), days_passed=1)
    log(table, **harm(table.owner, stress=2))
    first = imported(table, exported(table.control.user, table.campaign.id), "Ines Calloway")

    correct(table, first, days_passed=4)

    assert state_of(table.owner) == (2, {"severe": 4})


def test_a_night_from_a_file_of_format_1_can_be_corrected(table):
    first = imported(table, (DATA / "first-release" / "campaign.json").read_bytes(), "Wren Ashby")
    before = table.owner.agent

    correct(table, first, title="Renamed")
    assert table.owner.agent == before

    correct(table, first, **harm(table.owner, severe="Burns"))
    consequences = dict(table.owner.agent.condition.consequences)
    assert consequences.pop("severe").text == "Burns"
    assert consequences == before.condition.consequences


def test_a_recap_that_starts_with_a_hebrew_name_is_still_english(table):
    david = table.seat(UserFactory(), recruit("דוד"))
    session = log(table, **harm(david, minor="Winded"))
    assert recap(table, session) == "\N{LEFT-TO-RIGHT MARK}דוד got off lightly, with “Winded”."


def test_the_form_leads_with_the_mission_that_the_night_ended(table, mission):
    planned = table.add_mission(start=False)
    session = log(table, **{f"outcome:{mission}": "won"})

    form = table.control.get("correct_night", session).context["form"]

    assert [line.mission.id for line in form.missions if line.is_in_hand] == [str(mission)]
    assert [(line.mission.id, line.outcomes[0]) for line in form.missions[1:]] == [
        (str(planned), ("", "Not started"))
    ]
