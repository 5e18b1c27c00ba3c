"""Cleans, shortens and vets a dictionary's definitions before a card shows them."""

import html
import re
from collections.abc import Container, Iterable

LONGEST_GLOSS = 180
_SHORTEST_CUT = 25  # a clause shorter than this, cut from a long gloss, no longer defines anything

_UNFIT_LABELS = frozenset(
    {
        *("name", "proper noun", "proper-noun", "surname", "given name", "trademark"),
        *("abbreviation", "abbrev", "acronym", "initialism", "symbol", "misspelling"),
        *("offensive", "derogatory", "pejorative", "slur", "ethnic slur", "vulgar"),
    }
)
_UNFIT_GLOSS = re.compile(
    r"^(?:an? |the )?(?:abbreviation|acronym|initialism|misspelling|(?:chemical )?symbol)"
    r" (?:of|for)\b"
    r"|^an? (?:\w+ ){0,2}(?:surname|given name)\b"
    r"|\b(?:offensive|derogatory|disparaging|pejorative|vulgar|obscene|contemptuous|insulting)"
    r" (?:\w+ ){0,2}(?:terms?|names?|words?|slang|epithets?|reference)\b"
    r"|\b(?:ethnic|racial) slur\b|\bterms? of (?:disparagement|contempt|abuse)\b"
    r"|\((?:[^()]*, )?(?:offensive|derogatory|pejorative|vulgar)[,)]"
    r"|\bused (?:\w+ )?(?:disparagingly|offensively|pejoratively|derogatorily)\b",
    re.IGNORECASE,
)
_MARKUP = (
    (re.compile(r"</?[a-zA-Z][^<>]*>|\{\{[^{}]*\}\}|'{2,}(?=\w)|\[\d+\]"), ""),
    (re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]"), r"\1"),
    (re.compile(r"\[[^\[\]]*\]|'{2,}|[{}\[\]]|\(\s*\)"), ""),
    (re.compile(r"(?<=[a-z])#[A-Z][a-z]+(?:_\d)?"), ""),  # a wiki link's anchor: word#Noun
    (re.compile(r"`"), "'"),
    (re.compile(r"[\s\x00-\x1f\x7f]+"), " "),
    (re.compile(r" (?=[,;:.)](?!\d))"), ""),
)
_ABBREVIATION = re.compile(r"(?:\b[A-Za-z]|\b(?:etc|esp|cf|viz|vs|St|Mt|Mrs?|Dr|sp|spp|var|ca))$")
_FULL_STOP = re.compile(r"\.(?= [A-Z(\"“])")
_ASIDE = re.compile(r" ?\([^()]*\)")
_CLAUSE_ENDS = (
    re.compile(r"[;:] | -- | — "),
    re.compile(r",? (?=(?:especially|usually|typically|often|such as|but|which|where)\b)"),
    re.compile(r", "),
    re.compile(r" (?=(?:that|and|with|having|used)\b)"),
)
_DANGLING = re.compile(r"(?:,? (?:and|or|but|of|the|an?|in|is|are|as|most|more))+$")
_WORD = re.compile(r"[^\W\d_]+")


def plain_sentence(text: str) -> str | None:
    """The first sentence, without markup or full stop, cut at a clause if it is too long."""
    text = html.unescape(text)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    text = _first_sentence(text).strip(" .,;:-—")
    if len(text) > LONGEST_GLOSS:
        text = shortened(text, LONGEST_GLOSS)
    if text.count("(") > text.count(")"):
        text = text[: text.rindex("(")]
    text = text.strip(" .,;:-—")
    return text if _WORD.search(_ASIDE.sub("", text)) else None


def holds_any(text: str, words: Container[str]) -> bool:
    """Whether any whole word of the text, in lower case, is one of these."""
    return any(word in words for word in _WORD.findall(text.lower()))


def is_unfit(gloss: str, labels: Iterable[str] = ()) -> bool:
    """Whether a sense is a name, an abbreviation or offensive, by its wording or its labels.

    Labels are whatever the source says of the sense: its part of speech and its usage tags.
    """
    return any(label.lower() in _UNFIT_LABELS for label in labels) or bool(
        _UNFIT_GLOSS.search(gloss)
    )


def _first_sentence(text: str) -> str:
    for stop in _FULL_STOP.finditer(text):
        if not _ABBREVIATION.search(text[max(0, stop.start() - 5) : stop.start()]):
            return text[: stop.start()]
    return text


def shortened(text: str, limit: int) -> str:
    """The longest start that fits and ends at the strongest kind of break, or nothing."""
    text = _ASIDE.sub("", text).strip()
    if len(text) <= limit:
        return text
    for pattern in _CLAUSE_ENDS:
        ends = [found.start() for found in pattern.finditer(text, 0, limit + 20)]
        if fitting := [end for end in ends if _SHORTEST_CUT <= end <= limit]:
            return _DANGLING.sub("", text[: fitting[-1]])
    return ""
