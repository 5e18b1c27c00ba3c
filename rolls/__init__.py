"""RWGdle: one random word a day, scored card by card."""

import wordgames  # noqa: F401 (it keeps the old names of our modules working)
