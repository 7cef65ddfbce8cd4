from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.db.models import F, Q
from django.utils import timezone

from campaigns.core.models import Seat
from swing.accounts.models import User
from swing.compiled import compiled
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db


def users_among(ids):
    return User.objects.filter(id__in=ids).order_by("username")


def users_named(name):
    return User.objects.filter(name=name)


def columns_of(rows):
    return [[getattr(row, field.attname) for field in row._meta.concrete_fields] for row in rows]


def test_each_kind_of_value_finds_the_same_rows_as_the_queryset():
    def users(name, is_guest, since):
        found = User.objects.filter(name=name, is_guest=is_guest, joined_at__gt=since)
        return found.filter(is_active=True).order_by("username")

    now, day = timezone.now(), timedelta(days=1)
    for number in range(8):
        UserFactory(
            username=f"user{number}",
            name="100% Zoë's" if number % 2 else "Osei",
            is_guest=number > 3,
            joined_at=now - day * (number % 4),
        )
    quick = compiled(users)

    for values, count in [
        (("100% Zoë's", True, now - day * 9), 2),
        (("Osei", False, now - day), 1),
        (("Osei", False, now), 0),
    ]:
        assert columns_of(quick(*values)) == columns_of(users(*values))
        assert len(quick(*values)) == count


def test_related_rows_and_annotations_come_in_the_one_query(table, django_assert_num_queries):
    @compiled
    def seats(user_id, fewest_entries):
        found = Seat.objects.filter(user=user_id, campaign__log__last_number__gte=fewest_entries)
        return found.select_related("campaign").annotate(sitter=F("user__name"))

    with django_assert_num_queries(1):
        (seat,) = seats(table.owner.user.id, 1)
        assert (seat.campaign.name, seat.sitter) == ("Cold Coffee", table.owner.user.name)
    assert seats(table.owner.user.id, 1000) == []


def test_bare_columns_and_exclusions_work_too(owner, outsider):
    @compiled
    def others(ids):
        return User.objects.exclude(id__in=ids).values_list("id", "name")

    assert others([owner.id]) == [(outsider.id, outsider.name)]
    assert others([owner.id, outsider.id]) == []
    assert len(others([])) == 2


def test_lists_may_differ_in_length_or_be_empty():
    ids = [user.id for user in UserFactory.create_batch(4)]
    quick = compiled(users_among)

    for wanted in (ids[:2], ids, [], ids[3:], ids[2:]):
        assert quick(wanted) == list(users_among(wanted))
        assert {user.id for user in quick(wanted)} == set(wanted)


def test_an_empty_list_is_built_once_too(owner, outsider):
    builds = []

    @compiled
    def users(name, also):
        builds.append(name)
        return User.objects.filter(Q(name=name) | Q(id__in=also))

    assert users(owner.name, []) == [owner]
    assert users(outsider.name, []) == [outsider]
    assert len(builds) == 1


def test_none_and_keywords_are_left_to_django(owner):
    quick = compiled(users_named)

    assert quick(None) == []
    assert quick(name=owner.name) == [owner]


def test_the_query_is_built_once_and_its_rows_are_always_fresh(owner, outsider):
    builds = []

    @compiled
    def users(name):
        builds.append(name)
        return users_named(name)

    assert users(owner.name) == [owner]
    User.objects.filter(id=owner.id).update(name="Renamed")

    assert users(owner.name) == []
    assert users(outsider.name) == [outsider]
    assert len(builds) == 1


@pytest.mark.django_db(transaction=True)
def test_threads_each_get_their_own_rows():
    users, quick = UserFactory.create_batch(4), compiled(users_named)
    together = Barrier(len(users))
    # The statement is made here, so it begins with a connection that no other thread may use.
    quick("Nobody")

    def look_up(user):
        together.wait()
        try:
            return [quick(user.name) for _ in range(50)]
        finally:
            connection.close()

    with ThreadPoolExecutor(len(users)) as pool:
        assert list(pool.map(look_up, users)) == [[[user]] * 50 for user in users]
