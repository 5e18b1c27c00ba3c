"""Where each word comes from and how it is said. docs/dictionary.md gives the rules."""
