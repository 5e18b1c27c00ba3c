"""Makes `.venv` from the hashed lock files.

The scripts that import this must get as far as the version check on any Python 3, so neither
they nor this file use newer syntax.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
OLDEST = (3, 11)


def set_up(*lock_files: str) -> str:
    """Install whatever is missing, and return the path of the environment's Python."""
    if sys.version_info < OLDEST:
        sys.exit(
            "Wordgames needs Python 3.11 or newer, and this is "
            + sys.version.split()[0]
            + ". Install a newer one, and run this with it."
        )
    if os.name == "nt":
        sys.exit("Wordgames runs on gunicorn, which Windows lacks. Run this in WSL.")
    if not _works():
        _say("Making .venv")
        _run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not make .venv. On Debian or Ubuntu, install python3-venv and try again.",
        )
    for name in lock_files:
        _install(name)
    return str(PYTHON)


def _works() -> bool:
    """Whether the environment runs. One left half-made, or whose Python is gone, doesn't."""
    return PYTHON.exists() and (VENV / "bin" / "pip").exists()


def _install(name: str) -> None:
    stamp = VENV / ("installed-" + hashlib.sha256((ROOT / name).read_bytes()).hexdigest())
    if stamp.exists():
        return
    _say("Installing " + name)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _run(
        [*pip, "--require-hashes", "-r", str(ROOT / name)],
        "Could not install " + name + ". Check the connection and try again.",
    )
    for old in VENV.glob("installed-*"):
        if old.read_text() == name:
            old.unlink()
    stamp.write_text(name)


def _run(command: "list[str]", advice: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(advice)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
