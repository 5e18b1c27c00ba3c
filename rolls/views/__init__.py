"""RWGdle's pages."""
