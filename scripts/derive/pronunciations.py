"""General American pronunciations in IPA, from misaki's lists and CMUdict."""

import json
import re
from collections.abc import Collection, Mapping

from derive.origins.senses import Sense, regular_stems

LONGEST = 80

# Until `ipa` spells them out, sounds are in misaki's notation: a character each, and a stress
# mark just before its vowel.
_VOWELS = "AIOWYaeiuæɑɔəɛɜɪʊʌ"
_PHONES = """
    AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:W AY:I B:b CH:ʧ D:d DH:ð EH:ɛ ER:ɜɹ ER0:əɹ EY:A F:f G:ɡ HH:h IH:ɪ
    IY:i JH:ʤ K:k L:l M:m N:n NG:ŋ OW:O OY:Y P:p R:ɹ S:s SH:ʃ T:t TH:θ UH:ʊ UW:u V:v W:w Y:j Z:z
    ZH:ʒ
"""
_ARPABET = dict(pair.split(":") for pair in _PHONES.split())
_STRESSES = {"1": "ˈ", "2": "ˌ"}
_BROAD = str.maketrans({"ɾ": "t", "ʔ": "tə", "ᵊ": "ə", "ᵻ": "ɪ"})
_SPELLED_OUT = str.maketrans(
    {"A": "eɪ", "I": "aɪ", "O": "oʊ", "W": "aʊ", "Y": "ɔɪ", "ʤ": "dʒ", "ʧ": "tʃ"}
)
# The consonants that can open a syllable together, and the stress mark after them.
_ONSET = re.compile(
    rf"(^[^{_VOWELS}ˈˌ]*|s[ptk]ɹ|s[pk][lj]|skw|s[ptkmnlwf]|[pbtdkɡfθʃ]ɹ|[pbkɡf]l|[tdkɡθ]w"
    rf"|[pbkɡfvmh]j|[^{_VOWELS}ŋˈˌ]|)([ˈˌ])"
)
_TAGS = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}

Listed = Mapping[str, str | Mapping[str, str | None]]


def read_misaki(content: bytes) -> Listed:
    listed: Listed = json.loads(content)
    return listed


def read_cmudict(content: bytes) -> Listed:
    """Each word's first pronunciation. The later ones are listed as `word(2)`."""
    rows = (line.partition("#")[0].split() for line in content.decode().splitlines())
    return {word: "".join(map(_sound, phones)) for word, *phones in rows}


def _sound(phone: str) -> str:
    return _STRESSES.get(phone[-1], "") + (_ARPABET.get(phone) or _ARPABET[phone.rstrip("012")])


def pronounce_all(
    words: Collection[str], senses: Mapping[str, Sense], lists: Collection[Listed]
) -> dict[str, str]:
    """Each word's pronunciation, from `lists` that come best first."""
    said = {}
    for word in sorted(words):
        sense = senses.get(word, Sense())
        stems = regular_stems(word, words)
        lemma = sense.lemma if sense.kind == "form" else stems[0] if len(stems) == 1 else ""
        sounds = _look_up(word, sense.pos, lists)
        if not sounds and lemma and (stem := _look_up(lemma, sense.pos, lists)):
            sounds = inflected(word, lemma, stem)
        if sounds and len(spelled := ipa(sounds)) <= LONGEST:
            said[word] = spelled
    return said


def _look_up(word: str, pos: str, lists: Collection[Listed]) -> str:
    found = next((listed[word] for listed in lists if word in listed), "")
    if not isinstance(found, str):
        found = found.get(_TAGS.get(pos, "")) or found["DEFAULT"] or ""
    return found.translate(_BROAD).replace("əə", "ə")


def inflected(word: str, lemma: str, sounds: str) -> str:
    """The lemma's sounds with the word's ending, or nothing if that is not a regular one."""
    if lemma in regular_stems(word, {lemma}):
        if word.endswith("ing"):
            return sounds + "ɪŋ"
        if word.endswith("ed"):
            return sounds + (
                "ɪd" if sounds[-1] in "td" else "t" if sounds[-1] in "pkfθsʃʧ" else "d"
            )
        return sounds + ("ɪz" if sounds[-1] in "szʃʒʧʤ" else "s" if sounds[-1] in "ptkfθ" else "z")
    for ending, added in (("er", "əɹ"), ("est", "ɪst")):
        stems = (lemma, lemma.removesuffix("e"), lemma + lemma[-1], re.sub("y$", "i", lemma))
        if any(word == stem + ending for stem in stems):
            return (re.sub("əl$", "l", sounds) if lemma.endswith("le") else sounds) + added
    return ""


def ipa(sounds: str) -> str:
    """Stress marks move to the start of their syllable. A word of one syllable needs none."""
    if sum(sound in _VOWELS for sound in sounds) == 1:
        sounds = re.sub("[ˈˌ]", "", sounds)
    return _ONSET.sub(r"\2\1", sounds).translate(_SPELLED_OUT)
