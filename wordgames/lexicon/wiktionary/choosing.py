"""Chooses which of a word's senses is the everyday one, and so what its card says."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.core.origins import IMITATIVE
from wordgames.lexicon.sensitive import is_mature
from wordgames.lexicon.wiktionary.senses import Sense

LONGEST_CHAIN = 3  # COLOURS is a form of COLOUR, which is one of COLOR.
SAME = 1000  # the likeness of two equal texts
_FILLER = {
    *("also", "being", "especially", "from", "have", "having", "into", "made", "make", "other"),
    *("person", "small", "large", "some", "someone", "something", "such", "that", "their"),
    *("thing", "typically", "used", "usually", "various", "which", "with"),
}


@dataclass(frozen=True)
class Known:
    """What the dump and the site have on one word."""

    senses: list[Sense]
    current: Sense | None = None
    settled: bool = False  # The current definition must stay.
    origins: str = ""
    origins_settled: bool = False

    @property
    def everyday(self) -> Sense | None:
        """The sense most like the current one, else Wiktionary's first that is in common use."""
        best = min(self.senses, key=self._rank, default=None)
        if best and self.settled and not _likeness(best, self.current):
            homographs = len({sense.etymology for sense in self.senses}) > 1
            return None if homographs else best
        return best

    @property
    def shown(self) -> Sense | None:
        """The sense for the card. Any beats none, but not every one displaces a real definition."""
        best, current = self.everyday, self.current
        worse = best and current and _is_worse(best, current)
        return current if self.settled or worse or not best else best

    def _rank(self, sense: Sense) -> tuple[bool, int, int]:
        same = self.current is not None and sense[:4] == self.current[:4]
        return not same, sense.rarity, -_likeness(sense, self.current)


class Choice(NamedTuple):
    """What to store for a word. Each part is empty where the dump has nothing to give."""

    sense: Sense | None
    gloss: str
    origins: str
    ipa: str
    further: tuple[Sense, ...] = ()


def choose(word: str, look_up: Callable[[str], Known]) -> Choice:
    known = look_up(word)
    everyday, shown = known.everyday, known.shown
    if not everyday or not shown:
        return Choice(None, "", "", "")
    gloss, origins = "", _own_origins(known)
    if shown.kind == "form":
        root = _through_lemma(shown, look_up)
        if not root:
            return Choice(None, "", "", everyday.ipa)
        gloss, origins = root[0], _keeping_imitative(root[1], known.origins)
    sense = shown if shown is everyday else None
    return Choice(sense, gloss, origins, everyday.ipa, _further(shown, known.senses))


def _further(chief: Sense, senses: list[Sense]) -> tuple[Sense, ...]:
    """Two more senses in common use, those of other parts of speech first."""
    others = [
        sense
        for sense in senses
        if sense.kind == chief.kind == "entry"
        and sense.text != chief.text
        and not (sense.rarity or is_mature(sense.text))
    ]
    return tuple(sorted(others, key=lambda sense: sense.pos == chief.pos)[:2])


def _is_worse(sense: Sense, current: Sense) -> bool:
    if current.kind == "parts":
        return False
    another_kind = (sense.kind, sense.pos) != (current.kind, current.pos)
    return sense.rarity > 1 or (another_kind and not _likeness(sense, current))


def _own_origins(known: Known) -> str:
    sense = known.everyday
    if known.origins_settled or not sense or not sense.origins:
        return known.origins
    if (
        sense is not known.shown
        and (sense.rarity > 1 or not known.settled)
        and not _likeness(sense, known.current)
    ):
        return known.origins  # It may well be a homograph.
    return _keeping_imitative(sense.origins, known.origins)


def _through_lemma(form: Sense, look_up: Callable[[str], Known]) -> tuple[str, str] | None:
    """The lemma's meaning, if not its usual one, and its origins. None if it has no meaning."""
    for step in range(LONGEST_CHAIN):
        lemma = look_up(form.lemma)
        usual = lemma.shown
        if not usual:
            return None
        fitting = [one for one in lemma.senses if one.kind == "entry" and one.pos == form.pos]
        if fitting and (usual.kind != "entry" or usual.pos != form.pos):
            # BORING is a form of the verb, whatever the card for BORE shows.
            family = lemma.everyday.etymology if lemma.everyday else None
            meant = min(fitting, key=lambda one: (one.rarity, one.etymology != family))
            related = usual.kind == "entry" and meant.etymology == family
            return meant.text, _own_origins(lemma) if related else meant.origins
        if usual.kind == "entry":
            return usual.text if step else "", _own_origins(lemma)
        if usual.kind != "form":
            return None
        form = usual
    return None


def _keeping_imitative(origins: str, before: str) -> str:
    if not origins:
        return before
    keep = IMITATIVE in before and IMITATIVE not in origins
    return f"{origins},{IMITATIVE}" if keep else origins


def _likeness(sense: Sense, current: Sense | None) -> int:
    if not current or sense.kind != current.kind:
        return 0
    if sense.kind == "form":
        return (sense.lemma == current.lemma) * (1 + (sense.pos == current.pos))
    if sense.text == current.text:
        return SAME + (sense.pos == current.pos)
    return len(_stems(sense.text) & _stems(current.text)) * (1 + (sense.pos == current.pos))


def _stems(text: str) -> set[str]:
    words = re.findall("[a-z]{4,}", text.lower())
    return {word.removesuffix("s")[:6] for word in words if word not in _FILLER}
