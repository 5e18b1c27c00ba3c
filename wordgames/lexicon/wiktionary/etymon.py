"""A word's ancestors from an `etymon` template, which gives a whole ancestry at once.

Its arguments name the parent. The rest is nested in them, drawn as a tree or told as a sentence.
"""

import re
from collections.abc import Iterator
from itertools import count, takewhile

from wordgames.lexicon.wiktionary.dump import Json, text_at
from wordgames.lexicon.wiktionary.languages import language_coded, language_named

NAMES = {"etymon", "ety"}
# A line to each ancestor, oldest first, down to the word itself.
TREE = re.compile(r"^Etymology tree\n(.*)^English \S+$", re.DOTALL | re.MULTILINE)

_DESCENT = {"inh", "inherited", "bor", "borrowed", "der", "derived", "uder", "from"}
_DESCENT |= {"lbor", "slbor", "obor", "ubor"}
_NESTED = re.compile(r"<ety:(\w+)<")
# A guess, an influence, a loan translation or an affix.
_SIDE_BRANCH = re.compile(r"\?$|(?:influ|calq|clq|sl)\.$| -| [^*\s]\S*-(?: |\w+\.|$)")
_TOLD_STEP = re.compile(r"(?:\w+ )?(?:borrowing |borrowed )?from (.*)", re.IGNORECASE)
_DOUBT = re.compile("perhaps|possibly", re.IGNORECASE)


def ancestors(args: Json, shown: str, text: str) -> list[str]:
    """Nearest first. `shown` is the template's text, and `text` the whole etymology's."""
    parent = _parent(args)
    if not parent:
        return []
    readings = (_nested(parent), _drawn(text), _told(TREE.sub("", shown).strip()))
    return max((list(dict.fromkeys(filter(None, names))) for names in readings), key=len)


def _parent(args: Json) -> str:
    """The one foreign word from which this descends for certain, or nothing."""
    given = takewhile(bool, (text_at(args, str(place)) for place in count(2)))
    relation, parents = "from", []
    for argument in given:
        if argument.startswith(":"):
            relation = argument[1:].partition("<")[0]
        elif relation in _DESCENT:
            parents.append(argument)
    if text_at(args, "1") != "en" or len(parents) != 1:
        return ""
    foreign = re.match(r"(?!en:)[a-z-]+:", parents[0])
    return parents[0] if foreign and "<unc>" not in _NESTED.split(parents[0])[0] else ""


def _nested(parent: str) -> Iterator[str | None]:
    """From `enm:a<ety:der<fro:b>>`."""
    steps = ["from", *_NESTED.split(parent)]
    for relation, term in zip(steps[::2], steps[1::2], strict=True):
        if relation not in _DESCENT or "<unc>" in term:
            return
        yield language_coded(term.partition(":")[0])


def _drawn(text: str) -> Iterator[str | None]:
    """Up the tree as far as it is one line of descent, since its text doesn't show the forks."""
    tree = TREE.search(text)
    for line in reversed(tree[1].splitlines() if tree else []):
        if _SIDE_BRANCH.search(line):
            return
        yield (language := language_named(line))
        if language == "Proto-Indo-European":
            return


def _told(sentence: str) -> Iterator[str | None]:
    for clause in re.sub(r"\([^()]*\)", "", sentence).split(", "):
        step = _TOLD_STEP.match(clause)
        if not step or _DOUBT.match(clause) or "+" in clause:
            return
        yield language_named(step[1])
