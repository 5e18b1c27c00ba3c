"""Word Search's rules: which words, where they lie, what fills the rest, and what counts."""

RULES_VERSION = 1  # of new puzzles; rules.py has every version
