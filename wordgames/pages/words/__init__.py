"""The dictionary's pages: cards, the word of the day, a player's words, and reports."""
