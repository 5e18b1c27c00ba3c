"""The Spanish catalogues against the source, with no gettext program."""

import ast
import gettext
import re
from collections import defaultdict

import pytest
from django.utils.translation.template import templatize

from scripts.translations import ROOT, catalogue_of, catalogues, phrase_classes, sources
from tests.support.spanish import entries_of, key

RUN = "Run scripts/translations.py, and translate what it adds."
PLACE = re.compile(r"%\(\w+\)\w|%.|\{\w+\}|</?\w+")
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
CALL = re.compile(rf"\b(?:n?p?gettext|_)\({STRING}(?:, {STRING})*")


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


@pytest.fixture(params=catalogues(), ids=lambda path: str(path.parents[3].relative_to(ROOT)))
def catalogue(request):
    return request.param


@pytest.fixture
def marked(catalogue):
    def own(paths):
        return [path for path in paths if catalogue_of(path) == catalogue]

    phrases, found = phrase_classes(), set()
    for path in own(sources(".py")):
        found.update(marked_in(ast.parse(path.read_bytes()), phrases))
    for path in own(sources(".html") + sources(".txt")):
        for call in CALL.findall(templatize(path.read_text("utf-8"))):
            found.update(marked_in(ast.parse(call + ")")))
    return found


@pytest.fixture
def entries(catalogue):
    return entries_of(catalogue)


def test_every_kind_of_complaint_is_extracted():
    assert {"Complaint", "CannotMake", "CannotPrint", "BadGrid", "NotALine"} <= phrase_classes()


def test_every_marked_string_is_translated_and_no_other(marked, entries):
    assert marked == {name for name, (_, spanish) in entries.items() if all(spanish)}, RUN


def test_a_translation_keeps_its_placeholders_and_can_stand_in_an_attribute(entries):
    for english, spanish in entries.values():
        for source, translation in zip(english, spanish, strict=True):
            assert set(PLACE.findall(translation)) == set(PLACE.findall(source)), source
            assert '"' not in re.sub("<[^>]*>", "", translation)


def test_the_compiled_catalogue_is_up_to_date(catalogue, entries):
    with catalogue.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    del compiled[""]
    written = {
        (name, form) if len(spanish) > 1 else name: text
        for name, (_, spanish) in entries.items()
        for form, text in enumerate(spanish)
    }
    assert compiled == written, RUN


def test_apps_that_share_a_sentence_translate_it_alike():
    """Django would use one app's for all."""
    seen = defaultdict(set)
    for path in catalogues():
        for name, (_, spanish) in entries_of(path).items():
            seen[name].add(tuple(spanish))
    assert {name: ways for name, ways in seen.items() if len(ways) > 1} == {}


def test_the_tiled_word_fits_its_eight_tiles():
    entries = entries_of(catalogue_of(ROOT / "puzzles/wordsearch"))
    _, (tiles,) = entries[key("spelled in tiles, eight letters at most", "solved")]
    assert 0 < len(tiles) <= 8
