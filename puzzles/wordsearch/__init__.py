"""Word Search's use cases: the engine joined to the database and the clock."""
