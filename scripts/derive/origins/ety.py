"""Ancestries from the Etymological Wordnet, which links each word to its parents one by one."""

import json
from collections.abc import Container, Mapping

TABLE = "ety/data/etymologies.json"
NAMES = "ety/data/iso-639-3.json"
LICENCE = "ety-1.4.0.dist-info/LICENSE"

# Where the standard's name for a code is not Wiktionary's.
_RENAMED = {"cmn": "Chinese", "yue": "Chinese", "nan": "Chinese", "nah": "Nahuatl", "ike": "Inuit"}
_RENAMED |= {"kal": "Inuit", "oji": "Ojibwe", "kky": "Guugu Yimidhirr", "naq": "Khoekhoe"}

Links = Mapping[str, Mapping[str, list[dict[str, str]]]]  # language, word, then {parent: language}


def etymologies(table: bytes, names: bytes, words: Container[str]) -> dict[str, list[list[str]]]:
    """Each word's etymologies, one to a foreign parent, each as its languages, nearest first."""
    links: Links = json.loads(table)
    named = {code: name.partition(" (")[0] for code, name in json.loads(names).items()} | _RENAMED
    found = {}
    for word in links["eng"]:
        parents = _parents(links, word, "eng") if word in words else []
        # Beside an English parent, a foreign one is the source of only a part of the word.
        if parents and all(code != "eng" and _is_whole(term) for term, code in parents):
            chains = (_ancestry(links, *parent) for parent in parents)
            found[word] = [[named.get(code, code) for code in chain] for chain in chains]
    return found


def _ancestry(links: Links, term: str, code: str) -> list[str]:
    """It stops at a word with several parents, which are either its parts or its namesakes'."""
    line = [(term, code)]
    while len(parents := _parents(links, *line[-1])) == 1:
        term, code = parents[0]
        if parents[0] in line or code == "eng" or not _is_whole(term):
            break
        line += parents
    return [code for _, code in line]


def _parents(links: Links, term: str, code: str) -> list[tuple[str, str]]:
    return [pair for parent in links.get(code, {}).get(term, ()) for pair in parent.items()]


def _is_whole(term: str) -> bool:
    return term == term.strip("-")
