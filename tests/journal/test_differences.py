import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.journal.differences import Diverged, differences, inverse, overlap, replayed
from swing.rules.agents.agent import Agent


def items(ids):
    """Lists keep their items in order, as every list on a sheet does."""
    return st.tuples(*(st.fixed_dictionaries({"id": st.just(id_), "n": numbers}) for id_ in ids))


numbers = st.none() | st.integers(0, 2)
keyed_lists = st.sets(st.sampled_from("abcd")).map(sorted).flatmap(items).map(list)
documents = st.fixed_dictionaries(
    {"list": keyed_lists, "map": st.dictionaries(st.sampled_from("xyz"), numbers)}
)


@given(documents, documents)
def test_differences_replay_forwards_and_backwards(before, after):
    found = list(differences(before, after))
    assert replayed(before, found) == after
    assert replayed(after, [inverse(each) for each in found]) == before


def test_a_path_goes_through_a_list_by_id():
    before = {"stunts": [{"id": "a", "choice": ""}, {"id": "b", "choice": ""}]}
    after = {"stunts": [{"id": "b", "choice": "Sitar"}]}
    assert [each["path"] for each in differences(before, after)] == [
        ["stunts", "a"],
        ["stunts", "b", "choice"],
    ]


def test_a_path_overlaps_those_inside_it():
    assert overlap({"path": ["stunts", "a"]}, {"path": ["stunts", "a", "choice"]})
    assert not overlap({"path": ["stunts", "a"]}, {"path": ["stunts", "b"]})


def test_a_change_is_not_replayed_over_another_value():
    with pytest.raises(Diverged):
        replayed({"fate": 3}, [{"path": ["fate"], "before": 5, "after": 4}])


@given(st.text("ab", max_size=4), st.text("ab", max_size=4))
def test_a_long_text_stores_only_the_part_that_changed(cut, put):
    before, after = ({"notes": "a" * 300 + part + "b" * 300} for part in (cut, put))
    found = list(differences(before, after))
    assert all(len(each["before"]) + len(each["after"]) <= 8 for each in found)
    assert replayed(before, found) == after
    assert replayed(after, [inverse(each) for each in found]) == before


stamps = st.dictionaries(st.sampled_from(["a-start", "a-end", "__all__"]), st.dates())


@given(stamps, stamps)
def test_a_sheet_differs_by_the_points_that_changed_and_no_others(old, new):
    before, after = Agent(session_points=old), Agent(session_points=new)
    found = list(differences(before, after))
    changed = {key for key, _ in old.items() ^ new.items()}
    assert sorted(each["path"] for each in found) == [
        ["session_points", key] for key in sorted(changed)
    ]
    assert replayed(before.model_dump(mode="json"), found) == after.model_dump(mode="json")
