"""The site's settings, with a home folder and a database of this process's own.

The database is on the server that TEST_POSTGRES names, or else SQLite.
"""

import atexit
import os
import shutil
import tempfile
from uuid import uuid4

os.environ["WORDGAMES_HOME"] = tempfile.mkdtemp(prefix="wordgames-test-")
atexit.register(shutil.rmtree, os.environ["WORDGAMES_HOME"], ignore_errors=True)
for name in "SITE_URL DATABASE_URL EMAIL_URL PUZZLE_SALT SECRET_KEY TRUSTED_PROXIES".split():  # noqa: SIM905
    os.environ.pop(name, None)
os.environ.pop("SITE_TIME_ZONE", None)
if server := os.environ.get("TEST_POSTGRES"):
    os.environ["DATABASE_URL"] = f"{server}/test_{uuid4().hex}"

from wordgames.settings import *  # noqa: E402, F403
from wordgames.settings import DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

# The one that `serve` opens, so that tests and a real server see the same rows.
DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir()
