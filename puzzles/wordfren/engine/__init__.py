"""WordFren's rules, in plain Python."""

RULES_VERSION = 2  # the newest; rules.py has every version
