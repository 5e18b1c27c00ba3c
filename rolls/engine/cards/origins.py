"""Cards for where a word comes from. They look at nothing but its origins."""

from functools import lru_cache

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits
from rolls.engine.word import Word
from wordgames.core.origins import IMITATIVE, LANGUAGES, language_of

family = Family("Origins")

# How a card speaks of its language, where the name alone would say too little.
_SPOKEN_OF = {
    "French": "French, Old French or Anglo-Norman",
    "Old English": "the language of the Anglo-Saxons",
    "Proto-Indo-European": "the common ancestor of English, Latin and Sanskrit",
    "Proto-Germanic": "the common ancestor of English, Norse and Gothic",
    "Proto-West Germanic": "the common ancestor of English, Dutch and German",
    "Norse": "the language of the Vikings",
    "Frankish": "the language of the Franks",
    "Low German": "Low German or Old Saxon",
    "East Asia": "Chinese or Japanese",
    "Proto-Celtic": "the common ancestor of Irish, Welsh and Gaulish",
    "Proto-Italic": "the ancestor of Latin",
    "Gaulish": "the language of the Gauls",
    "Ottoman Turkish": "Turkish, Ottoman or modern",
}
_EXAMPLES = {
    "Latin": "spirit dinner",
    "French": "ballet dinner",
    "Old English": "horse town",
    "Proto-Indo-European": "mother finger",
    "Proto-Germanic": "hill finger",
    "Proto-West Germanic": "week food",
    "Greek": "atmosphere theory",
    "German": "kindergarten seminar",
    "Norse": "window club",
    "Dutch": "cookie waffle",
    "Italian": "pizza graffiti",
    "Spanish": "guitar tomato",
    "Frankish": "garden pocket",
    "Low German": "trade tackle",
    "Arabic": "zero magazine",
    "East Asia": "tycoon judo",
    "Irish": "leprechaun whiskey",
    "Scots": "kerfuffle gumption",
    "Hebrew": "hallelujah amen",
    "Portuguese": "marmalade flamingo",
    "Hindi": "shampoo jungle",
    "Persian": "checkmate jasmine",
    "Sanskrit": "yoga karma",
    "Proto-Celtic": "car piece",
    "Proto-Italic": "family question",
    "Yiddish": "bagel klutz",
    "Russian": "mammoth sputnik",
    "Scottish Gaelic": "slogan bog",
    "Gaulish": "budget branch",
    "Ottoman Turkish": "yogurt kiosk",
    "Swedish": "tungsten ombudsman",
    "Afrikaans": "aardvark trek",
}

_language_of = lru_cache(maxsize=512)(language_of)


def _add_card(language: str) -> None:
    rule = f"It goes back to {_SPOKEN_OF.get(language, language)}."

    @family.card(f"From {language}", rule, _EXAMPLES.get(language, ""))
    def from_language(word: Word) -> Hits:
        for origin in word.origins:
            if _language_of(origin) == language:
                return WHOLE if origin == language else [Hit(note=origin)]
        return MISS


for _language in LANGUAGES:
    _add_card(_language)


@family.card(
    "Sound word", "It imitates a sound, says Webster’s dictionary of 1913.", "cuckoo crunch"
)
def sound_word(word: Word) -> Hits:
    return WHOLE if IMITATIVE in word.origins else MISS
