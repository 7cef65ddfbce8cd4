"""A file within the limit of size must not take long, or much memory, to read."""

import gzip
import json
import tracemalloc

import pytest

from swing.formats import contents, large_files
from swing.formats.agents import read_agent
from swing.formats.reading import Unreadable
from swing.rules.kit import outfit
from tests.exchange.registry import as_bytes, opened
from tests.samples import DATA, ines_file

AGENT = {"format": "swing-agent", "version": 1}
CAMPAIGN = {"format": "swing-campaign", "version": 1, "name": "Long", "id": "0" * 32}
BLANKS = [{}] * 1000


def refusal(file):
    with pytest.raises(Unreadable) as refused:
        opened(file)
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


@pytest.fixture
def all_are_large(monkeypatch):
    monkeypatch.setattr(contents, "LARGEST_TEXT", 50)
    monkeypatch.setattr(contents, "_PIECE", 333)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_large_file_reads_as_a_small_one_does(request, encoding, pack):
    text = (DATA / "first-release/agent.json").read_text(encoding="utf-8")
    [small] = opened(text)
    request.getfixturevalue("all_are_large")
    [large] = opened(pack(text.encode(encoding)))

    assert large.read.agent == small.read.agent
    assert list(large.read.history) == small.read.history != []
    assert not isinstance(large.read.history, list)


LINE = {"at": "1967-06-21T19:30Z", "words": "Rolled"}
WHOLE = json.dumps(ines_file()).encode()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (WHOLE[:-9], "not valid JSON, or is cut short"),
        (WHOLE + WHOLE, "not valid JSON"),
        (gzip.compress(WHOLE)[:-30], "damaged or cut short"),
        (WHOLE.replace(b"Ines", b"In\xe8s"), "not UTF-8"),
        (WHOLE[:-1] + b', "name": "Again"}', "“name” is given twice"),
        (b'{"a":' + b"[" * 5000, "nested too deeply"),
        (AGENT | {"history": [LINE, LINE | {"at": "then"}]}, "In line 2 of the history: “at”"),
        (AGENT | {"notes": "x" * 3000}, "One value in the file is larger"),
        (AGENT | {"kit": [[]] * 11_000}, "far more than a campaign can"),
        (AGENT | {"history": [LINE] * 2000}, "The file is larger than the limit"),
        (gzip.compress(as_bytes(AGENT | {"history": [LINE] * 2000})), "is larger than the limit"),
    ],
    ids=range(11),
)
def test_a_large_file_is_refused_by_its_fault(all_are_large, monkeypatch, content, words):
    monkeypatch.setattr(large_files, "_LONGEST_VALUE", 2000)
    monkeypatch.setattr(large_files, "_MOST_HELD", 1_000_000)
    monkeypatch.setattr(contents, "LARGEST_FILE", 50_000)
    assert words in refusal(content)


def test_a_large_files_writings_wait_on_disk_and_are_checked(all_are_large):
    file = json.loads((DATA / "second-release/campaign.json").read_bytes())
    [large] = opened(file)
    assert [each.name for each in large.file.files] == [each["name"] for each in file["files"]]
    assert not isinstance(large.file.files, list)

    file["notes"][1]["about"] = "0" * 32
    assert "“notes.2.about” should be the id" in refusal(file)
    file["threads"][1]["kind"] = "hunch"
    assert "In “threads.2”: “kind” should be" in refusal(file)


def test_a_long_history_is_never_held(all_are_large):
    content = as_bytes(AGENT | {"history": [LINE | {"words": "x" * 2000}] * 2000})
    tracemalloc.start()
    [importable] = opened(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert len(importable.read.history) == 2000
    assert peak < len(content) / 4
