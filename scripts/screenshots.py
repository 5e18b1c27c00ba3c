"""Retakes docs/screenshots.png by playing the site in Chromium."""

import os
import sys

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    python = set_up("requirements.txt", "tests/requirements.txt")
    os.environ["PYTHONPATH"] = str(ROOT)
    os.execv(python, [python, str(ROOT / "scripts" / "photographer.py"), *sys.argv[1:]])
