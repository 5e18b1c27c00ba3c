"""What a word search's name says: a theme's path, that and a number, or a maker's token."""

import re

MADE = "made/"
PRIVATE = MADE + "work/"  # a class's grid, which no link opens
# A theme's own puzzle is its first. The limit bounds what visitors can have the site store.
LAST_NUMBER = 100


def is_made(name: str) -> bool:
    return name.startswith(MADE)


def split_number(name: str) -> tuple[str, int]:
    """Splits a name into the theme's path, and which of its puzzles this is."""
    match = re.fullmatch(r"(.+)/([1-9][0-9]{0,2})", name)
    if match and 2 <= int(match[2]) <= LAST_NUMBER:
        return match[1], int(match[2])
    return name, 1


def numbered(path: str, number: int) -> str:
    return path if number == 1 else f"{path}/{number}"
