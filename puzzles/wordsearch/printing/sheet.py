"""The input to printing: a `Sheet` for each puzzle, and the `Options` of the whole PDF."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from puzzles.wordsearch.engine.puzzle import Puzzle
from wordgames.core.imprint import Imprint


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def points(self) -> tuple[float, float]:
        return (595.28, 841.89) if self is Paper.A4 else (612, 792)


@dataclass(frozen=True)
class Sheet:
    title: str
    puzzle: Puzzle  # a word with no cells is listed, but has no answer
    clues: Mapping[str, str] = field(default_factory=dict)  # listed in place of their words
    message: str = ""
    number: int | None = None  # in a class set


@dataclass(frozen=True)
class Online:
    """How to get from the paper to the same puzzle on the site."""

    link: str  # for the QR code
    code: str
    typed_at: str  # the address of the page that takes the code


@dataclass(frozen=True)
class Options:
    paper: Paper = Paper.A4
    large: bool = False
    key: bool = True
    name_line: bool = True
    lower_case: bool = False
    write_in: bool = False  # a line after each item, to write its word on
    word_list: bool = True
    online: Online | None = None
    imprint: Imprint = field(default_factory=Imprint)  # at the foot of each page
