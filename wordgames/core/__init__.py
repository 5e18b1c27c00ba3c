"""Plain Python that every game builds on."""
