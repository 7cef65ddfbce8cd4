"""A file within the limit of size must not take long, or much memory, to read."""

import pytest

from campaigns.exchange.importing.opening import open_content
from swing.rules.files.agents import read_agent
from swing.rules.files.reading import Unreadable
from swing.rules.house_rules import BY_THE_BOOK
from swing.rules.kit import outfit
from tests.exchange.registry import as_bytes

AGENT = {"format": "swing-agent", "version": 1}
CAMPAIGN = {"format": "swing-campaign", "version": 1, "name": "Long", "id": "0" * 32}
BLANKS = [{}] * 1000


def refusal(file):
    with pytest.raises(Unreadable) as refused:
        open_content(as_bytes(file), BY_THE_BOOK, {})
    return str(refused.value)


@pytest.mark.parametrize(
    "file",
    [
        *(AGENT | {key: BLANKS} for key in ("ledger", "history")),
        *(CAMPAIGN | {key: BLANKS} for key in ("missions", "sessions", "journal")),
        {"format": "swing-mission", "version": 1, "acts": [{"name": "A", "marks": BLANKS}]},
        {"format": "swing-casebook", "version": 1, "own_agents": [{}] * 100, "people": BLANKS},
    ],
)
def test_a_long_list_is_read_only_to_its_first_faulty_item(file):
    assert ".1." in refusal(file)
    assert "more fault" not in refusal(file)


def test_an_object_has_only_so_many_keys():
    assert "20,000 keys" in refusal(AGENT | {"skills": dict.fromkeys(range(20_001), "x")})


def test_the_kit_is_not_worked_out_again_for_each_choice(monkeypatch):
    calls = []
    monkeypatch.setattr(outfit, "grants_held", lambda *_: calls.append(1) or {})
    car = {"item": "Sports Car", "advances": [{"name": "Defensive Weapons", "choice": "oil"}] * 30}
    [item] = read_agent(as_bytes(AGENT | {"kit": [car]})).agent.kit
    assert [fitted.choice for fitted in item.advances] == ["oil"] * 30
    assert len(calls) < 30
