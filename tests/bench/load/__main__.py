"""Plays many tables at once on a throw-away site. It exits 1 if a run gives way."""

import argparse
import sys

from tests.bench.hosted import scratch_site


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.load", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50], help="a run for each")
    parser.add_argument("--seconds", type=int, default=180)
    parser.add_argument(
        "--overload", action="store_true", help="then ease off, and time the recovery"
    )
    return parser.parse_args()


def run_all(sizes, seconds, overload):
    from django.db import connection

    from tests.bench.load.campaigns import seat_a_table
    from tests.bench.load.running import run_locust

    print(f"Building {max(sizes)} campaigns.", flush=True)
    tables = [seat_a_table(seed) for seed in range(max(sizes))]
    connection.cursor().execute("VACUUM ANALYZE")
    for size in sizes:
        run = run_locust(tables[:size], seconds, then_ease=overload)
        print(*run.report(), sep="\n", flush=True)
        yield run.holds


def main():
    options = arguments()
    with scratch_site():
        held = list(run_all(options.tables, options.seconds, options.overload))
    sys.exit(0 if all(held) else 1)


main()
