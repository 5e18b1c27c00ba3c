"""The two grid games: WordFren and Word Search."""

import wordgames  # noqa: F401 (it keeps the old names of our modules working)
