"""The senses in GCIDE that are marked as Webster's of 1913, which is in the public domain."""

import re
from collections import defaultdict
from collections.abc import Container

from derive.definitions.model import ADJECTIVE, ADVERB, NOUN, VERB, Sense, Senses

_POS = {"n": NOUN, "v": VERB, "a": ADJECTIVE, "adj": ADJECTIVE, "adv": ADVERB} | {
    "prep": "preposition",
    "conj": "conjunction",
    "pron": "pronoun",
    "interj": "interjection",
}
_ENTRY = re.compile(r"\n\n(?=\S[^\n\\]* \\)")
_HEADWORD = re.compile(r"(?:^|(?<=[,;] )|(?<= or ))([A-Za-z]+) \\[^\\]*\\")
_TAG = re.compile(rf"\b({'|'.join(_POS)})\.")
_MARK = re.compile(r"^ +\[([^\[\]\n]*(?:Webster|WordNet|PJC)[^\[\]\n]*)\].*$", re.MULTILINE)
_LETTER = re.compile(r"\[(?:[=\"'`^~.,-]([a-zA-Z]{1,2})|([a-zA-Z])[\^.]|(ae|oe|AE))\]")
_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_DATED = re.compile(r"\[(?:Obs|R\.|Archaic|Prov|Slang|Low|Cant)")
_TAIL = re.compile(
    r"[;,:]? +as, |\.? --(?=[A-Z])|[;,] *-- | -- \{|\. +\"|[;,] (?:see|called also) | \(b\) "
)
_POINTER = re.compile(r"(?:See|Same as|(?:A |An )?(?:\w+ )?(?:variant|form|spelling) of) \{(\w+)\}")
_NO_MEANING = re.compile(
    r"^(?:See|Same as|Alt|Cf|Note|Syn|Of \{|imp|pl|p\.|obs|Etym)\b|^[^A-Z]|[\\?*]|\bSee\b"
    r"|\b(?:Defn|def\.|[123]d|1st)\b|\b(?:imp|p|pl|pr)\. "
)
_NAME = re.compile(
    r"\b(?:[Tt]he (?:god|goddess|son|daughter)|A native"
    r"|(?:class|order|division|family|group|tribe) of [A-Z]\w+|constellation)\b"
)


def read(text: str, words: Container[str]) -> tuple[Senses, dict[str, str]]:
    """Each word's senses, and the word to which each mere cross-reference points."""
    found: Senses = defaultdict(list)
    pointers: dict[str, str] = {}
    for entry in _ENTRY.split(text):
        head, body = _head_and_body(entry)
        names = [name.lower() for name in _HEADWORD.findall(head) if name.lower() in words]
        tag = _TAG.search(re.sub(r"\\[^\\]*\\|\[.*", "", _without_sounds(head)))
        if not names or not tag or "prop. n" in head:
            continue
        pieces = _MARK.split(body)
        blocks = [pair for pair in zip(pieces[::2], pieces[1::2], strict=False) if pair[0].strip()]
        for place, (block, mark) in enumerate(blocks):
            block = " ".join(block.strip().partition("\n\n")[0].split())
            if mark != "1913 Webster" or (place and not re.match(r"\d\. ", block)):
                continue
            gloss = _gloss(block)
            for name in names:
                if pointer := _POINTER.fullmatch(gloss):
                    pointers.setdefault(name, pointer[1].lower())
                elif gloss and not _NO_MEANING.search(gloss) and not _is_name(block):
                    dated = bool(_DATED.search(block))
                    found[name].append(Sense(_POS[tag[1]], gloss, "webster", dated=dated))
    return dict(found), pointers


def _head_and_body(entry: str) -> tuple[str, str]:
    """The head runs to the first line end that is outside brackets and doesn't break it off."""
    lines = entry.split("\n")
    head = ""
    for place, line in enumerate(lines[:14]):
        head = f"{head} {line.strip()}".strip()
        following = "".join(lines[place + 1 : place + 2]).strip()
        is_open = head.count("[") > head.count("]") or head.count("(") > head.count(")")
        goes_on = "\\" in following or re.match(
            r"[a-z{&]|\[(?!1913)|\([^A-Z]|[A-Z]\w*\.\)", following
        )
        if not is_open and not goes_on and not re.search(r"(?:[,;&]|\b(?:pl|[A-Z])\.)$", head):
            return head, "\n".join(lines[place + 1 :])
    return "", ""


def _without_sounds(head: str) -> str:
    return re.sub(r"\\[^\\]*\\|\([^()]*\)", "", head)


def _is_name(block: str) -> bool:
    """Whether it is a name, judged by what is said of it, since every headword has a capital."""
    return bool(_NAME.search(block))


def _gloss(block: str) -> str:
    text = _LETTER.sub(lambda found: found[1] or found[2] or found[3], block)
    text = _BRACKETS.sub("", _BRACKETS.sub("", text)).strip()
    text = re.sub(r"^(?:\d+\. *|pl\. *|\([^()]*\)\.? *)+", "", text)
    text = re.sub(r" ?\(\{[^()]*\)", "", _TAIL.split(text)[0])
    return re.split(r"(?<=[a-z}]{2})\. +(?=[A-Z])", text)[0].strip(" .")
