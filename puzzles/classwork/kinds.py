"""Says why a kind of work can't use a word."""

from django.utils.translation import gettext_lazy as _

from accounts import games
from puzzles.classwork.models import DRILLS, SEARCHES, Kind
from puzzles.letters import grid_letters
from puzzles.wordfren.engine.word_lists import lists_of
from puzzles.wordsearch.engine.puzzle import LONGEST_WORD
from wordgames.core.vocabulary import Vocabulary

REASONS = {
    "clue": _("It has no clue."),
    "grid": _("A word search takes words of 2 to 30 letters."),
    "length": _("A WordFren board takes words of 4 to 8 letters."),
    "unknown": _("It isn’t in WordFren’s English dictionary."),
    "rude": _("WordFren plants no word that could offend, or that hides one."),
    "room": _("The boards had no room for it. They take 40 words at most."),
}


def fault_of(word: str, clue: str, kind: str, vocabulary: Vocabulary) -> str:
    """Returns a key of `REASONS`, or nothing if the word will do."""
    if kind in (Kind.MEANINGS, Kind.SEARCH_BY_CLUES) and not clue:
        return "clue"
    if kind in DRILLS:
        return ""
    if kind in SEARCHES:
        return "" if 2 <= len(grid_letters(word)) <= LONGEST_WORD else "grid"
    if not 4 <= len(word) <= 8:
        return "length"
    if word.lower() not in vocabulary.accepted:
        return "unknown"
    return "rude" if lists_of(vocabulary).reads_unwanted(word.lower()) else ""


def explained(left_out: list[list[str]]) -> list[tuple[str, str]]:
    """Each reason, after the words that it applies to."""
    named = {key: [word for word, fault in left_out if fault == key] for key in REASONS}
    return [(", ".join(words), str(REASONS[key])) for key, words in named.items() if words]


def offered() -> list[Kind]:
    """Lists the kinds that can be set now, which a game that is switched off has none of."""
    return [
        kind
        for kind in Kind
        if kind in DRILLS or games.get("wordsearch" if kind in SEARCHES else "wordfren").is_on
    ]
