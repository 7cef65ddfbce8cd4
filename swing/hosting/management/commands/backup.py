from io import StringIO
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.core.management.base import OutputWrapper

from swing.hosting.backups.progress import Progress, has_an_audience
from swing.hosting.backups.saving import back_up
from swing.hosting.failures import explained
from swing.hosting.locks import using_the_site


class Command(BaseCommand):
    help = "Saves the whole site in one file. The site can keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="OUT", type=Path, help="the file to write")

    def handle(self, *, path: Path, verbosity: int, **options: Any) -> None:
        is_heard = has_an_audience(self.stdout, verbosity)
        progress = Progress(self.stderr if is_heard else OutputWrapper(StringIO()))
        with explained(f"No backup was written to {path}."), using_the_site():
            manifest = back_up(path, progress)
        if is_heard:
            self.stdout.write(
                f"Saved {sum(manifest.rows.values()):,} rows in {path}. "
                "It holds every secret and login, so keep it private."
            )
