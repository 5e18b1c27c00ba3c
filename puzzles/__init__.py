"""The two grid games: WordFren and Word Search."""
