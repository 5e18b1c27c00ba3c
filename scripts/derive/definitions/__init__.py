"""data/definitions.tsv.gz. docs/definitions.md gives the rules."""

import sys
from pathlib import Path

# The rules for a card's text are the site's own, and a script's path holds only its own folder.
sys.path.append(str(Path(__file__).resolve().parents[3]))
