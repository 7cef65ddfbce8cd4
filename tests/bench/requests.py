from campaigns.core.actions import undoing


def post_from(person, page, route, *arguments, **data):
    """The page is then drawn again as the answer."""
    headers = {"HX-Request": "true", "HX-Current-URL": page}
    return lambda: person.client.post(person.table.url(route, *arguments), data, headers=headers)


def undo_the_latest(table):
    viewer = table.control.viewer
    undoing.undo(viewer, entry=viewer.campaign.log.last_number)
