"""What a script can tell of a learner's entry: plain words, no circle, an example that fits."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from derive.definitions import forms
from derive.definitions.model import Sense
from wordgames.lexicon.sensitive import is_demeaning, is_mature

MOST_SENSES, LONGEST = 3, 120
_ENDING = re.compile(
    r"(?:e|y|s|es|d|ed|ing|r|er|or|est|ly|ily|al|ial|ally|ic|ical|ity|ness|iness|ment|ful|less"
    r"|ous|ious|ive|ion|tion|ation|ition|able|ible|ably|ance|ence|ant|ent|ce|cy|t|ist|ism|ize|ship"
    r"|ies|ied|ure|ary|ory|ate)s?"
)


@dataclass(frozen=True)
class Checker:
    plain: Set[str]  # the words that a meaning may use, with their forms
    improper: Set[str]
    irregulars: Mapping[str, list[tuple[str, str]]]

    def faults(self, word: str, senses: Sequence[Sense]) -> Iterator[str]:
        if len(senses) > MOST_SENSES:
            yield f"has more than {MOST_SENSES} senses"
        for sense in senses:
            yield from self._of_meaning(word, sense)
            yield from self._of_example(word, "".join(sense.examples))

    def _of_meaning(self, word: str, sense: Sense) -> Iterator[str]:
        used = re.findall(r"(?<![\w'’])[a-z]+(?!\w|['’]t)", sense.text)  # Names are let through.
        if len(sense.text) > LONGEST or sense.text.endswith("."):
            yield f"a meaning has at most {LONGEST} characters, and no full stop"
        if hard := [one for one in used if self.plain.isdisjoint(self._lemmas(one))]:
            yield f"not plain: {', '.join(hard)}"
        if kin := [one for one in used if word in self._lemmas(one) or _is_kin(word, one)]:
            yield f"circular: {', '.join(kin)}"
        if is_mature(sense.text) and not sense.mature:
            yield "a sexual or graphic sense needs its !"
        if is_demeaning(sense.text) or (
            word not in self.improper and not self.improper.isdisjoint(used)
        ):
            yield f"an unwanted word is in: {sense.text}"

    def _of_example(self, word: str, example: str) -> Iterator[str]:
        used = re.findall("[a-z]+", example.lower())
        others = [one for one in used if word not in self._lemmas(one)]
        rest = " ".join(others)
        if others == used:
            yield f"the example must use the word: {example}"
        if len(example) > LONGEST:
            yield f"an example has at most {LONGEST} characters"
        if is_mature(rest) or is_demeaning(rest) or not self.improper.isdisjoint(others):
            yield f"not harmless: {example}"

    def _lemmas(self, form: str) -> set[str]:
        twins = {form[:-2] + "est", form[:-3] + "er"}  # Any -er or -est may be a comparison.
        links = (*forms.regular(form, twins), *forms.irregular(form, self.irregulars))
        return {form, *(link.lemma for link in links)}


def _is_kin(word: str, other: str) -> bool:
    """Whether two words are one stem with different endings, as WORSHIP and WORSHIPPER are."""
    shared = max(size for size in range(len(word) + 1) if other.startswith(word[:size]))
    return any(
        all(_ends(one, cut) for one in (word, other))
        for cut in range(shared, shared - 3, -1)
        if cut >= 5 or cut == 4 == min(len(word), len(other))
    )


def _ends(word: str, cut: int) -> bool:
    rest = word[cut:]
    return not rest or any(map(_ENDING.fullmatch, (rest, rest.removeprefix(word[cut - 1]))))
