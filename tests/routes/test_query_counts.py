from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import UserFactory
from tests.table import recruit

AGENT_PAGES = ["sheet", "identity", "aspects", "skills", "stunts", "history", "advancement"]
CAMPAIGN_PAGES = [
    "front",
    "team",
    "seats",
    "house_rules",
    "missions",
    "sessions",
    "journal",
    "night",
]


def test_query_counts_stay_level_as_the_data_grows_tenfold(table):
    mission = table.add_mission()
    urls = ["/", "/agents/", "/campaigns/", *(table.url(page) for page in CAMPAIGN_PAGES)]
    urls += [table.url(f"agents:{page}", table.owner.agent_id) for page in AGENT_PAGES]
    urls += [table.url(page, mission) for page in ("board", "plan", "handouts")]

    def counts_with_more(rounds):
        for _ in range(rounds):
            player = table.seat(UserFactory(), recruit("Another"))
            table.control.build(recruit("Kept"))
            session, added = table.start_session(player), table.add_mission()
            table.find(added, 0, 0, finder=player.agent_id)
            table.control.do("add_handout", mission, name="Another")
            table.control.do("end_session", session)
        counts = {}
        for url in urls:
            with CaptureQueriesContext(connection) as queries:
                table.control.client.get(url)
            counts[url] = len(queries)
        return counts

    assert counts_with_more(2) == counts_with_more(18)
