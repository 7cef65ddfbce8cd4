from typing import Any

from django.core.management import BaseCommand

from campaigns.hq.purging import purge_campaigns, purge_guests, purge_items, purge_pictures
from swing.hosting import sqlite_file, staging
from swing.hosting.backups.progress import has_an_audience
from swing.hosting.failures import explained
from swing.journal.unfinished import erase_abandoned_logs
from swing.rules.basics.text import counted


class Command(BaseCommand):
    help = "Erases what was deleted over 30 days ago, and expired guests who made nothing."

    def handle(self, *, verbosity: int, **options: Any) -> None:
        with explained("The purge was not finished."):
            campaigns = counted(purge_campaigns(), "campaign")
            items = counted(purge_items() + purge_pictures(), "other item")
            guests = counted(purge_guests(), "guest")
            erase_abandoned_logs()
            staging.discard_stale()
            sqlite_file.note_erasure()
            sqlite_file.scrub()
        if has_an_audience(self.stdout, verbosity):
            self.stdout.write(f"Erased {campaigns}, {items} and {guests}.")
