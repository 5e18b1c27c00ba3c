"""Translates an engine's `Phrase` into the page's language."""

from django.utils.translation import gettext

from wordgames.core.phrases import Phrase


def translated(phrase: Phrase) -> str:
    """Returns the phrase in the page's language. Phrases among its values are translated too."""
    values = {
        name: translated(value) if isinstance(value, Phrase) else value
        for name, value in phrase.values.items()
    }
    return str(Phrase(gettext(phrase.template), **values))
