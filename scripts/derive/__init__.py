"""The steps that turn pinned packages into the files in data/."""
