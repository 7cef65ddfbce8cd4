import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from swing.reference.audit import audit


class Command(BaseCommand):
    help = (
        "Checks files against the book's rules. Exits 0 if all are legal, "
        "1 if one breaks a rule, and 2 if one cannot be read."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--json", action="store_true", help="one line of JSON for each file")

    def handle(self, *, files: list[str], **options: Any) -> None:
        reports = [audit(file) for file in files]
        for report in reports:
            self.stdout.write(json.dumps(report.data) if options["json"] else report.text)
        if worst := max(report.verdict for report in reports):
            raise SystemExit(worst.value)
