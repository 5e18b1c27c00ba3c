"""Word Search's rules: which words, where they lie, what fills the rest, and what counts."""

# Stored with each puzzle. Raise it whenever the same seed and lists would give another grid.
RULES_VERSION = 1
