"""Which pages the sweep opens: each one in the table of routes, and other faces of some."""

from dataclasses import replace
from string import Formatter

from django.urls import reverse

from tests.routes.table_of_routes import CONTROL, OWNER, ROUTES, SEATED, Route, campaign

# The ends of the names of routes that give a file or a redirect. Any other must give a page.
NOT_PAGES = (
    *("pdf", "json", "markdown", "fari", ":text", "calendar_file", "my_data", "schema"),
    *("blank_sheet", ":vault", ":pack", ":aid", ":screen", "portrait", "photo", "picture"),
    *("health", "openapi", "api-root", "rings", ":names", ":glimpse", ":face", ":villain"),
    *(":feed", "current_mission", "mission_note", "offered_face"),
)
BUILDER = ("identity", "aspects", "skills", "stunts", "kit")
EVERYDAY_ROLES = ("control", "owner")


def _is_page(route):
    is_json = route.name.startswith("api:") and route.name != "api:docs"
    return route.data is None and not is_json and not route.name.endswith(NOT_PAGES)


def option_page(key, query=""):
    return Route("options:page", ("campaign", key), CONTROL, query=query)


OTHER_FACES = [
    *(Route(f"agents:{step}", ("draft",), OWNER) for step in BUILDER),
    Route("agents:review", ("draft",), OWNER),
    Route("agents:skills", ("free",), OWNER),
    *(Route(f"agents:{step}", ("villains_sheet",), CONTROL) for step in ("aspects", "skills")),
    *(campaign("opponent", kind) for kind in ("goons", "security")),
    *map(option_page, ("rising_opposition", "flourishes", "chase_routes", "infiltration")),
    option_page("infiltration", "?facility={facility}&area={area}"),
    campaign("handouts", "mission"),
    campaign("board", "finished", allowed=SEATED),
    campaign("war", "war", query="?side=0&turn=secrecy"),
    campaign("rules", query="?q=chase"),
    campaign("rules_chapter", "long_chapter"),
]
PAGES = [*filter(_is_page, ROUTES), *OTHER_FACES]
# These show nothing that a user wrote, so they are the same in every world.
UNCHANGING = ("rules:", "api:", "about", "accounts:reset", "accounts:finish", "accounts:sign_up")
CHANGING_PAGES = [route for route in PAGES if not route.name.startswith(UNCHANGING)]

# What a scene at the table changes.
SCREENS = [campaign("table", allowed=SEATED), campaign("display")]


def ids_in(route):
    in_query = (name for _, name, _, _ in Formatter().parse(route.query) if name)
    return {*route.ids, *in_query}


def _roles_for(route):
    """A page that anyone may open is seen by a stranger, in place of a player."""
    if "stranger" not in route.allowed:
        return [role for role in EVERYDAY_ROLES if role in route.allowed]
    return ["stranger"] if route.ids else ["stranger", "control"]


def visits(world, routes):
    """Each role, address and label, for the routes whose ids this world has."""
    ids, addresses = vars(world.ids), set()
    for route in routes:
        if not ids_in(route) <= ids.keys():
            continue
        path = reverse(route.name, args=[ids[name] for name in route.ids])
        url = path + route.query.format(**ids)
        label = str(replace(route, ids=("", *route.ids))).removeprefix("GET ")
        for role in _roles_for(route):
            if (role, url) not in addresses:
                addresses.add((role, url))
                yield role, url, label.replace(" campaign", "")
