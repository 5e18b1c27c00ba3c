"""Reads a word list as a teacher pastes or uploads it, and writes one back for a text box."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext_noop

from puzzles.letters import grid_letters
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.sizes import KB
from wordgames.lexicon.tables import Column, Limits, Row, Table, read_table, write_csv
from wordgames.lexicon.tables.grammar import names_parts, part_after, part_before
from wordgames.lexicon.tables.headings import column_named, is_label, is_section, left_out_note
from wordgames.lexicon.tables.table import Line

# Well over a puzzle's limit, so that a long list is read and can be cut down in the text box.
LIMITS = Limits(size=256 * KB, rows=500)
# The table reader's notes name these columns.
_WORD = Column(
    gettext_noop("word"),
    aliases=["term", "answer", "palabra", "término", "respuesta"],
    name_is_entry=True,
)
_CLUE = Column(
    gettext_noop("clue"),
    aliases=["definition", "meaning", "hint", "question", "pista", "definición", "significado"],
    prose=True,
)
_NUMBER = re.compile(r"(?:^|\s)\(?(\d{1,3})(?:[.)-]\s+(?=\w)|[.)](?=[^\W\d]))")
_BARE_NUMBER = re.compile(r"(?:^|\s)(\d{1,3}) +(?=[^\W\d])")
_GAP = re.compile(r"(?<=[^\W\d_]) {2,}+(?=[^\W\d_])")
_BLANK = re.compile(r"_{3,}+|\.{4,}+|…{2,}+|(?:_ ){2,}+_")
# A clue with no space on one side of its mark. "10:30" and "T-shirt" are words.
_TIGHT_CLUE = re.compile(
    r"^(?!sep=)([^\n\t,;|:=\"–-]*[^\W\d])(?::(?=\w)|=(?![=>])|[-–] | [-–](?=\w))(?=.*\w)",
    re.MULTILINE | re.IGNORECASE,
)
_NEXT_WORD = re.compile(r"[,;]\s*(?=[^\d\s])(?![^()\[\]]{0,200}[)\]])")
# Brackets that touch a word and hold only an ending, as in "friend(s)", are part of it.
_SUFFIX = (
    r"-?[a-z]?(?:ally|[ai]t?ions?|ions?|ings?|ments?|ness|[ai]ble|less"
    r"|fully|ous|est|ies|ied|ity|[ae]nce|ward|self|mente)[)\]]"
)
_ASIDE = re.compile(
    rf"(?:(?<!\S)[(\[](?=[^()\[\]]*+[)\]](?!\w))|[(\[](?=[^()\[\]]{{4}})(?!{_SUFFIX}))"
    r"([^()\[\]]*+)[)\]]"
)
_UNCLOSED = re.compile(r"[(\[][^()\[\]]*+$")
_CLOSING = re.compile(r"[^()\[\]]*+[)\]]")
_ENDING = re.compile(r"(?<=[^\W\d]{3})/-?(?:[ao]s?|e?s)$")  # "amigo/a"
_LAST_OF_SENTENCE = re.compile(r"(?:(?:and|y|&) )?([^.]+)\.?")


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as typed, in their order, and no two with the same letters
    clues: dict[str, str]  # by word, for those that have one
    notes: list[Phrase]  # what was left out or guessed
    title: str = ""  # the heading above it
    rows: Sequence[Row] = ()  # that the words came from
    left_out: Sequence[Line] = ()
    doubtful: bool = False  # Words may have been lost, so its sender should look.


class _Entry(NamedTuple):
    word: str
    clue: str = ""


def read_list(source: bytes | str, *, with_clues: bool = True) -> WordList:
    """The list in a file or a text box, or a `Complaint`. Without clues, every item is a word."""
    table = _table(source, with_clues)
    notes = list(table.phrases)
    entries = [_entry(row) for row in table.rows]
    if table.separator == "":
        entries = list(_unlabelled(entries, table.rows, notes))
    if table.separator in (",", ";"):
        entries = _brackets_closed(entries, f"{table.separator} ")
    if table.separator is not None:
        entries = list(_parted(entries, notes))
    entries = [_less_grammar(one, notes) for entry in entries for one in _less_blanks(entry)]
    if not entries:
        raise Complaint("That list is empty.")
    entries = [_less_brackets(entry, with_clues, notes) for entry in entries]
    if table.separator == "," and not entries[-1].clue:
        entries[-1] = _Entry(_last_word(entries[-1].word, notes))
    entries = [one for entry in entries for one in _alternatives(entry, notes)]
    LIMITS.check_rows(len(entries))
    words, clues = _without_repeats(entries, notes)
    if column_named(words[0], [_WORD]) and not table.left_out:
        notes.append(Phrase("“%(word)s” was read as a word, not as a header.", word=words[0]))
    title = table.title.strip("#/*_=: ")
    return WordList(words, clues, notes, title, table.rows, table.left_out, table.doubtful)


def list_of(rows: Iterable[Row]) -> WordList:
    """The list in rows whose word and clue are known, or a `Complaint`."""
    entries = [entry for entry in map(_entry, rows) if entry.word]
    if not entries:
        raise Complaint("That list is empty.")
    LIMITS.check_rows(len(entries))
    notes: list[Phrase] = []
    return WordList(*_without_repeats(entries, notes), notes)


def as_text(words: Sequence[str], clues: Mapping[str, str]) -> str:
    """Text that `read_list` reads as this list."""
    plain = "\n".join(f"{word}: {clues[word]}" if word in clues else word for word in words)
    with suppress(Complaint):
        again = read_list(plain)
        if (again.words, again.clues) == (tuple(words), clues):
            return plain
    # The first word looks like a heading, say. A header and quotes leave no doubt.
    rows = [("word", "clue"), *((word, clues.get(word, "")) for word in words)]
    return write_csv(rows).decode("utf-8-sig").replace("\r\n", "\n")


def _table(source: bytes | str, with_clues: bool) -> Table:
    def read(*columns: Column) -> Table:
        return read_table(source, columns, LIMITS, prepare=_regular)

    if with_clues:
        table = read(_WORD, _CLUE)
        if table.separator == "":  # Even alone, "cat: pet" is not two words.
            return read(_WORD, replace(_CLUE, required=True))
        # Commas on one line, or on a few lines of many, part words and not clues.
        clued = sum(bool(row.cells.get("clue")) for row in table.rows)
        if table.separator not in (",", ";") or clued > max(1, len(table.rows) / 2):
            return table
    return read(replace(_WORD, everywhere=True))


def _regular(text: str) -> str:
    text = _one_number_a_line(_one_number_a_line(_title_apart(text), _NUMBER), _BARE_NUMBER)
    return _TIGHT_CLUE.sub(r"\1: ", _gaps_as_tabs(text))


def _title_apart(text: str) -> str:
    """Breaks "Week 3: 1. knee 2. knot" after its title. "bat: 1. a club 2. a flier" is a clue."""
    first, _, rest = text.lstrip().partition("\n")
    label, *items = _NUMBER.split(first)
    if not label or items[:4:2] != ["1", "2"]:
        return text
    short = all(len(item.split()) == 1 for item in items[1::2])
    if is_label(label.rstrip(": "), [_WORD]) or (short and not rest.strip()):
        return f"{label.rstrip(':-– ')}:\n{first[len(label) :]}\n{rest}"
    return text


def _gaps_as_tabs(text: str) -> str:
    """Reads columns that are lined up with spaces."""
    lines = [line for line in text.split("\n") if line.strip()]
    gaps = sum(bool(_GAP.search(re.split(r"[\t,;:|=]| [-–]", line)[0])) for line in lines)
    return _GAP.sub("\t", text) if gaps > max(1, len(lines) / 2) else text


def _one_number_a_line(text: str, mark: re.Pattern[str]) -> str:
    """Undoes "1. cat  6. dog", as a worksheet in columns is copied."""
    lines = [mark.split(line.strip()) for line in text.split("\n")]
    numbered = [parts for parts in lines if not parts[0] and parts[1:]]
    items = sorted(
        (int(number), item)
        for parts in numbered
        for number, item in zip(parts[1::2], parts[2::2], strict=True)
    )
    # Unless the numbers run on, those inside a line belong to clues.
    if len(items) == len(numbered) or any(b[0] != a[0] + 1 for a, b in pairwise(items)):
        return text
    others = [line for line in text.split("\n") if not mark.match(line.strip())]
    return "\n".join([*others, *(f"{number}. {item.strip(' ,;')}" for number, item in items)])


def _entry(row: Row) -> _Entry:
    entry = _Entry(row.cells["word"], row.cells.get("clue", ""))
    if entry.clue and not entry.word:
        raise Complaint(
            "Row %(row)s has the clue “%(clue)s” but no word. Add its word, or remove the row.",
            row=row.number,
            clue=entry.clue[:60],
        )
    if row.overflows:
        raise Complaint(
            "Row %(row)s, “%(word)s”, has more items than the header. Remove those that are spare.",
            row=row.number,
            word=entry.word[:60],
        )
    return entry


def _unlabelled(entries: list[_Entry], rows: list[Row], notes: list[Phrase]) -> Iterator[_Entry]:
    """Drops a section's label: in "Week 4: people, busy", what looks like a clue is the words."""
    for (word, clue), row in zip(entries, rows, strict=True):
        if is_section(word) and "," in clue:
            notes.append(left_out_note(row.number, word))
            yield _Entry(clue)
        else:
            yield _Entry(word, clue)


def _brackets_closed(entries: list[_Entry], glue: str) -> list[_Entry]:
    """Rejoins "knight (brave, on a horse)", which a list with commas splits."""
    joined: list[_Entry] = []
    opened = None
    for word, clue in entries:
        if _UNCLOSED.search(word) and _CLOSING.match(clue):
            word, clue = word + glue + clue, ""
        if opened is not None and not clue and _CLOSING.match(word):
            word = glue.join([*(entry.word for entry in joined[opened:]), word])
            del joined[opened:]
            opened = None
        if clue:
            opened = None
        elif _UNCLOSED.search(word):
            opened = len(joined)
        joined.append(_Entry(word, clue))
    return joined


def _less_blanks(entry: _Entry) -> list[_Entry]:
    """Drops the lines to write on, as in "knee ______". One inside a clue stays."""
    clue = entry.clue if _BLANK.sub("", entry.clue).strip() else ""
    return [_Entry(word.strip(), clue) for word in _BLANK.split(entry.word) if word.strip()]


def _less_grammar(entry: _Entry, notes: list[Phrase]) -> _Entry:
    """Drops a part of speech, which is no clue alone: "abandon (v.)", "sail - verb - to go"."""
    word, clue = entry
    if clue[:1].isalpha():
        clue = part_before(clue)[0]
    if not clue or word[-1] not in ")]":
        bare = _ASIDE.sub(lambda aside: "" if names_parts(aside[1]) else aside[0], word).strip()
        bare = part_after(bare)[0] if bare[-2:].islower() else bare
        if bare != word and grid_letters(bare):
            notes.append(_read_as(word, bare))
            word = bare
    return _Entry(word, clue)


def _less_brackets(entry: _Entry, with_clues: bool, notes: list[Phrase]) -> _Entry:
    """Makes what is in brackets a clue, or drops it if it comes first, as in "(to) run"."""
    word = " ".join(_ASIDE.sub(" ", entry.word).split())
    asides = ", ".join(filter(None, map(str.strip, _ASIDE.findall(entry.word))))
    if not asides or not grid_letters(word):
        return entry
    if with_clues and not _ASIDE.match(entry.word):
        return _Entry(word, f"({asides}) {entry.clue}" if entry.clue else asides)
    notes.append(_read_as(entry.word, word))
    return _Entry(word, entry.clue)


def _alternatives(entry: _Entry, notes: list[Phrase]) -> list[_Entry]:
    """Splits "busy/business" into two words, but not "24/7" or "km/h"."""
    word = _ENDING.sub("", entry.word)
    if word != entry.word:
        notes.append(_read_as(entry.word, word))
    parts = [part.strip() for part in re.split(r"[/|\\]", word) if part.strip()]
    if len(parts) < 2 or any(sum(map(str.isalpha, part)) < 2 for part in parts):
        return [_Entry(word, entry.clue)]
    if len(parts) == 2 and not entry.clue and len(parts[1].split()) > len(parts[0].split()) + 1:
        return [_Entry(*parts)]  # "harbor / a safe place"
    notes.append(Phrase("“%(text)s” was read as several words.", text=word[:60]))
    return [_Entry(part, entry.clue) for part in parts]


def _read_as(text: str, word: str) -> Phrase:
    return Phrase("“%(text)s” was read as “%(word)s”.", text=text[:60], word=word[:60])


def _parted(entries: list[_Entry], notes: list[Phrase]) -> Iterator[_Entry]:
    """Splits a line of several words in a list that has another separator."""
    for word, clue in entries:
        if not clue and len(items := _NEXT_WORD.split(word)) > 1:
            notes.append(Phrase("“%(text)s” was read as several words.", text=word[:60]))
            yield from (_Entry(item.strip()) for item in items if item.strip())
        else:
            yield _Entry(word, clue)


def _last_word(text: str, notes: list[Phrase]) -> str:
    """Takes "fox" from the last item of "cat, dog, and fox."."""
    found = _LAST_OF_SENTENCE.fullmatch(text)
    if not found or found[1] == text:
        return text
    notes.append(_read_as(text, found[1]))
    return found[1]


def _without_repeats(
    entries: Iterable[_Entry], notes: list[Phrase]
) -> tuple[tuple[str, ...], dict[str, str]]:
    firsts: dict[str, str] = {}
    clues: dict[str, list[str]] = {}
    repeats: dict[str, Phrase] = {}
    for word, clue in entries:
        letters = grid_letters(word) or word
        if letters in firsts:
            repeats[word] = _repeat(word, firsts[letters])
        own = clues.setdefault(firsts.setdefault(letters, word), [])
        if clue and clue not in own:
            own.append(clue)
    notes += repeats.values()
    notes += [
        Phrase("“%(word)s” has several clues, which were joined.", word=word)
        for word, own in clues.items()
        if len(own) > 1
    ]
    return tuple(firsts.values()), {word: " / ".join(own) for word, own in clues.items() if own}


def _repeat(word: str, first: str) -> Phrase:
    if word.lower() == first.lower():
        return Phrase("“%(word)s” is repeated in the list. It is used once.", word=word)
    return Phrase(
        "“%(word)s” was left out: in a grid it has the same letters as “%(first)s”.",
        word=word,
        first=first,
    )
