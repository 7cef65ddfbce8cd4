"""What HQ tells each person: their next steps, and what is new."""

from django.db.models import F

from campaigns.core.actions.founding import found_campaign
from campaigns.core.actions.looking import ONE_VISIT
from campaigns.core.models import Seat
from swing.journal.models import Entry
from tests.factories import UserFactory
from tests.story import add_note, add_thread, open_file, recap
from tests.table import recruit


def news(person):
    return [(line.subject.name, line.words) for line in person.get("front").context["news"]]


def hours_later():
    Seat.objects.update(
        taken_at=F("taken_at") - ONE_VISIT,
        looked_at=F("looked_at") - ONE_VISIT,
        looked_before=F("looked_before") - ONE_VISIT,
    )
    Entry.objects.update(at=F("at") - ONE_VISIT)


def test_the_next_steps_tick_themselves_off(table):
    control = table.control
    table.campaign = found_campaign(control.user, "Brand New")

    def left():
        return [n.name for n in control.get("front").context.get("steps", ()) if not n.is_done]

    assert len(left()) == 5
    control.do("pitch", pitch="Spies.")
    control.do("plan_session", starts_at="2031-01-01T20:00")
    control.do("on_offer", control.build(recruit("Rex Vane")), on=1)
    assert "Invite your players" in left()
    player = table.seat(UserFactory())
    assert left() == ["Prepare a mission", "Play"]
    assert "Next steps" not in player.get("front").text
    table.add_mission()
    table.start_session()
    assert "Next steps" not in control.get("front").text


def test_each_person_has_their_own_news(table):
    rosa = open_file(table.control, "Rosa Lind", known=True)
    contact = open_file(table.control, "A contact")
    table.control.do("reveal_file", contact, agent=table.owner.agent_id, on=1)
    add_note(table.owner, rosa, "She lies.", private="on")

    assert news(table.owner) == [
        ("A contact", "is new on file, for your eyes"),
        ("Rosa Lind", "is new on file"),
    ]
    assert news(table.teammate) == [("Rosa Lind", "is new on file")]
    assert news(table.control)[0] == ("Rosa Lind", "has a new note")


def test_a_thread_is_new_where_it_stands_and_news_once_it_is_settled(table):
    thread = add_thread(table.owner, "A passport for [[Rosa Lind|the singer]] %%by Friday%%")
    page = table.teammate.get("front").context
    assert (page["news"], page["threads"][0]["is_new"]) == ([], True)
    table.control.do("settle_thread", thread, outcome="Forged.")
    assert news(table.teammate) == [("A passport for the singer", "Settled")]


def test_hq_opens_with_the_recaps_last_open_words(table):
    left = "We left Ines in the cold store, without a coat."
    recap(table, f"It began well.\n\n{left}\n\n%%Nobody is coming to let her out of there.%%")
    assert table.owner.get("front").context["left_off"] == left


def test_news_lasts_for_a_visit(table):
    rosa = open_file(table.control, "Rosa Lind", known=True)
    assert news(table.owner) == news(table.owner) == [("Rosa Lind", "is new on file")]
    hours_later()
    assert news(table.owner) == []
    table.control.do("edit_file", rosa, text="She sings.")
    assert news(table.owner) == [("Rosa Lind", "has more on file")]


def test_what_control_does_in_secret_is_not_news(table):
    rosa = open_file(table.control, "Rosa Lind", known=True, text="She sings.")
    news(table.owner)
    hours_later()

    table.control.do("edit_file", rosa, text="She sings. %%And spies.%%")
    add_note(table.control, rosa, "A double agent.", private="on")
    add_thread(table.control, "She will run", private="on")
    table.control.do("undo", entry=table.control.do("edit_file", rosa, summary="A spy"))
    table.control.do("reveal_file", open_file(table.control, "Slip", known=True), on=0)
    table.add_mission(start=False)

    assert news(table.owner) == []
