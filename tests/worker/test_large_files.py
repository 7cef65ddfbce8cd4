from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, get_ident

import pytest
from django.utils import timezone

from swing.rules.basics.problems import Refusal
from swing.web.large_files import in_turn

pytestmark = pytest.mark.django_db(transaction=True)


def test_one_thread_does_them_all_whichever_asks():
    together = Barrier(3)

    def ask(_):
        together.wait()
        return in_turn(get_ident)

    with ThreadPoolExecutor(3) as requests:
        assert len(set(requests.map(ask, range(3)))) == 1


def test_the_work_has_the_askers_time_zone():
    with timezone.override("Asia/Tokyo"):
        assert in_turn(timezone.get_current_timezone_name) == "Asia/Tokyo"


def test_a_refusal_reaches_the_asker():
    def refuse():
        raise Refusal("No room.")

    with pytest.raises(Refusal, match="No room"):
        in_turn(refuse)
