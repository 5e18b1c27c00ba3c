"""Views of the dictionary's pages."""
