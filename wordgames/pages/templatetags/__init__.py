"""Parts of pages that span the games, and fetch what they show."""
