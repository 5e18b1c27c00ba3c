"""Choosing, among a spelling's etymologies, the one of the sense that its card shows."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import log

from derive.origins.senses import Sense, regular_stems
from derive.origins.vetting import SHORT, vetted
from derive.origins.webster import Homograph
from wordgames.core.origins import IMITATIVE, known_language

_CLASSICAL = {"Latin", "French", "Greek"}
_ROMANCE = _CLASSICAL | {"Italian", "Spanish", "Portuguese"}
_CLEAR_LEAD = 1.5  # by which a lesser homograph must fit better than the main one
_EMPTY = {"that", "with", "which", "from", "some", "used", "havi", "espe", "usua", "into", "othe"}
_EMPTY |= {"the", "and", "for", "any", "one", "who", "not", "its", "are", "pers", "make", "bein"}
# An ending, what the adjective has in its place, and the part of speech that it makes.
_FROM_ADJECTIVES = (
    ("ly", "", "adverb"),
    ("ness", "", "noun"),
    ("ically", "ic", "adverb"),
    ("ical", "ic", "adjective"),
    ("bly", "ble", "adverb"),
    ("bility", "ble", "noun"),
)


@dataclass(frozen=True)
class Sources:
    wiktionary: Mapping[str, Sequence[Sequence[str]]]
    webster: Mapping[str, Sequence[Homograph]]
    corrections: Mapping[str, Sequence[str]]
    ety: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)


def choose_all(
    words: Collection[str], senses: Mapping[str, Sense], sources: Sources
) -> dict[str, list[str]]:
    chosen = {word: _origins(word, words, senses, sources) for word in sorted(words)}
    return {word: origins for word, origins in chosen.items() if origins}


def _origins(
    word: str, words: Collection[str], senses: Mapping[str, Sense], sources: Sources
) -> list[str]:
    sense = senses.get(word, Sense())
    if word in sources.corrections:
        return list(sources.corrections[word])
    if sense.kind == "form":
        if _doubles_after_two_vowels(word, sense.lemma):
            return []
        return _of_form(sense, words, senses, sources)
    if own := choose(word, sense, sources):
        return own
    if adjective := _adjective_of(word, senses):
        return _origins(adjective, words, senses, sources)
    stems = regular_stems(word, words)
    # With no definition, nothing says which of a very short stem's namesakes is meant.
    if len(stems) != 1 or (not sense.kind and len(stems[0]) < SHORT):
        return []
    # WICKED is no form of WICK: a word with a meaning of its own must show the kinship.
    shared = _keywords(sense.meaning) & _keywords(
        f"{stems[0]} {senses.get(stems[0], Sense()).meaning}"
    )
    if sense.kind == "entry" and not shared:
        return []
    return _origins(stems[0], words, senses, sources)


def _doubles_after_two_vowels(word: str, lemma: str) -> bool:
    """READDING is no form of READ, nor EARRING of EAR. Only L doubles there, as in DIALLED."""
    return bool(re.search("[^q][aeiou]{2}[^aeiouls]$", f" {lemma}")) and word.startswith(
        lemma + lemma[-1]
    )


def _of_form(
    sense: Sense, words: Collection[str], senses: Mapping[str, Sense], sources: Sources
) -> list[str]:
    """The lemma's origins, unless this is a form of the lemma's namesake: KEENS is Irish."""
    lemma = sense.lemma
    if senses.get(lemma, Sense()).kind == "form":
        return choose(lemma, sense, sources)
    usual = _origins(lemma, words, senses, sources)
    namesakes = max(len(sources.wiktionary.get(lemma, ())), len(sources.webster.get(lemma, ())))
    if sense.meaning and len(lemma) <= SHORT and not _is_akin(sense, senses, sources):
        return []
    if not sense.meaning or namesakes < 2:
        return usual
    own = choose(lemma, sense, sources)
    return usual if own[:1] == usual[:1] else own


def _is_akin(form: Sense, senses: Mapping[str, Sense], sources: Sources) -> bool:
    """Whether a form's own meaning echoes its lemma's, or anything that Webster says of it."""
    lemma = form.lemma
    texts = [entry.text for entry in sources.webster.get(lemma, ())]
    known = " ".join([lemma, senses.get(lemma, Sense()).meaning, *texts])
    return bool(_keywords(form.meaning) & _keywords(known))


def _adjective_of(word: str, senses: Mapping[str, Sense]) -> str:
    """The adjective from which an ending derives this word, if it is one above all else."""
    for ending, replacement, pos in _FROM_ADJECTIVES:
        if word.endswith(ending) and senses.get(word, Sense()).pos in (pos, ""):
            stem = re.sub("i$", "y", word.removesuffix(ending) + replacement)
            if len(stem) > 3 and senses.get(stem, Sense()).pos == "adjective":
                return stem
    return ""


def choose(word: str, sense: Sense, sources: Sources) -> list[str]:
    """The word's own origins in this sense, or none where the sources leave a doubt."""
    if word in sources.corrections:
        return list(sources.corrections[word])
    entries = sources.webster.get(word, ())
    chains = [_named(chain) for chain in sources.wiktionary.get(word, ())]
    origins = vetted(word, _of_sense(word, sense, chains, entries), entries)
    if any(chains) or word not in sources.ety:
        return origins
    # ety is an older reading of Wiktionary, so it fills gaps and overrules nothing.
    chains = [_named(chain) for chain in sources.ety[word]]
    fuller = vetted(word, _of_sense(word, sense, chains, entries), entries)
    return fuller if set(origins) < set(fuller) else origins


def _of_sense(
    word: str, sense: Sense, chains: list[list[str]], entries: Sequence[Homograph]
) -> list[str]:
    if not entries:
        # Nothing says which of a short word's etymologies belongs to this sense.
        rivals = {chain[0] for chain in chains if chain}
        return chains[0] if chains and (len(word) > SHORT or len(rivals) == 1) else []
    keywords = _keywords(sense.meaning) - {word[:4]}
    entry = max(entries, key=lambda entry: _fit(entry, keywords, sense.pos))
    main = max(entries, key=lambda entry: len(entry.text))
    lead = _fit(entry, keywords, sense.pos) - _fit(main, keywords, sense.pos)
    if entry is not main and lead < _CLEAR_LEAD:
        # Too close to call, so only what the two homographs share is safe.
        either = _reconciled(chains, main, entries)
        return [name for name in _reconciled(chains, entry, entries) if name in either]
    in_doubt = (len(word) <= SHORT or len(entries) > 1) and bool(keywords)
    if in_doubt and not keywords & _keywords(entry.text):
        # Webster may not know this sense, so only what both sources lead with will do.
        agreed = chains and entry is entries[0] and set(chains[0]) & set(entry.languages)
        return chains[0] if agreed or (chains and not entry.languages and len(chains) == 1) else []
    sound = [IMITATIVE] if entry.imitative else []
    return _reconciled(chains, entry, entries) + sound


def _reconciled(
    chains: list[list[str]], entry: Homograph, entries: Sequence[Homograph]
) -> list[str]:
    told = entry.languages
    if not any(chains):
        return list(told)
    if not told:
        others = {language for other in entries for language in other.languages}
        main = entry is max(entries, key=lambda other: len(other.text))
        return chains[0] if others.isdisjoint(chains[0]) and (main or len(chains) == 1) else []
    fits = [(told[0] in chain, len(set(told) & set(chain))) for chain in chains]
    best, *rivals = (chain for chain, fit in zip(chains, fits, strict=True) if fit == max(fits))
    if set(told) & set(best):
        if len(entries) > 1:  # Homographs from one language may part ways further back.
            best = [name for name in best if all(name in rival for rival in rivals)] or told[:1]
        # More chains than homographs are rival guesses, and Webster's would be one more.
        return best if len(chains) > len(entries) else _merged(best, told)
    # One source often stops at French where the other starts at Latin.
    if len(chains) == len(entries) == 1 and {*told, best[0]} <= _ROMANCE:
        return best
    return []


def _merged(chain: list[str], told: list[str]) -> list[str]:
    """Wiktionary's chain, carried on by Webster where it stops short of Latin or Greek."""
    if chain[-1] not in told or chain[-1] not in _ROMANCE:
        return chain
    further = told[told.index(chain[-1]) + 1 :]
    return chain + [name for name in further if name in _CLASSICAL and name not in chain]


def _named(chain: Sequence[str]) -> list[str]:
    """The chain's languages, under the names that a card gives them."""
    names = list(dict.fromkeys(filter(None, map(known_language, chain))))
    if "Hindi" in names and "Urdu" in names:  # One spoken language, so neither lent to the other.
        names.remove("Urdu")
    # An English word may be one part of a compound, and a leap to a proto-language is a guess.
    return [] if chain[0] == "English" or not names or names[0].startswith("Proto-") else names


def _fit(entry: Homograph, keywords: set[str], pos: str) -> float:
    """Shared words count most. Then the part of speech, and how much Webster has to say."""
    shared = len(keywords & _keywords(entry.text))
    return shared + 2 * (pos in entry.parts_of_speech) + log(len(entry.text)) / 2


def _keywords(text: str) -> set[str]:
    """The words' first four letters, so that most endings don't matter."""
    return {word[:4] for word in re.findall(r"[a-z]{3,}", text.lower())} - _EMPTY
