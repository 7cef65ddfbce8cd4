"""Measures the speed budgets on a throw-away database. The table exits 1 if a case is over."""

import argparse
import json
import os
import sys

import django


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--all-serving", action="store_true", help="retire none of the 60 agents")
    return parser.parse_args()


def run(rounds, all_serving):
    from django.db import connection

    from characters.models import Character
    from tests.bench.agent_cases import agent_cases
    from tests.bench.campaign_cases import campaign_cases
    from tests.bench.chase_routes_cases import chase_routes_cases
    from tests.bench.floor import floor_request
    from tests.bench.flourishes_cases import flourishes_cases
    from tests.bench.infiltration_cases import infiltration_cases
    from tests.bench.kit_cases import kit_cases
    from tests.bench.measuring import Case, measure
    from tests.bench.night_cases import night_cases
    from tests.bench.portrait_cases import portrait_cases
    from tests.bench.rising_opposition_cases import rising_opposition_cases
    from tests.bench.service_records_cases import service_records_cases
    from tests.bench.week_cases import week_cases

    cases = [*agent_cases(), *campaign_cases(1, all_serving), *campaign_cases(10, all_serving)]
    cases += [*portrait_cases(), *kit_cases(), *night_cases(), *week_cases()]
    cases += infiltration_cases()
    cases += rising_opposition_cases()
    cases += flourishes_cases()
    cases += service_records_cases()
    cases += chase_routes_cases()
    floor = Case("floor", "floor", floor_request(Character.objects.earliest("updated_at")))
    # A live database keeps its statistics up to date. One filled a moment ago has none.
    connection.cursor().execute("ANALYZE")
    measure([floor, *cases], rounds)
    return floor, cases


def report(floor, cases, as_json):
    from tests.bench.measuring import BUDGETS, CHAPTER_MS, CHAPTER_QUERIES

    budgets = BUDGETS | {"paste": (round(CHAPTER_MS / floor.ms), CHAPTER_QUERIES)}
    lines, any_over = [f"The floor is {floor.ms:.2f} ms."], False
    for case in cases:
        times, (most_times, most_queries) = case.ms / floor.ms, budgets[case.kind]
        over = times > most_times or case.queries > most_queries
        any_over |= over
        lines.append(
            f"{case.name:<36}{case.kind:<6}{case.ms:7.1f} ms{times:7.1f} of {most_times:<3} floors"
            f"{case.queries:4} of {most_queries} queries{'  OVER' if over else ''}"
        )
    figures = [
        {"name": case.name, "kind": case.kind, "ms": round(case.ms, 3), "queries": case.queries}
        for case in cases
    ]
    as_line = json.dumps({"floor_ms": round(floor.ms, 3), "cases": figures})
    print(as_line if as_json else "\n".join(lines))
    return any_over


def main():
    options = arguments()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.bench.settings"
    django.setup()
    from django.db import connection

    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        floor, cases = run(options.rounds, options.all_serving)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
    any_over = report(floor, cases, options.json)
    sys.exit(1 if any_over and not options.json else 0)


main()
