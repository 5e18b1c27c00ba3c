"""The one failure that the build reports as a sentence instead of a traceback."""


class BuildError(Exception):
    """A source or a label list is missing or wrong. The message says what to do."""
