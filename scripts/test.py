"""Sets up what is missing, and runs the tests. Arguments go to pytest."""

import os
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    python = set_up("requirements.txt", "tests/requirements.txt")
    os.chdir(ROOT)
    # Each worker sets up the whole dictionary, so more than a few cost more than they save.
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    os.execv(python, [python, "-m", "pytest", *parallel, *sys.argv[1:]])
