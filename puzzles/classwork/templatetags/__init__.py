"""The template tags of lists and work."""
