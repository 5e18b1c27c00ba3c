"""WordFren's rules."""

# Stored with each puzzle. Raise it when the same moves would give another board or score.
RULES_VERSION = 1
