"""Players, guest or logged in, and their results. It knows no game's rules."""
