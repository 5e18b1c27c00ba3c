"""The source of release 1.0.0, from this clone's history, to be measured beside today's."""

import atexit
import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from shutil import rmtree

from load.plans import Plan
from load.store import Store
from scratch import ROOT

COMMIT = "7703b8d"
NAME = "release 1.0.0"
_PRINT_PLANS = """
import django, json
django.setup()
from benchmarks.rush_sites import plans
print(json.dumps([[plan.letters, plan.moves] for plan in plans()]))
"""


@cache
def checkout() -> Path:
    """Unpacks the release into a folder that lasts as long as this process."""
    folder = Path(tempfile.mkdtemp(prefix="wordgames-release-"))
    atexit.register(rmtree, folder)
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"This benchmark needs a git clone that has commit {COMMIT}, which is {NAME}.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


@cache
def plans(site: Store) -> list[Plan]:
    """Has the release plan its own rounds, since its rules and words make another board."""
    source = checkout()
    settings = {
        "PYTHONPATH": os.pathsep.join([str(source), str(source / "scripts")]),
        "WORDGAMES_HOME": str(site.home),
        "DATABASE_URL": site.url,
    }
    command = [sys.executable, "-c", _PRINT_PLANS]
    printed = subprocess.check_output(command, cwd=source, env=os.environ | settings)
    return [Plan(letters, tuple(moves)) for letters, moves in json.loads(printed)]
