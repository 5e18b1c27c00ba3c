"""RWGdle: one random word a day, scored card by card."""
