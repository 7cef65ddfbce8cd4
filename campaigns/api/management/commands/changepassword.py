from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from swing.accounts.models import User
from swing.accounts.passwords import password_reset


class Command(changepassword.Command):
    help = "Sets a forgotten password, and revokes that account's API tokens."

    def handle(self, *, username: str | None, **options: Any) -> str | None:
        if not username:
            raise CommandError("Name the account, as in: swing changepassword auntie")
        stored = User.normalize_username(username)
        done = super().handle(username=stored, **options)
        password_reset.send(User, user=User.objects.get(username=stored))
        return done
