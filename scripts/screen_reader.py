"""Logs in and plays each game by what Orca says alone, and prints it. docs/testing.md has more."""

import os
import shutil
import sys

from bootstrap import ROOT, set_up

NEEDED = ("dbus-run-session", "firefox-esr", "orca", "xdotool", "xvfb-run")

if __name__ == "__main__":
    if missing := [name for name in NEEDED if not shutil.which(name)]:
        sys.exit(f"Not on PATH: {', '.join(missing)}. See docs/testing.md.")
    python = set_up("requirements.txt", "tests/requirements.txt")
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT), str(ROOT / "scripts")])
    desktop = ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1280x1024x24", "dbus-run-session"]
    os.execvp(desktop[0], [*desktop, str(python), "-m", "listening", *sys.argv[1:]])
