"""Translates an engine's `Phrase` into the page's language."""

from django.utils.translation import get_language, gettext

from wordgames.core.phrases import Grouped, Phrase


def translated(phrase: Phrase) -> str:
    """Returns the phrase in the page's language. Phrases among its values are translated too."""
    values = {name: _shown(value) for name, value in phrase.values.items()}
    return str(Phrase(gettext(phrase.template), **values))


def grouped(number: int) -> str:
    """Returns the number with its thousands marked as the page's language does."""
    return f"{number:,}".replace(",", "\N{NO-BREAK SPACE}" if get_language() == "es" else ",")


def _shown(value: object) -> object:
    if isinstance(value, Grouped):
        return grouped(value)
    return translated(value) if isinstance(value, Phrase) else value
