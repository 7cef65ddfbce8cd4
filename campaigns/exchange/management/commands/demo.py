from itertools import count
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils.crypto import get_random_string

from campaigns.exchange.demo import play_demo
from swing.accounts.models import User
from swing.hosting.upgrading import upgrade

# It may be copied by eye, so it has nothing that looks like something else.
PASSWORD_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
PASSWORD_LENGTH = 14


class Command(BaseCommand):
    help = "Adds the demo campaign and prints how to log in to it."

    def handle(self, **options: Any) -> None:
        upgrade(self.stdout.write)

        password = get_random_string(PASSWORD_LENGTH, PASSWORD_CHARACTERS)
        control = User(name="Control")
        # Hashing is slow, so it comes before the transaction.
        control.set_password(password)
        with transaction.atomic():
            control.username = _free_username()
            control.save()
            campaign = play_demo(control)

        self.stdout.write(
            f"Added the demo campaign, {campaign.name}, with a new account as its Control.\n\n"
            f"  Username: {control.username}\n"
            f"  Password: {password}\n\n"
            "Run `swing serve`, log in at the address that it prints, and open\n"
            f"{campaign.get_absolute_url()}"
        )


def _free_username() -> str:
    taken = set(User.objects.filter(username__startswith="demo").values_list("username", flat=True))
    names = ("demo" if number == 1 else f"demo{number}" for number in count(1))
    return next(name for name in names if name not in taken)
