"""One run of Locust against two fresh server processes."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from django.conf import settings
from django.db import connection

from tests.bench.hosted import serving
from tests.bench.load.campaigns import PLAYED
from tests.bench.load.figures import Overload, Run, Timing

ARRIVAL_SECONDS = 10
# After an overload, every fourth table plays on for this long.
SECONDS_TO_RECOVER = 40


def _peak_mb(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) // 1024


def _copy_of_the_database():
    """So that every run starts from the same evening."""
    with connection.cursor() as cursor:
        cursor.execute(f"DROP DATABASE IF EXISTS {PLAYED} WITH (FORCE)")
        cursor.execute(f"CREATE DATABASE {PLAYED} TEMPLATE {connection.settings_dict['NAME']}")
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=PLAYED).geturl()


def _entries_in(database_url):
    with psycopg.connect(database_url) as database:
        return database.execute("SELECT count(*) FROM journal_entry").fetchone()[0]


def _locust(tables, seconds, addresses):
    tables_file, timings = settings.DATA_DIR / "tables.json", settings.DATA_DIR / "timings.json"
    tables_file.write_text(json.dumps(tables))
    command = [
        *(sys.executable, "-m", "locust", "--headless", "--only-summary", "--loglevel=ERROR"),
        f"--locustfile={Path(__file__).with_name('locustfile.py')}",
        f"--users={len(tables)}",
        f"--spawn-rate={len(tables) / ARRIVAL_SECONDS}",
        f"--run-time={seconds}",
        "--exit-code-on-error=0",
        f"--timings-file={timings}",
        f"--tables-file={tables_file}",
        *("--servers", *addresses),
    ]
    locust = subprocess.run(command, capture_output=True, text=True)
    if locust.returncode or "Traceback" in locust.stderr:
        raise SystemExit(locust.stderr)
    return [Timing(*each) for each in json.loads(timings.read_text())]


def run_locust(tables, seconds, *, then_ease=False):
    database_url = _copy_of_the_database()
    entries = _entries_in(database_url)
    with serving(DATABASE_URL=database_url) as servers:
        eased_at = time.time() + seconds if then_ease else None
        seated = [
            table | {"leaves_at": eased_at if number % 4 else None}
            for number, table in enumerate(tables)
        ]
        seconds += SECONDS_TO_RECOVER if then_ease else 0
        timings = _locust(seated, seconds, [server.address for server in servers])
        peaks = [_peak_mb(server) for server in servers]
    figures = (len(tables), timings, peaks, _entries_in(database_url) - entries)
    return Overload(*figures, eased_at) if then_ease else Run(*figures)
