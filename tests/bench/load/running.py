"""One run of Locust against two fresh server processes."""

import csv
import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from django.conf import settings
from django.db import connection

from tests.bench.hosted import serving

MOST_P95_MS, MOST_MB = 250, 250
ARRIVAL_SECONDS = 10


@dataclass
class Run:
    tables: int
    requests: dict[str, dict[str, str]]
    peaks_mb: list[int]
    entries: int

    @property
    def errors(self):
        return int(self.requests["Aggregated"]["Failure Count"])

    @property
    def holds(self):
        actions = self.requests["action"]
        is_quick = float(actions["95%"]) < MOST_P95_MS
        all_did_something = self.entries >= int(actions["Request Count"])
        return not self.errors and is_quick and all_did_something and max(self.peaks_mb) < MOST_MB

    def report(self):
        yield f"{self.tables} tables: {'holds' if self.holds else 'GIVES WAY'}"
        yield f"  {'':<18}{'count':>8}{'errors':>8}{'median':>8}{'95%':>8}{'99%':>8}  ms"
        columns = ("Request Count", "Failure Count", "50%", "95%", "99%")
        for name, row in self.requests.items():
            yield f"  {name:<18}" + "".join(f"{row[column]:>8}" for column in columns)
        peaks = " and ".join(map(str, self.peaks_mb))
        yield f"  The journals grew by {self.entries}. The processes peaked at {peaks} MB."


def _peak_mb(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) // 1024


def _copy_of_the_database():
    """So that every run starts from the same evening."""
    with connection.cursor() as cursor:
        cursor.execute("DROP DATABASE IF EXISTS played WITH (FORCE)")
        cursor.execute(f"CREATE DATABASE played TEMPLATE {connection.settings_dict['NAME']}")
    return urlsplit(os.environ["DATABASE_URL"])._replace(path="played").geturl()


def _entries_in(database_url):
    with psycopg.connect(database_url) as database:
        return database.execute("SELECT count(*) FROM journal_entry").fetchone()[0]


def _locust(tables, seconds, addresses):
    """Gives its figures for each name of request."""
    tables_file, figures = settings.DATA_DIR / "tables.json", settings.DATA_DIR / "locust"
    tables_file.write_text(json.dumps(tables))
    command = [
        *(sys.executable, "-m", "locust", "--headless", "--only-summary", "--loglevel=ERROR"),
        f"--locustfile={Path(__file__).with_name('locustfile.py')}",
        f"--users={len(tables)}",
        f"--spawn-rate={len(tables) / ARRIVAL_SECONDS}",
        f"--run-time={seconds}",
        "--exit-code-on-error=0",
        f"--csv={figures}",
        f"--tables-file={tables_file}",
        *("--servers", *addresses),
    ]
    locust = subprocess.run(command, capture_output=True, text=True)
    if locust.returncode or "Traceback" in locust.stderr:
        raise SystemExit(locust.stderr)
    with Path(f"{figures}_stats.csv").open() as rows:
        return {row["Name"]: row for row in csv.DictReader(rows)}


def run_locust(tables, seconds):
    database_url = _copy_of_the_database()
    entries = _entries_in(database_url)
    with serving(DATABASE_URL=database_url) as servers:
        requests = _locust(tables, seconds, [server.address for server in servers])
        peaks = [_peak_mb(server) for server in servers]
    return Run(len(tables), requests, peaks, _entries_in(database_url) - entries)
