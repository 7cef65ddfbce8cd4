"""Working without an account, and keeping that work on getting one."""

from uuid import uuid4

from django.conf import settings
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from django.utils.module_loading import import_string

from swing.accounts.models import User
from swing.journal.models import Entry


def viewer(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def log_in_as(request: HttpRequest, user: User) -> None:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def viewer_or_new_guest(request: HttpRequest) -> User:
    if user := viewer(request):
        return user
    # Sign-up allows no colon, so no account can take a guest's username.
    guest = User(username=f"guest:{uuid4().hex}", is_guest=True)
    guest.set_unusable_password()
    guest.save()
    log_in_as(request, guest)
    return guest


@transaction.atomic
def merge_guest(guest: User, *, into: User) -> None:
    """Each function that settings name moves one app's things to the account."""
    for handover in settings.SWING_GUEST_HANDOVERS:
        import_string(handover)(guest, into)
    Entry.objects.filter(actor=guest).update(actor=into)
    guest.delete()
