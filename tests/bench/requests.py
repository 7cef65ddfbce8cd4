from campaigns.core.actions import undoing
from tests.desk import post_as_htmx


def post_from(person, page, route, *arguments, **data):
    """The page is then drawn again as the answer."""
    return lambda: post_as_htmx(person.client, person.table.url(route, *arguments), data, page)


def undo_the_latest(table):
    viewer = table.control.viewer
    undoing.undo(viewer, entry=viewer.campaign.log.last_number)
