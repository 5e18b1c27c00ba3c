"""Where each word comes from and how it is said. docs/origins.md gives the rules."""
