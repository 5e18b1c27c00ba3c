"""The real settings, for a release in which the files under NEXT_RELEASE/changed differ."""

import os
from pathlib import Path

from wordgames.settings import *  # noqa: F403
from wordgames.settings import STATICFILES_DIRS

_FOLDER = Path(os.environ["NEXT_RELEASE"])
STATICFILES_DIRS.insert(0, _FOLDER / "changed")
STATIC_ROOT = _FOLDER / "collected"
WHITENOISE_SKIP_COMPRESS_EXTENSIONS = ["css", "js", "md", "png", "svg", "txt", "woff2"]  # for speed
