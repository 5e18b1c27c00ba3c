"""Plays a small site, and keeps it in tests/releases/VERSION/ for later versions to open."""

import os

from bootstrap import ROOT, set_up

if __name__ == "__main__":
    python = set_up("requirements.txt", "tests/requirements.txt")
    os.chdir(ROOT)
    os.environ.pop("TEST_POSTGRES", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # A home folder that is thrown away.
    start = "import django; django.setup(); from tests.releases import keeping; keeping.keep()"
    os.execv(python, [python, "-c", start])
