"""A word's part of speech and origin, in the page's language: `{% load word_cards %}`."""

from django import template
from django.utils.translation import gettext, pgettext_lazy

from wordgames.lexicon.cards import Card

register = template.Library()

# The terms of the shipped dictionary. An admin's own are shown as they were typed.
TERMS = {
    "noun": pgettext_lazy("on a word’s card", "noun"),
    "verb": pgettext_lazy("on a word’s card", "verb"),
    "adjective": pgettext_lazy("on a word’s card", "adjective"),
    "adverb": pgettext_lazy("on a word’s card", "adverb"),
    "interjection": pgettext_lazy("on a word’s card", "interjection"),
    "preposition": pgettext_lazy("on a word’s card", "preposition"),
    "pronoun": pgettext_lazy("on a word’s card", "pronoun"),
    "conjunction": pgettext_lazy("on a word’s card", "conjunction"),
    "determiner": pgettext_lazy("on a word’s card", "determiner"),
    "modal verb": pgettext_lazy("on a word’s card", "modal verb"),
    "numeral": pgettext_lazy("on a word’s card", "numeral"),
    "Latin": pgettext_lazy("on a word’s card", "Latin"),
    "French": pgettext_lazy("on a word’s card", "French"),
    "Old English": pgettext_lazy("on a word’s card", "Old English"),
    "Proto-Indo-European": pgettext_lazy("on a word’s card", "Proto-Indo-European"),
    "Proto-Germanic": pgettext_lazy("on a word’s card", "Proto-Germanic"),
    "Proto-West Germanic": pgettext_lazy("on a word’s card", "Proto-West Germanic"),
    "Greek": pgettext_lazy("on a word’s card", "Greek"),
    "German": pgettext_lazy("on a word’s card", "German"),
    "Norse": pgettext_lazy("on a word’s card", "Norse"),
    "Dutch": pgettext_lazy("on a word’s card", "Dutch"),
    "Italian": pgettext_lazy("on a word’s card", "Italian"),
    "Spanish": pgettext_lazy("on a word’s card", "Spanish"),
    "Frankish": pgettext_lazy("on a word’s card", "Frankish"),
    "Low German": pgettext_lazy("on a word’s card", "Low German"),
    "Arabic": pgettext_lazy("on a word’s card", "Arabic"),
    "East Asia": pgettext_lazy("on a word’s card", "East Asia"),
    "Irish": pgettext_lazy("on a word’s card", "Irish"),
    "Scots": pgettext_lazy("on a word’s card", "Scots"),
    "Hebrew": pgettext_lazy("on a word’s card", "Hebrew"),
    "Portuguese": pgettext_lazy("on a word’s card", "Portuguese"),
    "Hindi": pgettext_lazy("on a word’s card", "Hindi"),
    "Persian": pgettext_lazy("on a word’s card", "Persian"),
    "Sanskrit": pgettext_lazy("on a word’s card", "Sanskrit"),
    "Proto-Celtic": pgettext_lazy("on a word’s card", "Proto-Celtic"),
    "Proto-Italic": pgettext_lazy("on a word’s card", "Proto-Italic"),
    "Yiddish": pgettext_lazy("on a word’s card", "Yiddish"),
    "Russian": pgettext_lazy("on a word’s card", "Russian"),
    "Scottish Gaelic": pgettext_lazy("on a word’s card", "Scottish Gaelic"),
    "Gaulish": pgettext_lazy("on a word’s card", "Gaulish"),
    "Ottoman Turkish": pgettext_lazy("on a word’s card", "Ottoman Turkish"),
    "Swedish": pgettext_lazy("on a word’s card", "Swedish"),
    "Afrikaans": pgettext_lazy("on a word’s card", "Afrikaans"),
}


@register.filter
def term(name: str) -> str:
    return str(TERMS.get(name, name))


@register.filter
def origin(card: Card) -> str:
    """Lists the word's languages, and says if it imitates a sound."""
    parts = [
        ", ".join(map(term, card.languages)),
        card.imitative and gettext("it imitates a sound"),
    ]
    return "; ".join(part for part in parts if part)
