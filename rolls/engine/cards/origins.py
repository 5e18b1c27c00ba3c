"""Cards for where a word comes from. They look at nothing but its origins."""

from functools import lru_cache

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits
from rolls.engine.card import translatable as _
from rolls.engine.word import Word
from wordgames.core.origins import IMITATIVE, LANGUAGES, language_of

family = Family(_("Origins"))

# Each language's card: its name, its rule and its examples. They are whole, to be translated.
_TEXTS = {
    "Latin": (_("From Latin"), _("It goes back to Latin."), "spirit dinner"),
    "French": (
        _("From French"),
        _("It goes back to French, Old French or Anglo-Norman."),
        "ballet dinner",
    ),
    "Old English": (
        _("From Old English"),
        _("It goes back to the language of the Anglo-Saxons."),
        "horse town",
    ),
    "Proto-Indo-European": (
        _("From Proto-Indo-European"),
        _("It goes back to the common ancestor of English, Latin and Sanskrit."),
        "mother finger",
    ),
    "Proto-Germanic": (
        _("From Proto-Germanic"),
        _("It goes back to the common ancestor of English, Norse and Gothic."),
        "hill finger",
    ),
    "Proto-West Germanic": (
        _("From Proto-West Germanic"),
        _("It goes back to the common ancestor of English, Dutch and German."),
        "week food",
    ),
    "Greek": (_("From Greek"), _("It goes back to Greek."), "atmosphere theory"),
    "German": (_("From German"), _("It goes back to German."), "kindergarten seminar"),
    "Norse": (_("From Norse"), _("It goes back to the language of the Vikings."), "window club"),
    "Dutch": (_("From Dutch"), _("It goes back to Dutch."), "cookie waffle"),
    "Italian": (_("From Italian"), _("It goes back to Italian."), "pizza graffiti"),
    "Spanish": (_("From Spanish"), _("It goes back to Spanish."), "guitar tomato"),
    "Frankish": (
        _("From Frankish"),
        _("It goes back to the language of the Franks."),
        "garden pocket",
    ),
    "Low German": (
        _("From Low German"),
        _("It goes back to Low German or Old Saxon."),
        "trade tackle",
    ),
    "Arabic": (_("From Arabic"), _("It goes back to Arabic."), "zero magazine"),
    "East Asia": (_("From East Asia"), _("It goes back to Chinese or Japanese."), "tycoon judo"),
    "Irish": (_("From Irish"), _("It goes back to Irish."), "leprechaun whiskey"),
    "Scots": (_("From Scots"), _("It goes back to Scots."), "kerfuffle gumption"),
    "Hebrew": (_("From Hebrew"), _("It goes back to Hebrew."), "hallelujah amen"),
    "Portuguese": (_("From Portuguese"), _("It goes back to Portuguese."), "marmalade flamingo"),
    "Hindi": (_("From Hindi"), _("It goes back to Hindi."), "shampoo jungle"),
    "Persian": (_("From Persian"), _("It goes back to Persian."), "checkmate jasmine"),
    "Sanskrit": (_("From Sanskrit"), _("It goes back to Sanskrit."), "yoga karma"),
    "Proto-Celtic": (
        _("From Proto-Celtic"),
        _("It goes back to the common ancestor of Irish, Welsh and Gaulish."),
        "car piece",
    ),
    "Proto-Italic": (
        _("From Proto-Italic"),
        _("It goes back to the ancestor of Latin."),
        "family question",
    ),
    "Yiddish": (_("From Yiddish"), _("It goes back to Yiddish."), "bagel klutz"),
    "Russian": (_("From Russian"), _("It goes back to Russian."), "mammoth sputnik"),
    "Scottish Gaelic": (
        _("From Scottish Gaelic"),
        _("It goes back to Scottish Gaelic."),
        "slogan bog",
    ),
    "Gaulish": (
        _("From Gaulish"),
        _("It goes back to the language of the Gauls."),
        "budget branch",
    ),
    "Ottoman Turkish": (
        _("From Ottoman Turkish"),
        _("It goes back to Turkish, Ottoman or modern."),
        "yogurt kiosk",
    ),
    "Swedish": (_("From Swedish"), _("It goes back to Swedish."), "tungsten ombudsman"),
    "Afrikaans": (_("From Afrikaans"), _("It goes back to Afrikaans."), "aardvark trek"),
}

_language_of = lru_cache(maxsize=512)(language_of)


def _add_card(language: str) -> None:
    @family.card(*_TEXTS[language])
    def from_language(word: Word) -> Hits:
        for origin in word.origins:
            if _language_of(origin) == language:
                return WHOLE if origin == language else [Hit(note=origin)]
        return MISS


for _language in LANGUAGES:
    _add_card(_language)


@family.card(
    _("Sound word"), _("It imitates a sound, says Webster’s dictionary of 1913."), "cuckoo crunch"
)
def sound_word(word: Word) -> Hits:
    return WHOLE if IMITATIVE in word.origins else MISS
