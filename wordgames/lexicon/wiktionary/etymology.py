"""A word's ancestors, from the templates of its etymology and the prose around them."""

import re
from itertools import takewhile

from wordgames.core.origins import language_of
from wordgames.lexicon.wiktionary.dump import Json, objects_at, text_at

LONGEST_TEXT = 5_000
_DESCENT = {
    *("inh", "inh+", "inherited", "der", "der+", "derived", "uder"),
    *("bor", "bor+", "borrowed", "lbor", "slbor", "obor", "ubor", "learned borrowing"),
}
_BUILDING = {
    *("af", "affix", "blend", "com", "com+", "compound", "compound+", "con", "confix"),
    *("pre", "prefix", "suf", "suffix", "surf", "univerbation"),
}
_MENTIONS = {"m", "mention", "l", "link"}
# What follows one of these is a relative, a rival or a guess.
_DIGRESSION = re.compile(
    r"\b(akin|cf|cognates?|compare|doublet|(un)?related|more at|see|displac\w+|replac\w+"
    r"|supersed\w+|influenc\w+|reinforc\w+|not|perhaps|possibly|maybe|may|might|alternatively"
    r"|uncertain|unknown|folk|compound of|blend of)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*\)|“[^“”]*”")
_LEAD_IN = re.compile(r"^[\w -]*?\bfrom ", re.IGNORECASE)
_TREE = re.compile(r"\AEtymology tree\n.*^English \S+$", re.DOTALL | re.MULTILINE)


def origins_of(entry: Json) -> tuple[str, ...]:
    """The languages that we tell apart, nearest first."""
    templates = objects_at(entry, "etymology_templates")
    text = _TREE.sub("", text_at(entry, "etymology_text")[:LONGEST_TEXT])
    prose = _without_asides(text)
    found: dict[str, None] = {}
    start = passed = 0
    for template in templates:
        name, shown = text_at(template, "name"), text_at(template, "expansion")
        args = template["args"] if isinstance(template.get("args"), dict) else {}
        if name not in _DESCENT | _BUILDING | _MENTIONS or not shown:
            continue
        if (at := text.find(shown, start)) >= 0:
            if prose[at] == "\0":
                continue
            if _DIGRESSION.search(prose, passed, at):
                break
            start, passed = at, max(passed, at + len(shown))
        elif _DIGRESSION.search(prose, passed):
            continue  # There is no telling on which side of it this stands.
        english = text_at(args, "2" if name in _DESCENT else "1") in ("en", "enm")
        joined = prose[passed:].lstrip("\0 ,").startswith("+")
        first_part = name in _MENTIONS and not found and "+" in prose[passed:].partition(".")[0]
        if english and (name in _BUILDING or joined or first_part):
            break
        descends = name in _DESCENT and text_at(args, "1") == "en"
        if descends and (language := language_of(_language_name(shown, args))):
            found[language] = None
    return tuple(found)


def _without_asides(text: str) -> str:
    """The text with NULs for whatever is in brackets or quotes, so that places stay the same."""
    count = 1
    while count:
        text, count = _ASIDE.subn(lambda aside: "\0" * len(aside[0]), text)
    return text


def _language_name(shown: str, args: Json) -> str:
    """The language in a template's text: German, in "Borrowed from German Angst (“fear”)"."""
    shown = _LEAD_IN.sub("", shown.partition(" (")[0])
    if term := text_at(args, "4") or text_at(args, "3"):
        shown = shown.removesuffix(f" {term}")
    return " ".join(takewhile(lambda word: "A" <= word[0] <= "Z", shown.split()))
