"""Parts of the grid games' pages that fetch what they show."""
