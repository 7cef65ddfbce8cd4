"""Printing, downloads and uploads take turns, so that they leave threads and memory for play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import Lock

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from swing.worker.jobs import TooHeavy

# How many such requests a process holds, under way or waiting. Each occupies a thread.
PLACES = 10
# The other places are kept for people who have none.
PLACES_FOR_REPEATS = 6
SECONDS_TO_RETRY = 5

_DOWNLOADS = (".pdf", ".json", ".md", ".zip")


class NoPlace(Exception):
    pass


class WaitingRoom:
    """Each person has one request under way at a time, so no queue has two of theirs in it."""

    def __init__(self) -> None:
        self._door = Lock()
        self._places: list[tuple[str, Lock]] = []

    @contextmanager
    def turn_of(self, person: str) -> Iterator[None]:
        with self._door:
            earlier_turn = dict(self._places).get(person)
            if len(self._places) >= (PLACES_FOR_REPEATS if earlier_turn else PLACES):
                raise NoPlace
            turn = earlier_turn or Lock()
            self._places.append((person, turn))
        try:
            with turn:
                yield
        finally:
            with self._door:
                self._places.remove((person, turn))


_ROOM = WaitingRoom()


class TakeTurns:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not (request.path_info.endswith(_DOWNLOADS) or request.FILES):
            return self._get_response(request)
        try:
            with _ROOM.turn_of(str(request.user.pk or request.META["REMOTE_ADDR"])):
                return self._get_response(request)
        except NoPlace:
            return _busy(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """A form shows its own refusals. A link to a PDF has no page on which to show one."""
        if not isinstance(error, TooHeavy):
            return None
        context = {"refusal": str(error)}
        return render(request, "too_heavy.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)


def _busy(request: HttpRequest) -> HttpResponse:
    retries = request.method == "GET"
    context = {"retries": retries}
    response = render(request, "busy.html", context, status=HTTPStatus.SERVICE_UNAVAILABLE)
    response["Retry-After"] = SECONDS_TO_RETRY
    if retries:
        response["Refresh"] = SECONDS_TO_RETRY
    return response
