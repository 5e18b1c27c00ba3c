"""A word's part of speech and origin, in the page's language: `{% load word_cards %}`."""

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext, pgettext_lazy

from wordgames.lexicon.cards import Card

register = template.Library()

ARROW = " → "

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
    "English": pgettext_lazy("on a word’s card", "English"),
    "Chinese": pgettext_lazy("on a word’s card", "Chinese"),
    "Japanese": pgettext_lazy("on a word’s card", "Japanese"),
    "Abenaki": pgettext_lazy("on a word’s card", "Abenaki"),
    "Akan": pgettext_lazy("on a word’s card", "Akan"),
    "Akkadian": pgettext_lazy("on a word’s card", "Akkadian"),
    "Algonquian": pgettext_lazy("on a word’s card", "Algonquian"),
    "Amharic": pgettext_lazy("on a word’s card", "Amharic"),
    "Aramaic": pgettext_lazy("on a word’s card", "Aramaic"),
    "Arawak": pgettext_lazy("on a word’s card", "Arawak"),
    "Armenian": pgettext_lazy("on a word’s card", "Armenian"),
    "Aymara": pgettext_lazy("on a word’s card", "Aymara"),
    "Basque": pgettext_lazy("on a word’s card", "Basque"),
    "Bengali": pgettext_lazy("on a word’s card", "Bengali"),
    "Breton": pgettext_lazy("on a word’s card", "Breton"),
    "Burmese": pgettext_lazy("on a word’s card", "Burmese"),
    "Carib": pgettext_lazy("on a word’s card", "Carib"),
    "Catalan": pgettext_lazy("on a word’s card", "Catalan"),
    "Chinook Jargon": pgettext_lazy("on a word’s card", "Chinook Jargon"),
    "Choctaw": pgettext_lazy("on a word’s card", "Choctaw"),
    "Coptic": pgettext_lazy("on a word’s card", "Coptic"),
    "Cornish": pgettext_lazy("on a word’s card", "Cornish"),
    "Cree": pgettext_lazy("on a word’s card", "Cree"),
    "Czech": pgettext_lazy("on a word’s card", "Czech"),
    "Danish": pgettext_lazy("on a word’s card", "Danish"),
    "Dharug": pgettext_lazy("on a word’s card", "Dharug"),
    "Dhivehi": pgettext_lazy("on a word’s card", "Dhivehi"),
    "Egyptian": pgettext_lazy("on a word’s card", "Egyptian"),
    "Etruscan": pgettext_lazy("on a word’s card", "Etruscan"),
    "Ewe": pgettext_lazy("on a word’s card", "Ewe"),
    "Finnish": pgettext_lazy("on a word’s card", "Finnish"),
    "Fon": pgettext_lazy("on a word’s card", "Fon"),
    "Frisian": pgettext_lazy("on a word’s card", "Frisian"),
    "Gamilaraay": pgettext_lazy("on a word’s card", "Gamilaraay"),
    "Georgian": pgettext_lazy("on a word’s card", "Georgian"),
    "Gothic": pgettext_lazy("on a word’s card", "Gothic"),
    "Guarani": pgettext_lazy("on a word’s card", "Guarani"),
    "Gujarati": pgettext_lazy("on a word’s card", "Gujarati"),
    "Guugu Yimidhirr": pgettext_lazy("on a word’s card", "Guugu Yimidhirr"),
    "Haitian Creole": pgettext_lazy("on a word’s card", "Haitian Creole"),
    "Hawaiian": pgettext_lazy("on a word’s card", "Hawaiian"),
    "Hopi": pgettext_lazy("on a word’s card", "Hopi"),
    "Hungarian": pgettext_lazy("on a word’s card", "Hungarian"),
    "Icelandic": pgettext_lazy("on a word’s card", "Icelandic"),
    "Igbo": pgettext_lazy("on a word’s card", "Igbo"),
    "Inuit": pgettext_lazy("on a word’s card", "Inuit"),
    "Jamaican Creole": pgettext_lazy("on a word’s card", "Jamaican Creole"),
    "Javanese": pgettext_lazy("on a word’s card", "Javanese"),
    "Kannada": pgettext_lazy("on a word’s card", "Kannada"),
    "Khmer": pgettext_lazy("on a word’s card", "Khmer"),
    "Khoekhoe": pgettext_lazy("on a word’s card", "Khoekhoe"),
    "Kimbundu": pgettext_lazy("on a word’s card", "Kimbundu"),
    "Kongo": pgettext_lazy("on a word’s card", "Kongo"),
    "Korean": pgettext_lazy("on a word’s card", "Korean"),
    "Lakota": pgettext_lazy("on a word’s card", "Lakota"),
    "Lenape": pgettext_lazy("on a word’s card", "Lenape"),
    "Lombardic": pgettext_lazy("on a word’s card", "Lombardic"),
    "Malagasy": pgettext_lazy("on a word’s card", "Malagasy"),
    "Malay": pgettext_lazy("on a word’s card", "Malay"),
    "Malayalam": pgettext_lazy("on a word’s card", "Malayalam"),
    "Maori": pgettext_lazy("on a word’s card", "Maori"),
    "Marathi": pgettext_lazy("on a word’s card", "Marathi"),
    "Massachusett": pgettext_lazy("on a word’s card", "Massachusett"),
    "Maya": pgettext_lazy("on a word’s card", "Maya"),
    "Mi'kmaq": pgettext_lazy("on a word’s card", "Mi'kmaq"),
    "Mongolian": pgettext_lazy("on a word’s card", "Mongolian"),
    "Nahuatl": pgettext_lazy("on a word’s card", "Nahuatl"),
    "Narragansett": pgettext_lazy("on a word’s card", "Narragansett"),
    "Nenets": pgettext_lazy("on a word’s card", "Nenets"),
    "Nepali": pgettext_lazy("on a word’s card", "Nepali"),
    "Norwegian": pgettext_lazy("on a word’s card", "Norwegian"),
    "Nyungar": pgettext_lazy("on a word’s card", "Nyungar"),
    "Occitan": pgettext_lazy("on a word’s card", "Occitan"),
    "Ojibwe": pgettext_lazy("on a word’s card", "Ojibwe"),
    "Pali": pgettext_lazy("on a word’s card", "Pali"),
    "Phoenician": pgettext_lazy("on a word’s card", "Phoenician"),
    "Polish": pgettext_lazy("on a word’s card", "Polish"),
    "Powhatan": pgettext_lazy("on a word’s card", "Powhatan"),
    "Prakrit": pgettext_lazy("on a word’s card", "Prakrit"),
    "Punjabi": pgettext_lazy("on a word’s card", "Punjabi"),
    "Quechua": pgettext_lazy("on a word’s card", "Quechua"),
    "Romani": pgettext_lazy("on a word’s card", "Romani"),
    "Romanian": pgettext_lazy("on a word’s card", "Romanian"),
    "Sami": pgettext_lazy("on a word’s card", "Sami"),
    "Samoan": pgettext_lazy("on a word’s card", "Samoan"),
    "Serbo-Croatian": pgettext_lazy("on a word’s card", "Serbo-Croatian"),
    "Shelta": pgettext_lazy("on a word’s card", "Shelta"),
    "Sinhalese": pgettext_lazy("on a word’s card", "Sinhalese"),
    "Slavic": pgettext_lazy("on a word’s card", "Slavic"),
    "Sumerian": pgettext_lazy("on a word’s card", "Sumerian"),
    "Swahili": pgettext_lazy("on a word’s card", "Swahili"),
    "Tagalog": pgettext_lazy("on a word’s card", "Tagalog"),
    "Tahitian": pgettext_lazy("on a word’s card", "Tahitian"),
    "Taino": pgettext_lazy("on a word’s card", "Taino"),
    "Tamil": pgettext_lazy("on a word’s card", "Tamil"),
    "Telugu": pgettext_lazy("on a word’s card", "Telugu"),
    "Thai": pgettext_lazy("on a word’s card", "Thai"),
    "Tibetan": pgettext_lazy("on a word’s card", "Tibetan"),
    "Tongan": pgettext_lazy("on a word’s card", "Tongan"),
    "Tswana": pgettext_lazy("on a word’s card", "Tswana"),
    "Tupi": pgettext_lazy("on a word’s card", "Tupi"),
    "Turkic": pgettext_lazy("on a word’s card", "Turkic"),
    "Ukrainian": pgettext_lazy("on a word’s card", "Ukrainian"),
    "Urdu": pgettext_lazy("on a word’s card", "Urdu"),
    "Vietnamese": pgettext_lazy("on a word’s card", "Vietnamese"),
    "Welsh": pgettext_lazy("on a word’s card", "Welsh"),
    "Wiradjuri": pgettext_lazy("on a word’s card", "Wiradjuri"),
    "Wolof": pgettext_lazy("on a word’s card", "Wolof"),
    "Xhosa": pgettext_lazy("on a word’s card", "Xhosa"),
    "Yoruba": pgettext_lazy("on a word’s card", "Yoruba"),
    "Yupik": pgettext_lazy("on a word’s card", "Yupik"),
    "Zulu": pgettext_lazy("on a word’s card", "Zulu"),
}


@register.filter
def term(name: str) -> str:
    return str(TERMS.get(name, name))


@register.filter
def origin(card: Card) -> SafeString:
    """The word's journey into English, oldest first, and whether it imitates a sound.

    A screen reader would skip an arrow or say "right arrow", so it gets a word in its place.
    """
    arrow = format_html(
        '<span aria-hidden="true">{}</span><span class="visually-hidden">, {}</span> ',
        ARROW.rstrip(),
        pgettext("between the languages that a word came through", "then"),
    )
    return mark_safe(escape(plain_origin(card)).replace(ARROW, arrow))


@register.filter
def plain_origin(card: Card) -> str:
    """The same as bare text, for a place without our styles, such as a feed."""
    journey = [*reversed(card.languages), "English"] if card.languages else []
    parts = [ARROW.join(map(term, journey)), card.imitative and gettext("it imitates a sound")]
    return "; ".join(part for part in parts if part)
