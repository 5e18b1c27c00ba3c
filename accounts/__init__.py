"""The accounts app: players, guest or logged in, and their results. It knows no game's rules."""

import wordgames  # noqa: F401 (it keeps the old names of our modules working)
