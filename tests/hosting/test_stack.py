import sys

import pytest
from django.conf import settings

from swing.hosting.stack import roomy_stack

# CPython's usual block of stack.
BLOCK = 16 * 1024


def test_a_request_goes_in_and_its_answer_comes_out():
    assert roomy_stack(lambda request: f"Answer to {request}")("a call") == "Answer to a call"


def test_a_views_error_is_not_swallowed():
    with pytest.raises(ZeroDivisionError):
        roomy_stack(lambda request: 1 / 0)("a call")


def test_the_view_runs_under_a_frame_too_large_for_the_usual_block():
    def size_of_the_callers_frame(request):
        return sys.getsizeof(sys._getframe(1))

    assert size_of_the_callers_frame("a call") < BLOCK
    assert roomy_stack(size_of_the_callers_frame)("a call") > 8 * BLOCK


def test_the_site_uses_it():
    assert "swing.hosting.stack.roomy_stack" in settings.MIDDLEWARE
