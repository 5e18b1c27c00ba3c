"""Loads a kaikki.org dump of Wiktionary. Only `importing` knows Django."""
