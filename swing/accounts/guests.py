"""Working without an account, and keeping that work on getting one."""

from uuid import uuid4

from django.conf import settings
from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.module_loading import import_string

from swing.accounts.forms import USERNAME_TAKEN, SignUpForm
from swing.accounts.models import User
from swing.accounts.recovery import new_code
from swing.hosting import rate_limits
from swing.journal.models import Entry
from swing.journal.receipts import sign_receipt
from swing.web.errors import Uninvited

BACKEND = "django.contrib.auth.backends.ModelBackend"


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def log_in_as(request: HttpRequest, user: User) -> None:
    login(request, user, backend=BACKEND)


def needs_invitation(request: HttpRequest) -> bool:
    return bool(settings.SWING_INVITATION_ONLY) and user_of(request) is None


def check_welcome(request: HttpRequest) -> None:
    if needs_invitation(request):
        raise Uninvited


def viewer_or_new_guest(request: HttpRequest) -> User:
    check_welcome(request)
    return viewer_or_invited_guest(request, name="")


def viewer_or_invited_guest(request: HttpRequest, name: str) -> User:
    """A guest who has no name yet takes this one."""
    user = user_of(request)
    if user is None:
        rate_limits.GUESTS.draw(request)
        user = new_guest(name)
        log_in_as(request, user)
    elif name and not user.name:
        user.name = name
        user.save(update_fields=["name"])
    return user


@transaction.atomic
def new_guest(name: str) -> User:
    # Sign-up allows no colon, so no account can take a guest's username.
    guest = User(username=f"guest:{uuid4().hex}", name=name, is_guest=True)
    guest.recovery_code = new_code()
    guest.set_unusable_password()
    guest.save()
    sign_receipt(newcomer=guest)
    return guest


def signed_up(request: HttpRequest, form: SignUpForm) -> User | None:
    """The new account, logged in. If there is none, the form says why."""
    if not form.is_valid():
        return None
    try:
        with transaction.atomic():
            user = form.save(user_of(request))
            sign_receipt(newcomer=user)
    except IntegrityError:
        form.add_error("username", USERNAME_TAKEN)
        return None
    log_in_as(request, user)
    return user


@transaction.atomic
def merge_guest(guest: User, *, into: User) -> None:
    """Each function that settings name moves one app's things across, or refuses for them all."""
    for handover in settings.SWING_GUEST_HANDOVERS:
        import_string(handover)(guest, into)
    Entry.objects.filter(actor=guest).update(actor=into)
    if not into.name:
        into.name = guest.name
        into.save(update_fields=["name"])
    guest.end_logins()
    guest.delete()


def recover(request: HttpRequest, guest: User) -> None:
    """Whoever is using this browser already is kept, as one person with that guest."""
    user = user_of(request)
    if user and not user.is_guest:
        merge_guest(guest, into=user)
        return
    if user:
        merge_guest(user, into=guest)
    log_in_as(request, guest)


@transaction.atomic
def replace_recovery_code(guest: User, *, keeping: str | None) -> None:
    """Whoever has used the old one is logged out. `keeping` is the one login that stays."""
    guest.recovery_code = new_code()
    guest.save(update_fields=["recovery_code"])
    guest.end_logins(keeping=keeping)
