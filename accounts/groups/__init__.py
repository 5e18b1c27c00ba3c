"""Groups: people who play together from one link. docs/groups.md has the rules."""
