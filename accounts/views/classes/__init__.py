"""The pages of classes, for a teacher and for a pupil."""
