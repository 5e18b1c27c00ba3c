"""Words, tiers, blocked words, themes, and the editions that publish them."""
