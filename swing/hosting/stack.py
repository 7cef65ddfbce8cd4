"""Keeps a request's calls within one block of Python's stack.

CPython allocates its stack 16 kB at a time, and frees a block as soon as it is empty. A template
whose loop lies across the edge of one then maps and unmaps memory hundreds of times.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

# A frame of 128 kB is given a block of 256, and the calls below it use the rest.
_SLOTS = 16_384


def roomy_stack(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        return get_response(request)

    middleware.__code__ = middleware.__code__.replace(co_stacksize=_SLOTS)
    return middleware
