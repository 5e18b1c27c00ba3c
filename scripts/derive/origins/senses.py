"""The sense that a word's card shows, which its origin and its sound have to match."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace

from derive.definitions.model import Senses


@dataclass(frozen=True)
class Sense:
    kind: str = ""  # entry, form or parts; nothing for a word without a definition
    pos: str = ""
    meaning: str = ""  # for a form, the lemma's meaning if it is not the usual one
    lemma: str = ""
    source: str = ""


def read_senses(definitions: bytes) -> dict[str, Sense]:
    senses = {}
    for line in definitions.decode().splitlines():
        word, kind, pos, text, lemma, _, synonyms, source, gloss = (line.split("\t") + [""] * 8)[:9]
        meaning = f"{text} {synonyms}" if kind == "entry" else gloss
        senses[word] = Sense(kind, pos, meaning, lemma, source)
    return senses


def with_source_wording(senses: dict[str, Sense], sources: Senses) -> dict[str, Sense]:
    """Adds the nearest source sense to each of ours, whose words are too plain for Webster's."""
    for word, sense in senses.items():
        texts = [one.text for one in sources.get(word, ()) if one.pos == sense.pos]
        if sense.source == "model" and sense.kind == "entry" and texts:
            ours = set(re.findall("[a-z]{4,}", sense.meaning))
            nearest = max(texts, key=lambda text: len(ours.intersection(text.split())))
            senses[word] = replace(sense, meaning=f"{sense.meaning} {nearest}")
    return senses


def regular_stems(word: str, words: Container[str]) -> list[str]:
    """The words of which this could be the -s, -ed or -ing form, by its spelling alone."""
    stems = []
    if word.endswith("s") and not word.endswith("ss"):
        stems.append(word[:-1])
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            stems.append(word[:-2])
    if word.endswith(("ies", "ied")):
        stems.append(word[:-3] + "y")
    for ending in ("ed", "ing"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems += [stem, stem + "e"]
            if stem[-2:] == stem[-1:] * 2:
                stems.append(stem[:-1])
    return [stem for stem in stems if len(stem) >= 3 and stem in words]
