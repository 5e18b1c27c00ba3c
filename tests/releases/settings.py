"""The real settings, with the cut-down `data/` that SMALL_DATA names."""

import os
from pathlib import Path

from wordgames.settings import *  # noqa: F403

DATA_DIR = Path(os.environ["SMALL_DATA"])
