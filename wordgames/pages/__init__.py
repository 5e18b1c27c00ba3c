"""The pages that span the games. They loop over the registry, and name no game."""
