"""Cards for words that lie within the word."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from rolls.engine.card import MISS, Family, Hit, Hits
from rolls.engine.card import translatable as _
from rolls.engine.word import Known, Word

family = Family(_("Hidden words"))


@cache
def _tails(length: int) -> list[tuple[slice, range]]:
    """The last three letters, the last four and so on, short of the whole."""
    return [(slice(start, None), range(start, length)) for start in range(1, length - 2)]


@lru_cache(maxsize=64)  # Scored in order, a word shares most of its start with the one before.
def _words_within(text: str, known: Known) -> list[Hit]:
    if len(text) <= 3:
        return []
    head = text[:-1]
    hits = _words_within(head, known).copy()
    if head in known:
        hits.append(Hit(range(len(head)), (head,)))
    for cut, places in _tails(len(text)):
        if text[cut] in known:
            hits.append(Hit(places, (text[cut],)))
    return hits


def _longest_chain(text: str, shorter: Callable[[str], Sequence[str]]) -> list[str]:
    """Finds the longest chain of words from this one, dropping a letter at a time."""
    longest: list[str] = []
    for other in shorter(text):
        chain = [other, *_longest_chain(other, shorter)]
        if len(chain) > len(longest):
            longest = chain
        if len(longest[-1]) <= 2:  # No word is shorter.
            break
    return longest


@family.card(
    _("Inside"),
    _("A shorter word of three letters or more sits inside it."),
    "carpet rainbow",
    each=True,
)
def inside(word: Word) -> Hits:
    return _words_within(word.text, word.known)


@family.card(
    _("Letter sandwich"),
    _("Between its end letters is a word of three letters or more."),
    "pirates shower",
)
def letter_sandwich(word: Word) -> Hits:
    filling = word.text[1:-1]
    if filling in word.known and len(filling) >= 3:
        return [Hit(range(1, len(filling) + 1), [filling])]
    return MISS


@family.card(
    _("Front or back"),
    _("Drop its first letter or its last: either way a word is left."),
    "spark clamp",
)
def front_or_back(word: Word) -> Hits:
    text = word.text
    if text[1:] in word.known and text[:-1] in word.known:
        return [Hit([0, len(text) - 1], [text[1:], text[:-1]])]
    return MISS


@family.card(
    _("Shrinking word"),
    _("Losing a letter at a time, it makes a chain of five words or more."),
    "startling string",
)
def shrinking_word(word: Word) -> Hits:
    chain = _longest_chain(word.text, word.shorter)
    return [Hit(names=chain)] if len(chain) >= 4 else MISS


@family.card(
    _("Two words woven together"),
    _("Its odd letters spell a word, and so do its even ones."),
    "schooled calliopes",
)
def woven(word: Word) -> Hits:
    text = word.text
    if text[::2] in word.known and text[1::2] in word.known and len(text) >= 4:
        return [Hit(range(0, len(text), 2), [text[::2], text[1::2]])]
    return MISS


@family.card(
    _("Building blocks"),
    _("Spelled out letter by letter, it is a word four times running."),
    "pasta pinto",
)
def building_blocks(word: Word) -> Hits:
    text, known = word.text, word.known
    # A run of four lengths can't be missed by looking at every fourth.
    last = 4
    while last <= len(text):
        if text[:last] in known:
            first = last
            while text[: first - 1] in known:
                first -= 1
            while last < len(text) and text[: last + 1] in known:
                last += 1
            if last - first >= 3:
                return [Hit(range(last), [text[:end] for end in range(first, last + 1)])]
        last += 4
    return MISS
