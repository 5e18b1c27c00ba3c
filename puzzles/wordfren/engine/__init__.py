"""WordFren's rules, in plain Python."""

RULES_VERSION = 1  # of new puzzles; rules.py has every version
