"""Choosing a word's everyday sense from what the dictionaries offer."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from math import log2

from derive.definitions.model import ADJECTIVE, NOUN, VERB, Sense
from wordgames.lexicon.glosses import holds_any, is_unfit, plain_sentence
from wordgames.lexicon.sensitive import is_demeaning, is_mature

_STOP_WORDS = frozenset(
    re.findall(
        r"\w{1,5}",
        "the and for with that from which used any one some into has are not who its such other"
        " being often have make act out",
    )
) | {"espec", "usual", "somet", "someo", "havin", "perso", "vario", "typic"}
_NAME_AT_START = re.compile(r"[A-Z]\w*(?:an|ish|ese|ch|ic|ek|in)\b|[A-Z]+\b(?<!\bA)")
_NEEDLESS = re.compile(r" of either sex| ?\([^()]*\b(?:senses?|etymology|etymologies) \d[^()]*\)")
_GRAMMAR_NOTE = re.compile(
    r"^\((?:(?:often|usually|sometimes) )?"
    r"(?:followed by|used (?:with|as a combining|in combination))[^()]*\) (?=\w)"
)
_INFORMAL = re.compile(r"^informal terms? (?:for|referring to) ")
MOST_FURTHER = 2
_BIAS = {NOUN: 1.0, ADJECTIVE: 1.1, VERB: 0.0}  # a verb's count takes in all its forms


def cleaned(word: str, senses: Sequence[Sense], banned: Container[str]) -> list[Sense]:
    """The senses that a card may show, as plain sentences without their banned clauses."""
    kept = []
    for sense in senses:
        if is_unfit(sense.text) or is_demeaning(sense.text):
            continue
        wording = _NEEDLESS.sub("", sense.text).replace(" horny ", " hornlike ")  # a rude word
        wording = _INFORMAL.sub("an informal word for ", _GRAMMAR_NOTE.sub("", wording))
        first, *clauses = re.split("; ?", wording)
        text = plain_sentence("; ".join([first, *(c for c in clauses if not holds_any(c, banned))]))
        if text and not holds_any(text, banned) and not _says_nothing(word, text):
            if sense.source != "wordnet":
                text = _in_lower_case(text)
            kept.append(replace(sense, text=text))
    return kept


def best_by_pos(word: str, senses: Sequence[Sense]) -> dict[str, Sense]:
    """The everyday sense in each part of speech, with the everyday part of speech first."""
    groups: dict[str, list[Sense]] = {}
    for sense in senses:
        groups.setdefault(sense.pos, []).append(sense)
    order = sorted(groups, key=lambda pos: -_weight(pos, groups[pos]))
    return {pos: _best(word, groups[pos]) for pos in order}


def further(best: Sequence[Sense], senses: Sequence[Sense]) -> list[Sense]:
    """The senses to show after the first of `best`: other parts of speech, then the most used.

    They are from its source, which the card credits. None is mature, or says the same again.
    """
    shown = [best[0]]
    for sense in (*best[1:], *sorted(senses, key=lambda sense: -sense.count)):
        stems = _stems(sense.text)
        repeats = any(
            2 * len(stems & _stems(other.text)) >= len(stems)
            for other in shown
            if other.pos == sense.pos
        )
        current = sense.source == shown[0].source != "webster" and not sense.dated
        if current and not repeats and not is_mature(sense.text) and len(shown) <= MOST_FURTHER:
            shown.append(sense)
    return shown[1:]


def _weight(pos: str, senses: Sequence[Sense]) -> float:
    current = [sense for sense in senses if not sense.dated]
    wordnet = sum(sense.source == "wordnet" for sense in current)
    wiktionary = sum(sense.source == "wiktionary" for sense in current)
    if not wordnet + wiktionary:
        return -1 if current else -2
    uses = log2(1 + sum(sense.count for sense in current))
    return uses + log2(1 + wiktionary) + log2(1 + wordnet) / 2 + _BIAS.get(pos, 0.5)


def _best(word: str, senses: Sequence[Sense]) -> Sense:
    """WordNet's likeliest sense: by its counts, its order and agreement with Wiktionary's first."""
    wordnet = [sense for sense in senses if sense.source == "wordnet"]
    others = sorted((s for s in senses if s.source != "wordnet"), key=lambda sense: sense.dated)
    if not wordnet:
        return others[0]
    guides = [sense for sense in others if sense.source == "wiktionary" and not sense.dated]
    guide = _stems(guides[0].text) - {word[:5]} if guides else set()

    def agreement(sense: Sense) -> int:
        return min(3, len(guide & _stems(" ".join([sense.text, *sense.synonyms]))))

    def score(place: int) -> float:
        sense = wordnet[place]
        fit = log2(1 + sense.count) + 0.9 * agreement(sense) + 1.5 / (1 + place)
        return fit - (sense.pos == NOUN and _is_circular(word, sense.text))

    best = wordnet[max(range(len(wordnet)), key=score)]
    if guides and len(wordnet) > 1 and not best.count and not agreement(best):
        return guides[0]
    if guides and _is_circular(word, best.text) and not best.count:
        return guides[0] if not holds_any(guides[0].text, {word}) else best
    return best


def _is_circular(word: str, text: str) -> bool:
    """Whether it only repeats the word, as "the person who plays tailback" does."""
    return holds_any(text, {word}) and len(_stems(text)) <= 3


def _stems(text: str) -> set[str]:
    return {
        word.removesuffix("s")[:5] for word in re.findall("[a-z]{3,}", text.lower())
    } - _STOP_WORDS


def _says_nothing(word: str, text: str) -> bool:
    return re.sub(r"^(?:an?|the|to) ", "", text.lower()) == word


def _in_lower_case(text: str) -> str:
    return (
        text
        if _NAME_AT_START.match(text) and not re.match("An? |In |Each|Such|With", text)
        else text[0].lower() + text[1:]
    )
