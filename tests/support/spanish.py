"""Finds English on a Spanish page: any word that no Spanish catalogue or theme has."""

import ast
import gettext
import re
from functools import cache
from pathlib import Path

import django
from bs4 import BeautifulSoup

from scripts.translations import catalogues

WORD = re.compile(r"[^\W\d_]{2,}")
NOT_WORDS = re.compile(r"%\(\w+\)\w|\{\w+\}|<[^>]*>|https?://\S+|\S+@\S+")
SPOKEN = ("aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder")
DESCRIBING = "meta[name=description], meta[property='og:title'], meta[property='og:description']"
NAMES = "Wordgames WordFren RWGdle UTC"


def key(context, text):
    return f"{context}\x04{text}" if context else text


@cache
def entries_of(catalogue):
    """{key: (the English forms, the Spanish forms)}"""
    found = {}
    for block in catalogue.read_text("utf-8").split("\n\n")[1:]:
        assert not re.search(r"^#,.*fuzzy", block, re.MULTILINE), block
        fields = {
            name: ast.literal_eval(f"({text})")
            for name, text in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)
        }
        found[key(fields.get("msgctxt"), fields["msgid"])] = tuple(
            [text for name, text in fields.items() if name.startswith(side)]
            for side in ("msgid", "msgstr")
        )
    return found


def words_in(text):
    return WORD.findall(NOT_WORDS.sub(" ", text).lower())


@cache
def spanish_words():
    texts = [NAMES]
    texts += [text for path in catalogues() for _, es in entries_of(path).values() for text in es]
    for app in ("conf", "contrib/humanize"):
        with (Path(django.__file__).parent / app / "locale/es/LC_MESSAGES/django.mo").open(
            "rb"
        ) as mo:
            texts += [text for name, text in gettext.GNUTranslations(mo)._catalog.items() if name]
    return frozenset(word for text in texts for word in words_in(text))


def english_in_text(text, names=()):
    """The words of `text` that are not known to be Spanish. `names` are a test's own."""
    strange = [word for word in words_in(text) if word not in spanish_words()]
    return strange and [word for word in strange if word not in words_in(" ".join(names))]


def english_in(html, names=()):
    """The texts of a page that hold English, outside `lang="en"` and `translate="no"`."""
    page = BeautifulSoup(html, "html.parser")
    names = [*names, *(tag.text for tag in page.select("h1[lang=en]"))]  # The title repeats it.
    for exempt in page.select("script, style, body [lang=en], head [lang=en], [translate=no]"):
        exempt.extract()
    texts = [*page.stripped_strings, *(tag["content"] for tag in page.select(DESCRIBING))]
    texts += [tag[name] for name in SPOKEN for tag in page.select(f"[{name}]")]
    for tag in page.select("[data-sentences]"):
        texts += [text for name, text in tag.attrs.items() if name.startswith("data-")]
    return [text for text in texts if english_in_text(text, names)]
