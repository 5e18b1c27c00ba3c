"""The senses of one entry that a card could show."""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from wordgames.lexicon.glosses import holds_any, is_unfit, plain_sentence
from wordgames.lexicon.sensitive import hurtful_words, is_demeaning
from wordgames.lexicon.wiktionary.dump import Json, objects_at, text_at, texts_at
from wordgames.lexicon.wiktionary.etymology import origins_of

MOST_SENSES = 20  # of one entry
LONGEST_READ = 2_000  # characters of one gloss
MOST_SYNONYMS = 6
LONGEST_EXAMPLE = 160
LONGEST_IPA = 80

# Names, abbreviations, letters, symbols and affixes are left out.
_PARTS_OF_SPEECH = {
    "noun": "noun",
    "verb": "verb",
    "adj": "adjective",
    "adv": "adverb",
    "pron": "pronoun",
    "prep": "preposition",
    "conj": "conjunction",
    "intj": "interjection",
    "det": "determiner",
    "article": "article",
    "num": "numeral",
    "particle": "particle",
}
_RARITY = {
    **dict.fromkeys(("slang", "dated", "historical", "uncommon", "nonstandard", "poetic"), 1),
    **dict.fromkeys(("rare", "archaic", "dialectal", "regional"), 2),
    "obsolete": 3,
}
_AMERICAN = {"US", "General-American"}
_HEADING = re.compile(
    r"\(?heading\b|(?:terms|senses|meanings|uses) (?:relat|pertain|referr|deriv|concern)"
    r"|(?:[\w-]+ ){1,3}(?<!the )(?<!of )(?:senses|uses)\W*$",
    re.IGNORECASE,
)
_LEANS_ON_PARENT = re.compile(
    r"(?:such an?|specifically|especially|in particular)\b", re.IGNORECASE
)


class Sense(NamedTuple):
    kind: str  # entry or form
    pos: str
    text: str
    lemma: str = ""
    example: str = ""
    synonyms: str = ""
    rarity: int = 0
    etymology: int = 0  # Homographs differ in this.
    origins: str = ""
    ipa: str = ""


def senses_of(entry: Json, blocked: frozenset[str], unwanted: frozenset[str]) -> Iterator[Sense]:
    """The usable senses. None holds a `blocked` word, and only a rude word's an `unwanted` one."""
    pos = _PARTS_OF_SPEECH.get(text_at(entry, "pos"))
    if not pos:
        return
    story = f"{entry.get('etymology_number')} {text_at(entry, 'etymology_text')}"
    etymology, origins, ipa = zlib.crc32(story.encode()), ",".join(origins_of(entry)), _ipa(entry)
    senses = objects_at(entry, "senses")
    unsaid = blocked if text_at(entry, "word") in unwanted else unwanted
    for sense in senses[:MOST_SENSES]:
        tags = {*texts_at(entry, "tags"), *texts_at(sense, "tags")}
        glosses = [gloss[:LONGEST_READ] for gloss in texts_at(sense, "glosses")]
        if len(glosses) == 1 and "".join(texts_at(sense, "raw_glosses")).startswith("(heading"):
            continue
        if not glosses or any(is_unfit(gloss, tags) for gloss in glosses):
            continue
        wording = _wording(sense, glosses, tags)
        if not wording or holds_any(" ".join(wording), unsaid) or is_demeaning(wording[0]):
            continue
        text, lemma = wording
        # The entry's own synonyms may belong to any of its senses.
        links = objects_at(sense, "synonyms") or objects_at(entry, "synonyms") * (len(senses) == 1)
        yield Sense(
            kind="form" if lemma else "entry",
            pos=pos,
            text=text,
            lemma=lemma,
            example=_example(sense, unwanted),
            synonyms=_synonyms(links, text_at(entry, "word"), unwanted),
            rarity=max((_RARITY.get(tag, 0) for tag in tags), default=0),
            etymology=etymology,
            origins=origins,
            ipa=ipa,
        )


def _wording(sense: Json, glosses: list[str], tags: set[str]) -> tuple[str, str] | None:
    """The text, and the lemma if it is a form."""
    links = objects_at(sense, "form_of") + objects_at(sense, "alt_of")
    if links and "agent" not in tags:
        lemma = text_at(links[0], "word")
        if not re.fullmatch("[a-z]{1,32}", lemma):
            return None
        said = re.match(rf"([A-Za-z ,/-]{{1,80}}? (?:of|for)) {lemma}\b", glosses[-1])
        return said[1].lower() if said else "form of", lemma
    text = plain_sentence(_own_gloss(glosses))
    return (text, "") if text else None


def _own_gloss(glosses: list[str]) -> str:
    """A subsense lists its parents' glosses before its own, and a parent may be a mere heading."""
    *parents, own = glosses
    if own.endswith(":") or _HEADING.match(own):
        return ""
    if parents and not _HEADING.match(parents[-1]):
        if parents[-1].endswith(":") and own[:1].islower():
            return f"{parents[-1]} {own}"
        if _LEANS_ON_PARENT.match(own):
            return parents[-1]
    return own


def _example(sense: Json, unwanted: frozenset[str]) -> str:
    """Wiktionary's own sentence. A quotation is another's, and often old."""
    for example in objects_at(sense, "examples"):
        text = text_at(example, "text")
        quoted = example.get("ref") or text_at(example, "type").startswith("quot")
        fits = " " in text and "\n" not in text and len(text) <= LONGEST_EXAMPLE
        if fits and not (quoted or holds_any(text, unwanted) or hurtful_words(text)):
            return text
    return ""


def _synonyms(links: list[Json], word: str, unwanted: frozenset[str]) -> str:
    plain = (
        text_at(link, "word")
        for link in links
        if not is_unfit("", tags := texts_at(link, "tags")) and _RARITY.keys().isdisjoint(tags)
    )
    kept = [
        synonym
        for synonym in dict.fromkeys(plain)
        if re.fullmatch("[a-z][a-z -]{1,31}", synonym)
        and synonym != word
        and not holds_any(synonym, unwanted)
    ]
    return ", ".join(kept[:MOST_SYNONYMS])


def _ipa(entry: Json) -> str:
    """The first whole phonemic transcription, American if there is one."""
    sounds = objects_at(entry, "sounds")
    for sound in sorted(sounds, key=lambda sound: _AMERICAN.isdisjoint(texts_at(sound, "tags"))):
        if whole := re.fullmatch(rf"/([^/-]{{1,{LONGEST_IPA}}})/", text_at(sound, "ipa")):
            return whole[1]
    return ""
