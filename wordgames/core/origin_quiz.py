"""Sets questions on where words came from: which language is right, and which are safely wrong."""

from collections.abc import Mapping, Sequence

from wordgames.core.chance import Chance
from wordgames.core.origins import IMITATIVE
from wordgames.core.quiz import CHOICES, QUESTIONS, Question

# A journey may skip a language or stop early, so no wrong choice is a neighbour of one on it.
_NEIGHBOURS = (
    ("Latin", "French", "Italian", "Spanish", "Portuguese"),
    ("Latin", "Greek"),
    ("Old English", "Norse", "Dutch", "German", "Low German", "Frankish", "Scots", "Swedish"),
    ("Dutch", "Afrikaans"),
    ("German", "Yiddish", "Hebrew"),
    ("Arabic", "Persian", "Ottoman Turkish", "Hebrew"),
    ("Hindi", "Sanskrit", "Persian", "Urdu", "Tamil"),
    ("Chinese", "Japanese"),
    ("Irish", "Scottish Gaelic", "Scots", "Welsh", "Gaulish"),
)
LANGUAGES = (
    *("Latin", "French", "Greek", "Old English", "Norse", "Dutch", "German", "Italian", "Spanish"),
    *("Arabic", "Persian", "Sanskrit", "Hindi", "Japanese", "Chinese", "Hebrew", "Nahuatl"),
)
_COMMONEST = 9  # Two wrong choices are from these, or a rare language would never be right.


def source_of(origins: Sequence[str]) -> str | None:
    """The oldest written language of a word's journey, which is listed latest first."""
    written = [name for name in origins if name != IMITATIVE and not name.startswith("Proto-")]
    return written[-1] if written else None


def set_origin_quiz(
    asked: Sequence[str], origins: Mapping[str, Sequence[str]], chance: Chance
) -> list[Question]:
    """Questions on the first words that have a source, no two with the same one. At most five."""
    questions: dict[str, Question] = {}
    for word in asked:
        source = source_of(origins[word])
        if source and source not in questions and len(questions) < QUESTIONS:
            questions[source] = Question(word, _choices(source, origins[word], chance))
    return list(questions.values())


def _choices(source: str, journey: Sequence[str], chance: Chance) -> list[str]:
    near = set(journey).union(*(group for group in _NEIGHBOURS if set(group) & set(journey)))
    wrong = [name for name in chance.shuffled(LANGUAGES) if name not in near]
    likely = [name for name in wrong if name in LANGUAGES[:_COMMONEST]][:2]
    return chance.shuffled(list(dict.fromkeys([source, *likely, *wrong]))[:CHOICES])
