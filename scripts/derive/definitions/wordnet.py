"""WordNet's senses, in its own order, and its lists of irregular forms."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping

from derive.definitions.model import ADJECTIVE, ADVERB, NOUN, VERB, Sense, Senses

_FOLDER = "usr/share/wordnet/"
_FILES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adj", ADVERB: "adv"}
_KEY_POS = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}
_UNFIT_USAGES = ("ethnic_slur", "disparagement", "obscenity", "acronym", "abbreviation")


def senses(files: Mapping[str, bytes], words: Container[str]) -> Senses:
    """Each word's senses that spell it in lower case and carry no unfit usage label."""
    counts = {}
    for line in _lines(files, "cntlist.rev"):
        key, _, count = line.split()
        word, _, rest = key.partition("%")
        kind, topic, number, head, _ = rest.split(":")
        counts[word, _KEY_POS[kind], topic, int(number), head.partition("(")[0]] = int(count)
    nouns = (line.split() for line in _lines(files, "index.noun") if line.startswith(_UNFIT_USAGES))
    unfit = {at for entry in nouns if entry[0] in _UNFIT_USAGES for at in entry[-int(entry[2]) :]}
    found: Senses = defaultdict(list)
    for pos, name in _FILES.items():
        synsets = {line[:8]: line for line in _lines(files, f"data.{name}")}
        for word, _, size, *fields in map(str.split, _lines(files, f"index.{name}")):
            for offset in fields[-int(size) :] if word in words else ():
                head, _, gloss = synsets[offset].partition(" | ")
                members = _members(head)
                if word not in members or " @i " in head:
                    continue
                if not unfit.isdisjoint(re.findall(r";u (\d+) n 0000", head)):
                    continue
                key_of = (word, pos, head[9:11], members[word], _head_word(head, synsets))
                text, examples = split_gloss(gloss)
                others = tuple(member for member in members if member != word)
                count_of = counts.get(key_of, 0)
                found[word].append(Sense(pos, text, "wordnet", examples, others, count_of))
    return dict(found)


def split_gloss(gloss: str) -> tuple[str, tuple[str, ...]]:
    text, *rest = re.split(r'[;:,] *(?:e\.g\.,? *)?(?=")', gloss, maxsplit=1)
    quoted = re.findall(r'"([^"]+)"(\s*-)?', "".join(rest))  # a dash brings an author's name
    return text.strip(), tuple(example.strip() for example, author in quoted if not author)


def irregulars(files: Mapping[str, bytes]) -> dict[str, list[tuple[str, str]]]:
    """Each irregular form's lemmas, with their parts of speech."""
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for pos in (NOUN, VERB, ADJECTIVE):
        for form, *lemmas in map(str.split, _lines(files, f"{_FILES[pos]}.exc")):
            found[form] += [(lemma, pos) for lemma in lemmas if lemma != form]
    return dict(found)


def _members(head: str) -> dict[str, int]:
    fields = head.split()
    pairs = fields[4 : 4 + 2 * int(fields[3], 16)]
    names = (name.partition("(")[0] for name in pairs[::2])
    return {name: int(number, 16) for name, number in zip(names, pairs[1::2], strict=True)}


def _head_word(head: str, synsets: Mapping[str, str]) -> str:
    """A satellite adjective's tag count is filed under the first word of its cluster."""
    similar = re.search(r"& (\d+) a", head) if head[12] == "s" else None
    return next(iter(_members(synsets[similar[1]]))).lower() if similar else ""


def _lines(files: Mapping[str, bytes], name: str) -> list[str]:
    return [line for line in files[_FOLDER + name].decode().splitlines() if line[:1] != " "]
