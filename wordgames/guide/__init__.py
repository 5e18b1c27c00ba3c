"""How to play, credits, privacy and display settings."""
