"""Word lists, the work that a teacher sets from them, and how each pupil got on."""
