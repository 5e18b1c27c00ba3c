"""A word's ancestors, from the templates of its etymology and the prose around them."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from wordgames.lexicon.wiktionary import etymon
from wordgames.lexicon.wiktionary.dump import Json, objects_at, text_at
from wordgames.lexicon.wiktionary.languages import language_named

LONGEST_TEXT = 5_000
MOST_LANGUAGES = 12  # so that the longest names still fit their column
_DESCENT = {
    *("inh", "inh+", "inh-lite", "inherited", "der", "der+", "der-lite", "derived", "uder"),
    *("bor", "bor+", "bor-lite", "borrowed", "abor", "lbor", "slbor", "obor", "ubor", "translit"),
    *("adapted borrowing", "learned borrowing", "semi-learned borrowing", "transliteration"),
    *("orthographic borrowing", "unadapted borrowing", "undefined derivation"),
}
_BUILDING = {
    *("af", "affix", "blend", "com", "com+", "compound", "compound+", "con", "confix"),
    *("pre", "prefix", "suf", "suffix", "surf", "univerbation"),
}
_MENTIONS = {"m", "m-lite", "mention", "l", "link"}


class _Topic(Enum):
    """What the prose is telling of at some point."""

    ANCESTORS = auto()
    INFLUENCE = auto()  # The ancestors may resume after it.
    RELATIVES = auto()  # Only the unwritten ancestors that they share are the word's own.
    GUESSES = auto()  # and rivals: nothing after one can be trusted


_TURN = re.compile(
    r"\b(?:(?P<GUESSES>unrelated|displac\w+|replac\w+|supersed\w+|not|perhaps|possibly|maybe|may"
    r"|might|alternatively|uncertain|unknown|folk|blend of)"
    r"|(?P<RELATIVES>akin|cf|cognates?|compare|doublet|related|more at|see)"
    r"|(?P<INFLUENCE>influenc\w+|reinforc\w+)"
    r"|(?P<ANCESTORS>(?:and|but) (?:calqued|borrowed|derived) from|ultimately from))\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*\)|“[^“”]*”")
_LEAD_IN = re.compile(r"^[\w -]*?\b(?:from|(?:transliteration|borrowing) of) ", re.IGNORECASE)


def origins_of(entry: Json) -> tuple[str, ...]:
    """Every language that a card would show, nearest first."""
    templates = objects_at(entry, "etymology_templates")
    text = text_at(entry, "etymology_text")[:LONGEST_TEXT]
    found = list(dict.fromkeys(_in_prose(templates, etymon.TREE.sub("", text))))
    for template in templates:
        if text_at(template, "name") in etymon.NAMES:
            shown = text_at(template, "expansion")[:LONGEST_TEXT]
            whole = etymon.ancestors(_arguments(template), shown, text)
            if set(found) < set(whole):
                found = whole
    return tuple(found[:MOST_LANGUAGES])


def _in_prose(templates: list[Json], text: str) -> Iterator[str]:
    prose = _without_asides(text)
    topic, any_found = _Topic.ANCESTORS, False
    start = passed = 0
    for template in templates:
        name, shown = text_at(template, "name"), text_at(template, "expansion")
        args = _arguments(template)
        if name not in _DESCENT | _BUILDING | _MENTIONS or not shown:
            continue
        if (at := text.find(shown, start)) >= 0:
            if prose[at] == "\0":
                continue
            topic = _topic_after(prose[passed:at], topic)
            if topic is _Topic.GUESSES or (not any_found and "ompound of" in prose[passed:at]):
                return
            start, passed = at, max(passed, at + len(shown))
        elif _TURN.search(prose, passed):
            continue  # There is no telling on which side of it this stands.
        english = text_at(args, "2" if name in _DESCENT else "1") in ("en", "enm")
        joined = prose[passed:].lstrip("\0 ,").startswith("+")
        first_part = name in _MENTIONS and not any_found and "+" in prose[passed:].partition(".")[0]
        if english and (name in _BUILDING or joined or first_part):
            return
        descends = name in _DESCENT and text_at(args, "1") == "en"
        if descends and (language := _language(shown, args)):
            shared = topic is _Topic.RELATIVES and any_found and language.startswith("Proto-")
            if topic is _Topic.ANCESTORS or shared:
                any_found = True
                yield language


def _topic_after(prose: str, topic: _Topic) -> _Topic:
    for turn in _TURN.finditer(prose):
        new = _Topic[turn.lastgroup or ""]
        if new is _Topic.GUESSES:
            return new
        if topic is not _Topic.RELATIVES:  # A relative's "ultimately from" is the relative's.
            topic = new
    return topic


def _arguments(template: Json) -> Json:
    args = template.get("args")
    return args if isinstance(args, dict) else {}


def _without_asides(text: str) -> str:
    """The text with NULs for whatever is in brackets or quotes, so that places stay the same."""
    count = 1
    while count:
        text, count = _ASIDE.subn(lambda aside: "\0" * len(aside[0]), text)
    return text


def _language(shown: str, args: Json) -> str | None:
    """The language in a template's text: German, in "Borrowed from German Angst (“fear”)"."""
    shown = _LEAD_IN.sub("", shown.partition(" (")[0])
    if term := text_at(args, "4") or text_at(args, "3"):
        shown = shown.removesuffix(f" {term}")
    return language_named(shown)
