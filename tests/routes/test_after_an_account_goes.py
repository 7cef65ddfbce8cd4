import pytest

from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.core.actions.seating import join
from tests.routes.table_of_routes import ROUTES
from tests.routes.test_routes import send
from tests.routes.world import build_world

PAGES = [route for route in ROUTES if route.data is None and route.ids]


def a_player_goes(table):
    delete_account(table.owner.user, {})
    return {"free", "share", "feed", "mail"}


def a_player_withdraws_and_goes(table):
    table.owner.do("withdraw", table.owner.agent_id)
    return a_player_goes(table) | {"agent"}


def control_hands_on_and_goes(table):
    heir = table.outsider
    join(heir.user, table.campaign)
    delete_account(table.control.user, {table.campaign.id: heir.seat_id})
    table.control = heir
    return set()


@pytest.mark.slow
@pytest.mark.parametrize(
    "leave", [a_player_goes, a_player_withdraws_and_goes, control_hands_on_and_goes]
)
def test_every_page_still_opens_for_the_others(db, leave):
    world = build_world()
    world.table.owner.play("roll", actor=world.ids.agent, skill="art")

    gone = leave(world.table)

    for route in PAGES:
        if not any(name in route.ids or f"{{{name}}}" in route.query for name in gone):
            for role in route.allowed & {"control", "teammate"}:
                response, _ = send(world, role, route)
                assert response.status_code in (200, 302), (role, str(route))
