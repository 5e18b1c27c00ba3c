"""The rules' sentences, in the page's language."""

from django.utils.translation import gettext

from wordgames.core.phrases import Phrase


def translated(phrase: Phrase) -> str:
    return phrase.filled(gettext(phrase.template))
