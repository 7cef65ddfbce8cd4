from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from swing.hosting.backups.failures import explained
from swing.hosting.backups.progress import Progress
from swing.hosting.backups.saving import back_up


class Command(BaseCommand):
    help = "Saves the whole site in one file. The site can keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="OUT", type=Path, help="the file to write")

    def handle(self, *, path: Path, **options: Any) -> None:
        with explained(f"No backup was written to {path}."):
            manifest = back_up(path, Progress(self.stderr))
        self.stdout.write(
            f"Saved {sum(manifest.rows.values()):,} rows in {path}. "
            "It holds every secret and login, so keep it private."
        )
