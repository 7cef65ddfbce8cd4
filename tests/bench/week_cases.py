"""The week between sessions: the next date, and a debrief."""

from functools import partial

from django.test import Client

from campaigns.sessions.models import Feed
from tests.bench.campaign_history import played_campaign
from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest

WHEN = "2100-01-07T19:30"


def week_cases():
    table, _ = played_campaign(1)
    control, player = table.control, table.owner
    control.do("plan_session", starts_at=WHEN, venue="at Sam’s", weeks=1)
    planned = table.campaign.sessions.get(starts_at__year=2100)
    last = table.campaign.sessions.latest("number")
    control.do("debrief_link", last.id, on=1)
    player.do("set_feed", on=1)
    last.refresh_from_db()
    link = table.url("campaigns:shared_debrief", last.share_token)
    feed = table.url("campaigns:feed", Feed.objects.get(seat=player.seat_id).token)

    yield Case("week: HQ with a date", "page", partial(player.get, "front"))
    yield Case("week: debrief to send", "page", partial(control.get, "session", last.id))
    yield Case("week: shared debrief", "page", partial(Client().get, link))
    yield Case("week: calendar feed", "page", partial(Client().get, feed))
    answer = post_from(player, table.url("front"), "answer", planned.id, coming=1, shown=WHEN)
    yield Case("say “I’m in”", "edit", answer, tidy=partial(undo_the_latest, table))
