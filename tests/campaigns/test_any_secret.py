"""What a player gets is the same whatever the secrets say."""

import re

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.story import add_note, add_thread, open_file, recap

pytestmark = pytest.mark.slow

# Secrets are made of the very words that could change a link, a rank or a count.
WORDS = [
    "Rosa",
    "Rosa Lind",
    "[[Rosa Lind|her]]",
    "Casa Azul",
    "singer",
    "Lind",
    "Ripple",
    "walrus",
]
NAMES = ["Rosa", "Rosa Lind", "Rosa Ripple", "Ana Lind", "Mr Ripple", "Casa", "singer", "Walrus"]
PHRASES = st.lists(st.sampled_from([*WORDS, ".", "**", "\n"]), min_size=1, max_size=5).map(" ".join)
SEARCHES = ["rosa", "singer casa", "ripple", "riple", "walrus", "lind"]
_NEW_EACH_TIME = re.compile(r'name="(csrfmiddlewaretoken|receipt)" value="\w+"')


@pytest.fixture
def story(table):
    control = table.control
    casa = open_file(control, "Casa Azul", "place", known=True)
    rosa = open_file(control, "Rosa Lind", known=True, summary="A singer", text="At Casa Azul.")
    mission = table.add_mission()
    table.find(mission, 0, 0)
    session = recap(table, "Rosa sang for Mr Ripple. Lind left.")
    add_note(table.owner, casa, "Is [[Rosa Lind|Mr Ripple]] the singer?")
    thread = add_thread(control, "Pay Rosa")
    ids = {"casa": casa, "rosa": rosa, "mission": mission, "session": session, "thread": thread}
    return ids | {"seen": all_that_is_seen(table, ids)}


def all_that_is_seen(table, story):
    player, campaign = table.teammate, table.campaign.id
    answers = [player.get(route) for route in ("front", "files", "threads", "journal")]
    answers += [player.get("file", story[each]) for each in ("rosa", "casa", "mission")]
    answers += [player.get("board", story["mission"]), player.get("session", story["session"])]
    answers += [player.get(route, q=words) for route in ("glimpse", "names") for words in SEARCHES]
    answers += [player.get(f"exchange:{n}", campaign) for n in ("campaign_json", "story_markdown")]
    answers += [player.program.get(route, campaign) for route in ("list_files", "list_threads")]
    seen = [_NEW_EACH_TIME.sub("", answer.getvalue().decode()) for answer in answers]
    return [*seen, player.get("exchange:vault", campaign).getvalue()]


def keep_secrets(table, story, name, alias, words):
    control, rosa, mission = table.control, story["rosa"], story["mission"]
    hidden = open_file(control, "Hidden", "place", text=words, place="Casa Azul")
    control.do("edit_file", hidden, name=name)
    control.do("add_alias", rosa, alias=f"{alias} X")
    control.do("add_alias", rosa, alias="Mr Ripple")
    control.do("edit_file", rosa, text=f"At %%{words}%% Casa Azul.", tags=name)
    control.do("give_figures", rosa, kind="henchman")
    add_note(control, hidden, words)
    add_note(control, rosa, words, private="on")
    add_thread(control, words, private="on")
    control.do("edit_thread", story["thread"], line=f"Pay Rosa <!-- {words} -->")
    told = f"Rosa sang for Mr Ripple. Lind left.\n\n> [!secret] {' '.join(words.split())}"
    control.do("write_up", story["session"], recap=told, notes=words)
    control.do("edit_mission", mission, briefing=f"%%{words}%%", notes=words)
    found, unfound, *_ = table.mission(mission).acts[0].clues
    control.do("edit_clue", mission, found.id, learned=f"%%{words}", notes=words)
    control.do("edit_clue", mission, unfound.id, learned=words)
    control.do("add_handout", mission, name=name, text=words)


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=st.sampled_from(NAMES), alias=st.sampled_from(NAMES), words=PHRASES.filter(str.strip))
def test_no_secret_changes_a_byte_of_what_a_player_gets(table, story, name, alias, words):
    with transaction.atomic():
        keep_secrets(table, story, name, alias, words)
        seen = all_that_is_seen(table, story)
        transaction.set_rollback(True)
    assert seen == story["seen"]
