"""Runs the named benchmarks on a scratch home folder."""

import argparse
import json
import sys
from importlib import import_module

from scratch import scratch_home

NAMES = (
    "precompute",
    "memory",
    "leaderboard",
    "group",
    "export",
    "history",
    "admin",
    "wiktionary",
    "solver",
    "wordsearch",
    "move",
    "rush",
    "rush_kill",
    "rush_overload",
    "neighbour",
    "room",
    "pupils",
    "input",
    "lighthouse",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench.py", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    for name in set(options.names) - set(NAMES):
        sys.exit(f"There is no benchmark {name!r}. Choose from: {', '.join(NAMES)}.")
    with scratch_home():
        for name in options.names or NAMES:
            for figure in import_module(f"benchmarks.{name}").run():
                print(json.dumps(figure.to_json()) if options.json else figure, flush=True)


main()
