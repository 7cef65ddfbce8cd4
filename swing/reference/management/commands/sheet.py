from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from swing.formats.reading import Unreadable
from swing.printing.press import Paper
from swing.reference.audit import Verdict
from swing.reference.files import open_file
from swing.worker.jobs import TooHeavy


class Command(BaseCommand):
    help = "Prints a file's sheet as a PDF. An illegal agent is stamped as a draft."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        papers = [paper.value for paper in Paper]
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
        parser.add_argument("--paper", type=str.lower, choices=papers, default=Paper.A4.value)
        parser.add_argument("--clean", action="store_true", help="leave out harm and spent FATE")

    def handle(self, *, file: str, output: Path, paper: str, clean: bool, **options: Any) -> None:
        try:
            document, *others = open_file(file)
        except Unreadable as error:
            raise CommandError(f"{file}: {error}", returncode=Verdict.UNREADABLE) from error
        if others:
            raise CommandError(f"{file} holds {len(others) + 1} stat blocks. Print one at a time.")
        if Path(output).resolve() == Path(file).resolve():
            raise CommandError(f"{output} is the sheet's own file. Give -o another name.")

        try:
            pdf = document.printer(paper=Paper(paper), today=date.today(), clean=clean)
        except TooHeavy as refusal:
            raise CommandError(f"{file}: {refusal}") from refusal
        try:
            Path(output).write_bytes(pdf)
        except OSError as error:
            raise CommandError(f"{output} cannot be written: {error.strerror}.") from error
        for problem in document.review.problems:
            self.stderr.write(f"Problem: {problem.message}")
        self.stdout.write(f"Printed {document.title} to {output}.")
