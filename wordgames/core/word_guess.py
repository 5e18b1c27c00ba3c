"""The rules of guessing a word from its meaning: three tries, each with more help than the last."""

from collections.abc import Sequence

from wordgames.core.chance import Chance

TRIES = 3
SHORTEST, LONGEST = 4, 10  # The longest fits across a phone.


def shown_letters(word: str, tries: Sequence[str]) -> list[str]:
    """Each letter, or "" if it is hidden. The last try shows half of them, and any before it one.

    A letter that a try had in the right place shows too, but one letter is always left to find.
    """
    given = (len(word) + 1) // 2 if len(tries) == TRIES - 1 else 1
    letters = [
        letter if place < given or any(one[place : place + 1] == letter for one in tries) else ""
        for place, letter in enumerate(word)
    ]
    return [*letters[:-1], ""] if all(letters) else letters


def jumbled(word: str) -> str:
    """The word's letters out of order, the same way each time."""
    letters = "".join(Chance.from_text(word).shuffled(word))
    return letters if letters != word else word[1:] + word[0]
