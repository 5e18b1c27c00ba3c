"""Wiktionary's English glosses, as FreeDict's bilingual dictionaries quote them."""

import gzip
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from derive.definitions.model import ADJECTIVE, ADVERB, NOUN, VERB, Sense, Senses
from wordgames.lexicon.glosses import is_unfit

_POS = {"n": NOUN, "v": VERB, "adj": ADJECTIVE, "adv": ADVERB} | {
    name: name
    for name in ("interjection", "preposition", "numeral", "pronoun", "conjunction", "determiner")
}
_HEAD = re.compile(r"^(\S.*?) /.*/(?: <(\w+)>)?$", re.MULTILINE)
_LABELS = re.compile(r"^(?:\((?:[^()]|\([^()]*\))*\):? *)+")
_DATED = re.compile(r"obsolete|archaic|rare|slang|dialect|dated|nonstandard")
_GRAMMAR = re.compile(r"^(?:\w+ ){0,4}(?:plural|participle|past|tense|ellipsis) of\b", re.I)


def dictionary_text(files: Mapping[str, bytes]) -> str:
    """The text of the one dictd dictionary in a package."""
    packed = next(content for path, content in files.items() if path.endswith(".dict.dz"))
    return gzip.decompress(packed).decode(errors="replace")


def senses(text: str, words: Container[str]) -> Senses:
    found: Senses = defaultdict(list)
    pieces = _HEAD.split(text)
    for word, tag, body in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if word in words and tag in _POS:
            for line in _glosses(body):
                gloss = _LABELS.sub("", line)
                labels = line.removesuffix(gloss)
                if not is_unfit(gloss, re.findall(r"\w+", labels)) and not _GRAMMAR.match(gloss):
                    dated = bool(_DATED.search(labels))
                    found[word].append(Sense(_POS[tag], gloss, "wiktionary", dated=dated))
    return dict(found)


def translations(text: str) -> dict[str, set[str]]:
    """Each headword's translations, in any of its senses."""
    found: dict[str, set[str]] = defaultdict(set)
    pieces = _HEAD.split(text)
    for word, body in zip(pieces[1::3], pieces[3::3], strict=True):
        glosses = set(_glosses(body))
        for line in body.strip().splitlines():
            if line not in glosses:
                found[word].update(each.strip() for each in re.sub(r"\d+\.", "", line).split(","))
    return {word: listed - {""} for word, listed in found.items()}


def _glosses(body: str) -> Iterator[str]:
    """The first line is a translation, and so is each numbered one."""
    for line in body.strip().splitlines()[1:]:
        if not re.match(r" ?\d+\.(?: |$)", line):
            yield line
