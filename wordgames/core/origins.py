"""Where words come from: the languages that we name, and a compact table of them."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Self

IMITATIVE = "imitative"

OriginsByWord = Mapping[str, tuple[str, ...]]
NO_ORIGINS: OriginsByWord = MappingProxyType({})

# Each has an RWGdle card. Beside it are the other names that count as it.
LANGUAGES: dict[str, tuple[str, ...]] = {
    "Latin": (),
    "French": ("Anglo-Norman", "Anglo-French", "Old Northern French"),
    "Old English": ("Anglo-Saxon",),
    "Proto-Indo-European": (),
    "Proto-Germanic": (),
    "Proto-West Germanic": (),
    "Greek": (),
    "German": ("High German",),
    "Norse": (),
    "Dutch": (),
    "Italian": (),
    "Spanish": (),
    "Frankish": (),
    "Low German": ("Old Saxon", "German Low German"),
    "Arabic": (),
    "East Asia": ("Chinese", "Japanese", "Mandarin", "Cantonese", "Hokkien", "Min Nan"),
    "Irish": (),
    "Scots": (),
    "Hebrew": (),
    "Portuguese": (),
    "Hindi": (),
    "Persian": (),
    "Sanskrit": (),
    "Proto-Celtic": (),
    "Proto-Italic": (),
    "Yiddish": (),
    "Russian": (),
    "Scottish Gaelic": (),
    "Gaulish": (),
    "Ottoman Turkish": ("Turkish",),
    "Swedish": (),
    "Afrikaans": (),
}
_BY_NAME = {name: language for language, more in LANGUAGES.items() for name in (language, *more)}
_STAGES = {
    *("Ancient", "Biblical", "Byzantine", "Classical", "Early", "Ecclesiastical", "Koine", "Late"),
    *("Medieval", "Middle", "Modern", "New", "Old", "Renaissance", "Vulgar"),
}

# A word's card names these too, though they score nothing. Unwritten ancestors such as
# Proto-Hellenic are left out: they would lengthen a journey and tell a child nothing.
_CARDLESS = (
    *("Abenaki", "Akan", "Akkadian", "Algonquian", "Amharic", "Aramaic", "Arawak", "Armenian"),
    *("Aymara", "Basque", "Bengali", "Breton", "Burmese", "Carib", "Catalan", "Chinook Jargon"),
    *("Choctaw", "Coptic", "Cornish", "Cree", "Czech", "Danish", "Dharug", "Dhivehi", "Egyptian"),
    *("Etruscan", "Ewe", "Finnish", "Fon", "Frisian", "Gamilaraay", "Georgian", "Gothic"),
    *("Guarani", "Gujarati", "Guugu Yimidhirr", "Haitian Creole", "Hawaiian", "Hopi", "Hungarian"),
    *("Icelandic", "Igbo", "Inuit", "Jamaican Creole", "Javanese", "Kannada", "Khmer", "Khoekhoe"),
    *("Kimbundu", "Kongo", "Korean", "Lakota", "Lenape", "Lombardic", "Malagasy", "Malay"),
    *("Malayalam", "Maori", "Marathi", "Massachusett", "Maya", "Mi'kmaq", "Mongolian", "Nahuatl"),
    *("Narragansett", "Nenets", "Nepali", "Norwegian", "Nyungar", "Occitan", "Ojibwe", "Pali"),
    *("Phoenician", "Polish", "Powhatan", "Prakrit", "Punjabi", "Quechua", "Romani", "Romanian"),
    *("Sami", "Samoan", "Serbo-Croatian", "Shelta", "Sinhalese", "Slavic", "Sumerian", "Swahili"),
    *("Tagalog", "Tahitian", "Taino", "Tamil", "Telugu", "Thai", "Tibetan", "Tongan", "Tswana"),
    *("Tupi", "Turkic", "Ukrainian", "Urdu", "Vietnamese", "Welsh", "Wiradjuri", "Wolof", "Xhosa"),
    *("Yoruba", "Yupik", "Zulu"),
)
# Dialects and other names, under the name that a word's card gives them.
_VARIETIES = {
    "Abenaki": ("Western Abenaki", "Eastern Abenaki", "Penobscot"),
    "Akan": ("Twi",),
    "Algonquian": ("Proto-Algonquian", "Algonquin"),
    "Arabic": ("Andalusian Arabic", "Egyptian Arabic", "Moroccan Arabic"),
    "Aramaic": ("Syriac",),
    "Carib": ("Galibi Carib", "Kari'na"),
    "Chinese": ("Mandarin", "Cantonese", "Hokkien", "Min Nan"),
    "Dutch": ("Flemish", "West Flemish"),
    "Egyptian": ("Demotic",),
    "French": ("Norman", "Canadian French", "Cajun French", "Louisiana French"),
    "Frisian": ("West Frisian",),
    "German": ("Pennsylvania German", "Alemannic German"),
    "Guarani": ("Guaraní", "Paraguayan Guaraní"),
    "Hindi": ("Hindustani",),
    "Inuit": ("Inuktitut", "Greenlandic", "Inupiaq"),
    "Italian": ("Venetian", "Neapolitan", "Sicilian", "Ligurian", "Lombard"),
    "Khoekhoe": ("Nama",),
    "Lakota": ("Dakota",),
    "Lenape": ("Unami", "Munsee"),
    "Low German": ("Dutch Low Saxon",),
    "Malay": ("Indonesian",),
    "Maori": ("Māori",),
    "Maya": ("Yucatec Maya",),
    "Norwegian": ("Norwegian Bokmål", "Norwegian Nynorsk"),
    "Nyungar": ("Nyunga", "Noongar"),
    "Occitan": ("Provençal",),
    "Portuguese": ("Brazilian Portuguese",),
    "Prakrit": ("Sauraseni Prakrit",),
    "Romani": ("Angloromani",),
    "Sami": ("Northern Sami", "Kildin Sami"),
    "Slavic": ("Proto-Slavic", "Church Slavonic", "East Slavic"),
    "Spanish": ("Mexican Spanish", "American Spanish"),
    "Taino": ("Taíno",),
    "Tupi": ("Tupinambá",),
    "Turkic": ("Proto-Turkic",),
    "Wiradjuri": ("Wiradhuri",),
}
_KNOWN_BY_NAME = {
    **{name: language for name, language in _BY_NAME.items() if language != "East Asia"},
    **{name: name for name in ("Chinese", "Japanese", *_CARDLESS)},
    **{name: language for language, names in _VARIETIES.items() for name in names},
}
KNOWN_LANGUAGES = frozenset(_KNOWN_BY_NAME.values())


def language_of(name: str) -> str | None:
    """The language that a name counts as: Late Latin is Latin, and Middle English is none."""
    return _without_stages(name, _BY_NAME)


def known_language(name: str) -> str | None:
    """The one of KNOWN_LANGUAGES that a name stands for, whether or not it has an RWGdle card."""
    return _without_stages(name, _KNOWN_BY_NAME)


def _without_stages(name: str, languages: Mapping[str, str]) -> str | None:
    while name not in languages:
        stage, _, name = name.partition(" ")
        if stage not in _STAGES:
            return None
    return languages[name]


def by_word(rows: Iterable[Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """Each word's origins, from rows of a word and its origins with commas between."""
    split = cache(_split)
    return {word: origins for word, listed in rows if (origins := split(listed))}


def _split(listed: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in listed.split(",") if name.strip())


class Origins:
    """Each word's origins as one run of bytes. A dict of them would cost a worker 10 MB."""

    def __init__(self, lines: bytes = b"\n") -> None:
        self._lines = lines

    @classmethod
    def build(cls, origins: Mapping[str, Sequence[str]]) -> Self:
        lines = (
            f"{word}\t{','.join(origins[word])}\n" for word in sorted(origins) if origins[word]
        )
        return cls(("\n" + "".join(lines)).encode())

    def to_bytes(self) -> bytes:
        return zlib.compress(self._lines)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(zlib.decompress(data))

    def of(self, word: str) -> tuple[str, ...]:
        key = f"\n{word}\t".encode()
        start = self._lines.find(key)
        if start < 0:
            return ()
        start += len(key)
        return tuple(self._lines[start : self._lines.index(b"\n", start)].decode().split(","))

    def items(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for line in self._lines.decode().split("\n")[1:-1]:
            word, origins = line.split("\t")
            yield word, tuple(origins.split(","))
