"""data/definitions.tsv.gz. docs/definitions.md gives the rules."""
