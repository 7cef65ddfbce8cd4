"""Whatever is played at the table can be imported, and what could not be played on is refused."""

from random import Random

import pytest

from campaigns.exchange.campaign_file import table_soundness
from campaigns.exchange.campaign_file.shape import CampaignFile
from swing.formats.reading import Unreadable, in_shape
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.rules.table.game import Game
from tests.rules.table.test_random_play import cast_of_sheets, make_random_move

CAMPAIGN = {"format": "swing-campaign", "version": 1, "name": "In play", "id": "0" * 32}
ONE = [{"id": "ada", "name": "Ada"}]
ROLL = {"id": "a", "kind": "roll", "attempts": ONE * 2}
HIT = {"id": "a", "kind": "hit", "victim": "ada", "name": "Ada", "cause": "Fire", "terms": []}
FIRE = {"id": "a", "victim": "ada", "name": "Fire", "kind": "fire", "level": 1}
ON_FOOT = {"quarry": {"actor": "ada"}, "pursuer": {"actor": "bo"}, "distance": 2}


def read(table):
    top = in_shape(CAMPAIGN | {"table": table}, CampaignFile).table
    table_soundness.check_table("table", top, BY_THE_BOOK)
    return top


def test_a_table_in_the_middle_of_anything():
    random, game = Random(1967), Game(**cast_of_sheets())
    for _ in range(150):
        make_random_move(game, random)
        assert read(game.stage.top.model_dump(mode="json")) == game.stage.top


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"events": [ROLL | {"aim": "attack"}]}, "a “blow” and a defender"),
        ({"events": [ROLL | {"aim": "attack", "blow": {}, "attempts": ONE}]}, "a defender"),
        ({"events": [ROLL | {"aim": "fall", "target": "far"}]}, "table of falls"),
        ({"events": [ROLL | {"blow": {"track": "x"}}]}, "not a stress track"),
        ({"events": [HIT | {"blow": {"track": "system"}}]}, "not a stress track"),
        ({"scene": {"perils": [FIRE | {"track": "x"}]}}, "not a stress track"),
        ({"scene": {"chase": ON_FOOT | {"step": "avoid"}}}, "nothing to avoid"),
        ({"scene": {"chase": ON_FOOT, "perils": [FIRE | {"vehicle": "quarry"}]}}, "is on foot"),
    ],
)
def test_what_could_not_be_settled_is_refused(table, complaint):
    with pytest.raises(Unreadable, match=complaint):
        read(table)
