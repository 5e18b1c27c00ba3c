"""Filling the spare cells so that they spell nothing they shouldn't."""

from puzzles.wordsearch.engine.alphabet import Alphabet
from puzzles.wordsearch.engine.layout import Layout
from puzzles.wordsearch.engine.line_scanner import Reader, lines_of
from wordgames.core.chance import Chance


def fill(layout: Layout, alphabet: Alphabet, reader: Reader, chance: Chance) -> str | None:
    """The whole grid's letters, with the reader's words nowhere but inside placed words.

    None means that this layout won't do, mostly because its own words spell one where they meet.
    """
    drawn = iter(alphabet.draw(layout.owners.count(0), chance))
    letters = "".join([letter or next(drawn) for letter in layout.letters])
    lines = lines_of(layout.size)
    strays: list[range] = []
    unread = lines.all
    for _ in range(len(letters)):
        for run in reader.readings(letters, unread):
            if not layout.inside_a_word(run) and run not in strays:
                if all(layout.owners[cell] for cell in run):
                    return None
                strays.append(run)
        if not strays:
            return letters
        cell = chance.pick([cell for cell in strays[-1] if not layout.owners[cell]])
        letters = letters[:cell] + chance.pick(alphabet.bag) + letters[cell + 1 :]
        # Only the four lines through the new letter can read differently now.
        strays = [run for run in strays if cell not in run]
        unread = lines.through[cell]
    return None
