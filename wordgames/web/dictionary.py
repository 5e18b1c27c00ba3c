"""The dictionary as it is now, and words as a request names them."""

import re

from django.utils.translation import gettext

from wordgames.lexicon import editions
from wordgames.lexicon.cards import Dictionary
from wordgames.lexicon.models import LONGEST_WORD
from wordgames.web import family_mode
from wordgames.web.days import today

_WORD = re.compile(rf"[a-z]{{2,{LONGEST_WORD}}}")


def dictionary_now() -> Dictionary:
    lists = editions.vocabulary(editions.edition_on(today()))
    return Dictionary(lists, family_mode.hidden_now(), family_mode.is_on())


def is_spelling(text: str) -> bool:
    return bool(_WORD.fullmatch(text))


def spelling(text: str) -> str:
    """Returns a typed word in lower case, or raises a ValueError that names the fault."""
    if not is_spelling(word := text.strip().lower()):
        message = gettext("A word is 2 to %(most)s of the letters A to Z, with no spaces.")
        raise ValueError(message % {"most": LONGEST_WORD})
    return word
