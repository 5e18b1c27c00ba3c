"""The alphabets that fill a grid's spare cells."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from string import ascii_uppercase, digits

from puzzles.letters import GREEK, grid_letters
from wordgames.core.chance import Chance

_CYRILLIC = "АБВГДЕЖЗКЛМНОПРСТУФХЦЧШ"  # those that the languages written in it share


def letter_counts(word: str) -> str:
    """What follows a clue, as in a crossword: "3,5" for ICE CREAM."""
    return ",".join(str(len(part)) for part in map(grid_letters, word.split()) if part)


class Alphabet:
    """Capital letters with whole-number weights that add up to 65,536 or less."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        self.weights = weights
        self.bag = "".join(letter * weights[letter] for letter in sorted(weights))

    def draw(self, count: int, chance: Chance) -> list[str]:
        bag, size = self.bag, len(self.bag)
        # Drawing numbers is the slow part, so each half of a number picks a letter.
        numbers = [chance.next32() for _ in range((count + 1) // 2)]
        letters = [bag[(number >> 16) * size >> 16] for number in numbers]
        letters += [bag[(number & 0xFFFF) * size >> 16] for number in numbers]
        return letters[:count]


# Letters in a thousand of English prose, with the rarest rounded up to one.
ENGLISH = Alphabet(
    {
        "A": 82, "B": 15, "C": 28, "D": 43, "E": 127, "F": 22, "G": 20, "H": 61, "I": 70,
        "J": 2, "K": 8, "L": 40, "M": 24, "N": 67, "O": 75, "P": 19, "Q": 1, "R": 60,
        "S": 63, "T": 91, "U": 28, "V": 10, "W": 24, "X": 2, "Y": 20, "Z": 1,
    }
)  # fmt: skip

# The same for Spanish, with accented vowels counted as plain ones.
SPANISH = Alphabet(
    {
        "A": 125, "B": 14, "C": 47, "D": 59, "E": 137, "F": 7, "G": 10, "H": 7, "I": 62,
        "J": 4, "K": 1, "L": 50, "M": 32, "N": 67, "Ñ": 3, "O": 87, "P": 25, "Q": 9, "R": 69,
        "S": 80, "T": 46, "U": 39, "V": 9, "W": 1, "X": 2, "Y": 9, "Z": 5,
    }
)  # fmt: skip


def for_language(code: str) -> Alphabet:
    return SPANISH if code.partition("-")[0] == "es" else ENGLISH


def for_letters(hidden: str, language: str) -> Alphabet:
    """A fill alphabet with the hidden words' mix of scripts and digits, so that none stands out."""
    usual = for_language(language)
    if usual.weights.keys() >= set(hidden):
        return usual
    counts = Counter(hidden)
    # In a short list, one Ñ or Ø has the share of a common letter. It is a rare one all the same.
    guests = [one for one in counts if unicodedata.name(one, "").startswith("LATIN")]
    usual = Alphabet({**dict.fromkeys(guests, SPANISH.weights["Ñ"]), **usual.weights})
    latin = sum(counts.pop(letter, 0) for letter in usual.weights)
    figures = sum(counts.pop(digit, 0) for digit in digits)
    shares = {letter: weight * latin for letter, weight in usual.weights.items()}
    shares |= dict.fromkeys(digits, 100 * figures)
    shares |= {letter: 1000 * count for letter, count in counts.items()}
    return Alphabet({one: -(-4 * share // len(hidden)) for one, share in shares.items() if share})


def reserve(alphabet: Alphabet) -> list[str]:
    """Fallback letters, for a cell where each of the alphabet's own would spell something."""
    own = set(alphabet.weights)
    script = next((one for one in (GREEK, _CYRILLIC) if own & set(one)), ascii_uppercase)
    return [letter for letter in script if letter not in own]
