from functools import partial

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.db import transaction

from swing.accounts.models import User
from swing.hosting import staging
from swing.hosting.sqlite_file import note_erasure


def erase_user(user: User) -> None:
    """Call it once they have no seat and no agent. Their entries stay, with no actor."""
    # People also type their address where the username goes.
    typed = {User.normalize_username(name) for name in (user.username, user.email) if name}
    for model in (AccessAttempt, AccessFailureLog, AccessLog):
        model.objects.filter(username__in=typed).delete()
    transaction.on_commit(partial(staging.discard, user.id))
    user.end_logins()
    User.objects.filter(id=user.id).delete()
    note_erasure()
