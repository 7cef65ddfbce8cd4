from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.hq.purging import purge_campaigns, purge_guests, purge_items
from swing.rules.text import counted


class Command(BaseCommand):
    help = "Erases what was deleted over 30 days ago, and expired guests who made nothing."

    def handle(self, **options: Any) -> None:
        try:
            campaigns = counted(purge_campaigns(), "campaign")
            items = counted(purge_items(), "other item")
            guests = counted(purge_guests(), "guest")
        except DatabaseError as error:
            raise CommandError(f"The database cannot be opened or changed: {error}") from error
        self.stdout.write(f"Erased {campaigns}, {items} and {guests}.")
