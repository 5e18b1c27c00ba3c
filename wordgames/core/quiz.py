"""Sets a multiple-choice quiz on meanings: which words are asked, and among which others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgames.core.chance import Chance
from wordgames.core.giveaways import gives_away, words_in

QUESTIONS = 5
CHOICES = 4


class Sense(NamedTuple):
    pos: str
    meaning: str
    kin: frozenset[str]  # its lemma and its synonyms


class Question(NamedTuple):
    word: str
    choices: list[str]  # the words whose meanings are offered, this one among them


def set_quiz(
    asked: Sequence[str],
    decoys: Sequence[str],
    senses: Mapping[str, Sense],
    chance: Chance,
    spare: Sequence[str] = (),
) -> list[Question]:
    """Questions on the first words that allow a fair one, then on `spare` ones. At most five."""
    questions: list[Question] = []
    used: list[str] = []
    for word in [*asked, *spare]:
        if len(questions) == QUESTIONS:
            break
        if gives_away(senses[word].meaning, word) or word in used:
            continue
        if any(_alike(word, earlier.word, senses) for earlier in questions):
            continue
        choices = [word]
        # A decoy of another part of speech is too easy to rule out, so those come last.
        for decoy in sorted(decoys, key=lambda decoy: senses[decoy].pos != senses[word].pos):
            fresh = len(choices) < CHOICES and decoy not in used and decoy not in asked
            if fresh and not any(_alike(decoy, choice, senses) for choice in choices):
                choices.append(decoy)
        if len(choices) == CHOICES:
            used += choices
            questions.append(Question(word, chance.shuffled(choices)))
    return questions


def _alike(one: str, other: str, senses: Mapping[str, Sense]) -> bool:
    first, second = senses[one], senses[other]
    if one in words_in(second.meaning) or other in words_in(first.meaning):
        return True
    return first.meaning == second.meaning or bool(({one} | first.kin) & ({other} | second.kin))
