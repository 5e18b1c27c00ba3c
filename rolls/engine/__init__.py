"""The rules of RWGdle, in plain Python: cards, scores and standings."""
