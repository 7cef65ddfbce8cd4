from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from swing.hosting.backups.progress import Progress
from swing.hosting.backups.restoring import restore
from swing.hosting.failures import explained
from swing.hosting.locks import replacing_the_site


class Command(BaseCommand):
    help = "Puts back the whole site from a backup. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", metavar="IN", type=Path, help="a file from `swing backup`")
        parser.add_argument("--replace", action="store_true", help="erase the site that is here")

    def handle(self, *, path: Path, replace: bool, **options: Any) -> None:
        with explained(f"{path} was not restored, and nothing has changed."), replacing_the_site():
            manifest = restore(path, Progress(self.stderr), replace=replace)
        self.stdout.write(
            f"Restored the site as it was on {manifest.made_at:%Y-%m-%d at %H:%M} UTC. "
            "Start it with `swing serve`."
        )
