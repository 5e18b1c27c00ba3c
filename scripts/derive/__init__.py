"""The steps that turn pinned packages into the files in data/."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"

# The steps use the site's own scorer and rules, which are plain Python and need no installing.
sys.path.append(str(ROOT))
