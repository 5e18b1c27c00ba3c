"""What every view shares: errors, limits on requests, and reply headers."""
