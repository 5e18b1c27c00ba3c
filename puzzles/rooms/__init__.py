"""Rooms: live play, in whatever games the registry offers for it."""
