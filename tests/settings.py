"""The site's settings, with a home folder of this process's own."""

import atexit
import os
import shutil
import tempfile

os.environ["WORDGAMES_HOME"] = tempfile.mkdtemp(prefix="wordgames-test-")
atexit.register(shutil.rmtree, os.environ["WORDGAMES_HOME"], ignore_errors=True)
for name in ("SITE_URL", "DATABASE_URL", "EMAIL_URL", "PUZZLE_SALT", "TRUSTED_PROXIES"):
    os.environ.pop(name, None)

from wordgames.settings import *  # noqa: E402, F403
from wordgames.settings import DATABASES, STATIC_ROOT, STORAGES  # noqa: E402

# A file, and the one that `serve` opens, so that tests and a real server see the same rows.
DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT.mkdir()
