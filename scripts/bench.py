"""Runs benchmarks, each beside its baseline. Usage: bench.py [NAME...] [--json]"""

import os
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    # The tests' lock file has Playwright, which `input` drives.
    python = set_up(
        "requirements.txt", "tests/requirements.txt", "scripts/benchmarks/requirements.txt"
    )
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "scripts"), str(ROOT)])
    os.execv(python, [python, "-m", "benchmarks", *sys.argv[1:]])
