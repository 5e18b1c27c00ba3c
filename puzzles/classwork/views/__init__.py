"""The pages of lists and work."""
