"""How much of a long sweep is run: every eleventh case, or all of them with WHOLE_SWEEPS=1."""

import os

# Eleven days shares no factor with a week, so every weekday's rules are met.
STEP = 1 if os.environ.get("WHOLE_SWEEPS") else 11
