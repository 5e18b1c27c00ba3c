"""Classes: a teacher, and pupils who log in with a card."""
