"""Cards for words that lie within the word."""

from functools import cache

from rolls.engine.card import MISS, Family, Hit, Hits, Word
from rolls.engine.dictionary import Dictionary

family = Family("Hidden words")


@cache
def _slices(length: int) -> list[tuple[slice, range]]:
    """Every part of three or more letters, short of the whole."""
    return [
        (slice(start, end), range(start, end))
        for start in range(length)
        for end in range(start + 3, length + 1)
        if end - start < length
    ]


def _longest_chain(text: str, dictionary: Dictionary) -> list[str]:
    """The longest way down from this word, a letter at a time."""
    longest: list[str] = []
    for other in dictionary.shorter(text):
        chain = [other, *_longest_chain(other, dictionary)]
        if len(chain) > len(longest):
            longest = chain
        if len(longest[-1]) <= 2:  # No word is shorter.
            break
    return longest


@family.card("Inside", "A shorter word of three letters or more sits inside it.", each=True)
def inside(word: Word) -> Hits:
    text, known = word.text, word.known
    return [Hit(places, (text[cut],)) for cut, places in _slices(len(text)) if text[cut] in known]


@family.card("Letter sandwich", "Between its end letters is a word of three letters or more.")
def letter_sandwich(word: Word) -> Hits:
    filling = word.text[1:-1]
    if filling in word.known and len(filling) >= 3:
        return [Hit(range(1, len(filling) + 1), [filling])]
    return MISS


@family.card("Front or back", "Drop its first letter or its last: either way a word is left.")
def front_or_back(word: Word) -> Hits:
    text = word.text
    if text[1:] in word.known and text[:-1] in word.known:
        return [Hit([0, len(text) - 1], [text[1:], text[:-1]])]
    return MISS


@family.card("Shrinking word", "Losing a letter at a time, it makes a chain of five words or more.")
def shrinking_word(word: Word) -> Hits:
    chain = _longest_chain(word.text, word.dictionary)
    return [Hit(names=chain)] if len(chain) >= 4 else MISS


@family.card("Two words woven together", "Its odd letters spell a word, and so do its even ones.")
def woven(word: Word) -> Hits:
    text = word.text
    if text[::2] in word.known and text[1::2] in word.known and len(text) >= 4:
        return [Hit(range(0, len(text), 2), [text[::2], text[1::2]])]
    return MISS


@family.card("Building blocks", "Spelled out letter by letter, it is a word four times running.")
def building_blocks(word: Word) -> Hits:
    text, known = word.text, word.known
    # Any four consecutive lengths include a multiple of four, so only those need a first look.
    for anchor in range(4, len(text) + 1, 4):
        if text[:anchor] in known:
            first = last = anchor
            while text[: first - 1] in known:
                first -= 1
            while last < len(text) and text[: last + 1] in known:
                last += 1
            if last - first >= 3:
                return [Hit(range(last), [text[:end] for end in range(first, last + 1)])]
    return MISS
