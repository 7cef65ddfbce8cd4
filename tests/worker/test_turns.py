from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

import pytest

from swing.hosting import turns
from swing.hosting.turns import PLACES, PLACES_FOR_REPEATS, NoPlace, WaitingRoom
from tests.pictures.samples import snapshot
from tests.worker.test_caps import wait_for


@contextmanager
def others_in(room, count):
    with ExitStack() as places:
        for number in range(count):
            places.enter_context(room.turn_of(f"someone {number}"))
        yield


def test_one_persons_crowd_goes_one_at_a_time_and_leaves_places_for_others():
    room, released, under_way = WaitingRoom(), Event(), []

    def ask():
        with room.turn_of("Dave"):
            under_way.append("Dave")
            released.wait()

    with ThreadPoolExecutor(20) as threads:
        crowd = [threads.submit(ask) for _ in range(20)]
        try:
            wait_for(lambda: under_way and sum(each.done() for each in crowd) >= 14)
            with others_in(room, PLACES - PLACES_FOR_REPEATS):
                assert under_way == ["Dave"]
        finally:
            released.set()

    assert len(under_way) == PLACES_FOR_REPEATS
    assert sum(isinstance(each.exception(), NoPlace) for each in crowd) == 14


def test_a_request_that_fails_gives_up_its_place():
    room = WaitingRoom()
    with pytest.raises(KeyError), room.turn_of("Dave"):
        raise KeyError

    with others_in(room, PLACES), pytest.raises(NoPlace), room.turn_of("Dave"):
        pass


def test_a_full_room_turns_away_documents_and_uploads_and_never_play(table):
    owner = table.owner
    with others_in(turns._ROOM, PLACES):
        for route in ("team_pdf", "exchange:campaign_json", "exchange:story_markdown"):
            ids = [table.campaign.id] * (":" in route)
            held = owner.get(route, *ids)
            assert (held.status_code, held["Refresh"]) == (503, "5")
            assert "yours will follow" in held.text
        upload = owner.post("agents:set_portrait", owner.agent_id, portrait=snapshot())
        assert "has not been saved" in upload.text
        assert "Refresh" not in upload

        assert owner.get("table").status_code == 200
        owner.do("agents:remove_portrait", owner.agent_id)

    assert owner.get("team_pdf").status_code == 200
