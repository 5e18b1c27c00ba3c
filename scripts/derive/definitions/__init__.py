"""Builds data/definitions.tsv.gz. docs/dictionary.md gives the rules."""
