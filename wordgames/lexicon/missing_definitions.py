"""Finds the words that a game would plant or list with no real definition."""

from collections.abc import Iterable

from wordgames.core.batches import batches
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.models import ChangeSet, Definition, Theme, Word, World

NAMED = 20  # words in a warning


def undefined(words: Iterable[str]) -> list[str]:
    """The words with no meaning of their own or through their lemma. A list of parts isn't one."""
    missing = set(words)
    for batch in batches(sorted(missing)):
        real = Definition.objects.exclude(kind=Definition.Kind.PARTS)
        rows = list(real.filter(word__in=batch).values_list("word", "kind", "lemma", "gloss"))
        lemmas = real.filter(word__in={lemma for _, _, lemma, _ in rows})
        known = set(lemmas.values_list("word", flat=True))
        missing.difference_update(
            word
            for word, kind, lemma, gloss in rows
            if kind == Definition.Kind.ENTRY or gloss or lemma in known
        )
    return sorted(missing)


def warnings_for(words: Iterable[str]) -> list[str]:
    """A sentence that names the undefined among these planted words, if there are any."""
    if not (missing := undefined(words)):
        return []
    more = f" and {len(missing) - NAMED:,} more" if len(missing) > NAMED else ""
    return [
        f"Players will meet these with no real definition: {', '.join(missing[:NAMED])}{more}. "
        "Check the spelling, or write one."
    ]


def in_themes_and_worlds() -> set[str]:
    return {
        word
        for model in (Theme, World)
        for words in model.objects.values_list("words", flat=True)
        for word in words.split()
    }


def warnings_after(entry: ChangeSet) -> list[str]:
    """Warnings for the undefined planted words whose row or definition the entry changed."""
    changes = entry.changes.values_list("label", flat=True)
    words, meanings = set(changes.filter(table="word")), set(changes.filter(table="definition"))
    if not (words or meanings):
        return []
    common = Word.objects.filter(tier=Tier.COMMON, accepted=True).values_list("text", flat=True)
    return warnings_for((words | meanings).intersection(common) | meanings & in_themes_and_worlds())
