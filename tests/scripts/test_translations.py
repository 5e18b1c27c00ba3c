"""The Spanish catalogue against the source, with no gettext program."""

import ast
import gettext
import re

import pytest
from django.utils.translation.template import templatize

from scripts.translations import CATALOGUE, phrase_classes, sources

RUN = "Run scripts/translations.py, and translate what it adds."
PLACE = re.compile(r"%\(\w+\)\w|%.|\{\w+\}|</?\w+>")
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
CALL = re.compile(rf"\b(?:n?p?gettext|_)\({STRING}(?:, {STRING})*")


def key(context, text):
    return f"{context}\x04{text}" if context else text


def marked_in(tree, phrases=()):
    for node in ast.walk(tree):
        if not isinstance(node, ast.Call):
            continue
        name = ast.unparse(node.func).rpartition(".")[2]
        texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
        if re.fullmatch(r"n?pgettext(_lazy)?", name) and texts[1]:
            yield key(*texts[:2])
        elif name in phrases or re.fullmatch(r"_|n?gettext(_lazy|_noop)?", name):
            yield from filter(None, texts[:1])


@pytest.fixture(scope="module")
def marked():
    phrases, found = phrase_classes(), set()
    for path in sources(".py"):
        found.update(marked_in(ast.parse(path.read_bytes()), phrases))
    for path in sources(".html"):
        for call in CALL.findall(templatize(path.read_text("utf-8"))):
            found.update(marked_in(ast.parse(call + ")")))
    return found


@pytest.fixture(scope="module")
def entries():
    """{key: (the English forms, the Spanish forms)}"""
    found = {}
    for block in CATALOGUE.read_text("utf-8").split("\n\n")[1:]:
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


def test_every_kind_of_complaint_is_extracted():
    assert {"Complaint", "CannotMake", "CannotPrint", "BadGrid", "NotALine"} <= phrase_classes()


def test_every_marked_string_is_translated_and_no_other(marked, entries):
    assert marked == {name for name, (_, spanish) in entries.items() if all(spanish)}, RUN


def test_a_translation_keeps_its_placeholders_and_can_stand_in_an_attribute(entries):
    for english, spanish in entries.values():
        for source, translation in zip(english, spanish, strict=True):
            assert set(PLACE.findall(translation)) == set(PLACE.findall(source)), source
            assert '"' not in translation


def test_the_compiled_catalogue_is_up_to_date(entries):
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]
    written = {
        (name, form) if len(spanish) > 1 else name: text
        for name, (_, spanish) in entries.items()
        for form, text in enumerate(spanish)
    }
    assert compiled == written, RUN


def test_the_tiled_word_fits_its_eight_tiles(entries):
    _, (tiles,) = entries[key("spelled in tiles, eight letters at most", "solved")]
    assert 0 < len(tiles) <= 8
