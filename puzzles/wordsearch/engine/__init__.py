"""Word Search's rules: which words, where they lie, what fills the rest, and what counts."""

RULES_VERSION = 2  # the newest; rules.py has every version
