"""Reads the Containerfile and the files around it, with no container engine."""

import json
import re
import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from tests.support.kept import ROOT
from wordgames.environment import DEFAULT_PORT


def text_of(name):
    """Without its comments, and with continued lines joined."""
    return re.sub(r"(?m)^\s*#.*\n|\\\n", "", (ROOT / name).read_text())


def last_instruction(name):
    """What follows that word in the image's last stage."""
    stage = text_of("Containerfile").rpartition("\nFROM ")[2]
    return re.findall(rf"(?m)^{name} (.*)", stage)[-1]


def health_check():
    return json.loads(last_instruction("HEALTHCHECK").partition(" CMD ")[2])


def health_at(port):
    """Runs the image's health check against that port, and gives its exit status."""
    program, *args = health_check()
    assert program == "python" and f"'127.0.0.1', {DEFAULT_PORT}," in args[-1]
    args[-1] = args[-1].replace(str(DEFAULT_PORT), str(port))
    return subprocess.run([sys.executable, *args], capture_output=True).returncode


def gets_into_a_build(name):
    """By .dockerignore: the last line that matches the file, or a folder above it, decides."""
    path, admitted = PurePosixPath(name), True
    for line in text_of(".dockerignore").split():
        pattern = line.removeprefix("!")
        if pattern.startswith("**/"):
            matches = any(fnmatchcase(part, pattern[3:]) for part in path.parts)
        else:
            matches = any(fnmatchcase(str(one), pattern) for one in (path, *path.parents))
        if matches:
            admitted = line.startswith("!")
    return admitted
