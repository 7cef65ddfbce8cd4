"""Kills the server and restarts PostgreSQL in the middle of writes, on a throw-away site.

It exits 1 if a change that was acknowledged is missing, or any is half done or done twice.
"""

import argparse
import random
import sys
from functools import partial

from tests.bench.hosted import scratch_site, serving


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.faults", description=__doc__)
    parser.add_argument("--trials", type=int, default=10, help="of each fault")
    parser.add_argument("--sqlite", action="store_true", help="only kill servers, on SQLite")
    return parser.parse_args()


def kill_a_server(servers):
    server = random.choice(servers)
    server.kill()
    server.start()


def restart(cluster, mode):
    cluster.stop(mode)
    cluster.start()


def run_all(cluster, servers, trials):
    from tests.bench.faults.trial import Findings, run_trial

    faults = {"A server is killed": partial(kill_a_server, servers)}
    if cluster:
        faults["PostgreSQL restarts"] = partial(restart, cluster, "fast")
        faults["PostgreSQL crashes"] = partial(restart, cluster, "immediate")
    for name, fault in faults.items():
        found = Findings()
        for _ in range(trials):
            run_trial(fault, servers, found)
        print(
            f"{name}, {trials} times: {found.acknowledged} changes were acknowledged. Of the rest, "
            f"{found.unanswered_and_absent} left nothing and {found.unanswered_and_whole} were "
            f"whole. {len(found.faults)} faults.",
            *found.faults,
            sep="\n  ",
            flush=True,
        )
        yield from found.faults


def main():
    options = arguments()
    with scratch_site(on_sqlite=options.sqlite) as cluster, serving() as servers:
        faults = list(run_all(cluster, servers, options.trials))
    sys.exit(1 if faults else 0)


main()
