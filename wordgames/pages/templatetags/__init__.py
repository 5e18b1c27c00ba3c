"""Template tags for parts of pages that span the games. They fetch what they show."""
