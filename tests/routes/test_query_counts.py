import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from swing.rules.opposition.minions import Henchman
from swing.rules.organisations.intelligence import link_piece
from tests.factories import UserFactory
from tests.forces import CABAL, GULL, MOB, YARD, Fight, add, ally, enlist
from tests.table import recruit

AGENT_PAGES = [
    "sheet",
    "identity",
    "aspects",
    "skills",
    "stunts",
    "review",
    "history",
    "advancement",
]
CAMPAIGN_PAGES = [
    "front",
    "team",
    "seats",
    "house_rules",
    "missions",
    "sessions",
    "journal",
    "night",
    "table",
    "display",
]
CAMPAIGN_API = ["get_team", "list_missions", "get_journal", "list_rolls"]


def queries_for(person, url):
    with CaptureQueriesContext(connection) as queries:
        assert person.client.get(url).status_code == 200
    return len(queries)


@pytest.mark.slow
def test_query_counts_stay_level_as_the_data_grows_tenfold(table):
    mission = table.add_mission()
    urls = ["/", "/agents/", "/campaigns/", *(table.url(page) for page in CAMPAIGN_PAGES)]
    urls += [table.url(f"agents:{page}", table.owner.agent_id) for page in AGENT_PAGES]
    urls += [table.url(page, mission) for page in ("board", "plan", "handouts")]
    api_urls = [table.url(f"api:{route}") for route in ("list_agents", "list_campaigns")]
    api_urls += [table.url(f"api:{route}", table.campaign.id) for route in CAMPAIGN_API]
    # A token's first use is noted, which is one query more, and so is a first look at HQ.
    table.control.get("front")
    table.control.program.get("list_agents")

    def counts_with_more(rounds):
        for _ in range(rounds):
            player = table.seat(UserFactory(), recruit("Another"))
            table.control.build(recruit("Kept"))
            session, added = table.start_session(player), table.add_mission()
            table.find(added, 0, 0, finder=player.agent_id)
            table.control.do("add_handout", mission, name="Another")
            table.control.do("end_session", session)
        return {url: queries_for(table.control, url) for url in urls} | {
            url: queries_for(table.control.program, url) for url in api_urls
        }

    assert counts_with_more(2) == counts_with_more(18)


@pytest.mark.slow
def test_the_oppositions_query_counts_stay_level(table):
    control, mission = table.control, table.add_mission()
    act = table.mission(mission).acts[0].id
    fight = Fight(table, add(table, YARD), mob := add(table, MOB))
    routes = [("front",), ("opposition",), ("map",), ("journal",), ("organisation", mob)]
    controls = [("opponents",), ("wars",), ("war", fight.id), ("mission_opposition", mission)]
    visits = [(table.owner, route) for route in routes]
    visits += [(control, route) for route in (*routes, *controls)]
    for person in (table.owner, control):
        person.get("front")

    def counts_with_more(rounds):
        for _ in range(rounds):
            Fight(table, mob, ally(table, add(table, CABAL), add(table, YARD)))
            for figure in (Henchman(name="Another"), GULL):
                person = enlist(table, figure, mob)
                control.do("reveal_organisation", mob, toggle=f"{link_piece(person)}:1")
                control.do("set_cast", mission, act=act, opponent=person, on=1)
            sequel = table.add_mission()
            control.do("set_against", sequel, organisation=mob)
            control.do("set_lead", mission, mission=sequel, on=1)
            fight.end_week()
        return {visit: queries_for(visit[0], table.url(*visit[1])) for visit in visits}

    assert counts_with_more(2) == counts_with_more(10)
