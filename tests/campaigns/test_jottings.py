from campaigns.files.models import File, Thread
from campaigns.sessions.models import Jotting
from tests.desk import refusal
from tests.routes.test_rings import rung_by
from tests.story import hits

PROMISE = "Ines promised [[Rosa Lind]] a passport"


def jot(table, line=PROMISE):
    table.control.do("jot", line=line)
    return Jotting.objects.latest("created_at").id


def test_a_jotting_is_controls_alone(table):
    assert not rung_by(table, lambda: jot(table))
    assert hits(table.control, "passport") == [("Jotting", "")]
    assert not hits(table.owner, "passport")


def test_a_jotting_becomes_one_thread_that_is_private_unless_control_says(table):
    first, second = jot(table), jot(table, "Who pays?")
    for _ in range(2):
        table.control.do("jotting_to_thread", first, kind="promise")
    table.control.do("jotting_to_thread", second, kind="lead", for_team="on")

    assert list(Thread.objects.order_by("created_at").values_list("line", "is_private")) == [
        (PROMISE, True),
        ("Who pays?", False),
    ]


def test_a_jotting_becomes_a_file_named_for_its_link(table):
    jotting = jot(table)
    assert ">Rosa Lind</textarea>" in table.control.get("table", panel="jottings").text
    entry = table.control.do("jotting_to_file", jotting, name="Rosa Lind", kind="person")
    assert File.objects.values_list("text", "known_to").get() == (PROMISE, {})
    again = table.control.post("jotting_to_file", jot(table), name="rosa lind")
    assert "already" in refusal(again)

    table.control.do("undo", entry=entry)
    assert not Jotting.objects.get(id=jotting).became


def test_the_nights_jottings_reach_its_recap_only_when_control_adds_them(table):
    control, before = table.control, jot(table, "It rained. %%Otto watched.")
    session = table.start_session(table.owner)
    told, untold = jot(table), jot(table, "Osei is the mole")
    control.do("end_the_night", session)
    later = jot(table, "For next week")
    offered = control.get("table", panel="recap").context["tools"]["jottings"]

    assert [each.id for each, _ in offered] == [before, told, untold]
    assert [each.id for each in control.get("table").context["jottings"]] == [later]
    assert "passport" not in table.owner.get("session", session).text

    for _ in range(2):
        control.do("tell_jottings", session, jottings=[before, told])
    recap = table.owner.get("session", session).context["recap"]
    assert recap == f"It rained.\n\n{PROMISE}."


def test_an_old_night_logged_during_play_takes_none(table):
    table.start_session(table.owner)
    jot(table)
    table.control.post("log_night", starts_at="2020-02-02T20:00")
    assert len(table.control.get("table").context["jottings"]) == 1
