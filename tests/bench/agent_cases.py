from functools import partial
from itertools import count
from random import Random

from characters.actions import building, playing
from characters.actions.roster import recruit
from swing.rules.agents.agent import Agent
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.bench.measuring import Case
from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines

AGENTS_OWNED = 12


def agent_cases():
    owner = UserFactory()
    for seed in range(AGENTS_OWNED):
        recruit(owner, fill_blanks(Agent(), BY_THE_BOOK, Random(seed)))
    # One stunt short, so that the builder also works out the stunts that fit.
    draft = Desk(owner, ines(stunts=["Lock Master", "Cool Customer", "Virtuoso"]))
    serving = Desk(owner, fill_blanks(ines(), BY_THE_BOOK, Random(0)).but(commissioned=True))
    for desk in (draft, serving):
        desk.client.defaults["HTTP_ACCEPT_ENCODING"] = "gzip"
    return [*_pages(draft, serving), *_builder_edits(draft), *_sheet_edits(serving)]


def _pages(draft, serving):
    yield Case("home", "page", partial(draft.client.get, "/"))
    yield Case("agent list", "page", partial(draft.client.get, "/agents/"))
    for step in ("identity", "aspects", "skills", "stunts", "review"):
        yield Case(f"builder: {step}", "page", partial(draft.get, step))
    yield Case("builder: all 189 stunts", "page", partial(draft.get, "stunts", all=1))
    yield Case("builder: stunt search", "page", partial(draft.get, "stunts", q="spend fate"))
    yield Case("sheet", "page", partial(serving.get, "sheet"))
    serving.post("share")
    serving.character.refresh_from_db()
    link = f"/shared/{serving.character.share_token}/"
    yield Case("shared sheet", "page", partial(serving.client.get, link))
    yield Case("history", "page", partial(draft.get, "history"))
    yield Case("stat block", "page", partial(serving.get, "stat_block"))
    yield Case("stat block as a file", "page", partial(serving.get, "text"))
    yield Case("agent for Fari", "page", partial(serving.get, "fari"))
    yield Case("agent PDF", "pdf", lambda: serving.get("pdf"), _new_player(serving))


def _directly(action, desk, **arguments):
    return partial(action, desk.viewer, **arguments)


def _new_player(desk):
    """A different sheet each time, so that no cache can flatter the figure."""
    numbers = count()
    return lambda: _directly(
        building.describe, desk, field="player", value=f"Player {next(numbers)}"
    )()


def _builder_edits(draft):
    numbers, entries = count(), []
    clear_drive = _directly(building.set_skill, draft, skill="drive", level=0)
    yield Case("type a name", "edit", lambda: draft.post("identity", name=f"Ines {next(numbers)}"))
    yield Case(
        "type an aspect", "edit", lambda: draft.post("aspects", past=f"Past {next(numbers)}")
    )
    yield Case("set a skill", "edit", partial(draft.post, "skills", skill="drive:1"), clear_drive)
    yield Case("take a stunt", "edit", partial(draft.post, "stunts", stunt="luck:1"))
    yield Case(
        "undo",
        "edit",
        lambda: draft.post("undo", entry=entries[-1].number, page="skills"),
        lambda: entries.append(clear_drive()),
    )
    yield Case("drop a stunt", "edit", partial(draft.post, "drop_stunt", stunt="luck-1"))
    yield Case("deal a line again", "edit", partial(draft.post, "deal_again", line="aspects.past"))


def _sheet_edits(serving):
    heal = _directly(playing.clear_stress, serving)
    refresh = _directly(playing.refresh_fate, serving)
    yield Case("mark stress", "edit", partial(serving.post, "stress", stress="physical:2"), heal)
    yield Case("spend FATE", "edit", partial(serving.post, "fate", fate=5), refresh)
