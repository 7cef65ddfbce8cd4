from functools import partial

from campaigns.missions.selectors.drafts import circumstances
from swing.rules.drafting.dealing import Deal
from swing.rules.drafting.eric import draft_mission
from tests.bench.measuring import Case
from tests.bench.requests import post_from, undo_the_latest


def draft_cases(table, enemy):
    """With no enemy chosen, keeping it has the most to make."""
    control, form = table.control, {"deal": "7", "against": ""}

    def read_the_draft():
        form["shown"] = draft_mission(circumstances(control.viewer, None), Deal(seed=7)).digest

    def keep():
        return post_from(control, table.url("draft_mission"), "keep_draft", **form)()

    page = partial(control.get, "draft_mission", deal=7, against=enemy)
    yield Case("mission: ERIC's draft", "page", page)
    yield Case("keep ERIC's draft", "batch", keep, read_the_draft, partial(undo_the_latest, table))
