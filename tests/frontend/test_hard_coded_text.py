"""Text for players that is not marked for translation. The admin and the commands are English."""

import ast
import re

import pytest
from bs4 import BeautifulSoup

from scripts.translations import ROOT, catalogue_of, catalogues, sources
from tests.support.spanish import SPOKEN, WORD

NAMES = re.compile(r"Wordgames|WordFren|RWGdle|UTC")
MARKED = re.compile(r"(?s)\{% (blocktranslate|comment)\b.*?\{% end\1 %\}|\{#.*?#\}")
TAG = re.compile(r"\{%.*?%\}|\{\{.*?\}\}")
# A literal that a tag would show: capitalised, or of several words.
SHOWN = re.compile(
    r"""(?<!_\()(?<!translate )(?<!context )(?<!date:)(["'])([A-Z][a-z]+\b[^"']*)\1"""
)
SENTENCE_IN_SCRIPT = re.compile(r"""(["'`])((?:[A-Z][a-z]+|\$\{[^}]*\}) [a-z]{2,}[^"'`\n]*)\1""")
# Calls whose text a player reads.
TELLING = {"Refused", "ValidationError", "error_reply", "success", "info", "warning", "counted"}


def in_template(source):
    source = MARKED.sub(" ", re.sub(r"\{% block game %\}.*", "", source))
    tags = [tag for tag in TAG.findall(source) if not re.match(r"\{% (el)?if ", tag)]
    texts = [text for tag in tags for _, text in SHOWN.findall(tag)]
    page = BeautifulSoup(TAG.sub(" ", source), "html.parser")
    for exempt in page.select("script, style, [lang=en], [translate=no]"):
        exempt.extract()
    texts += page.stripped_strings
    texts += [tag[name] for name in SPOKEN for tag in page.select(f"[{name}]")]
    return [text for text in texts if WORD.search(NAMES.sub("", text))]


def in_script(source):
    code = re.sub(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*", "", source)
    return [text for _, text in SENTENCE_IN_SCRIPT.findall(code)]


def in_python(source):
    return [
        ast.unparse(argument)
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        and (name := ast.unparse(call.func)).rpartition(".")[2] in TELLING
        and not name.startswith("logger.")
        for argument in call.args
        if isinstance(argument, ast.Constant | ast.JoinedStr)
        and re.search(r"[a-z]{3}", re.sub(r"\{[^}]*\}|^f", "", ast.unparse(argument)))
    ]


def for_players(path):
    name = path.relative_to(ROOT).as_posix()
    return not re.search(r"admin|pending|management|lexicon|server/|vendor|migrations", name)


@pytest.mark.parametrize("catalogue", catalogues(), ids=lambda path: path.parents[3].name)
def test_no_text_for_players_is_hard_coded(catalogue):
    readers = {".html": in_template, ".txt": in_template, ".js": in_script, ".py": in_python}
    paths = [*sources(".html"), *sources(".txt"), *sources(".py"), *ROOT.glob("static/**/*.js")]
    found = {
        str(path.relative_to(ROOT)): texts
        for path in paths
        if for_players(path) and catalogue_of(path) == catalogue
        if (texts := readers[path.suffix](path.read_text("utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    ("reader", "marked", "bare"),
    [
        (in_template, '<p>{% translate "Hello" %}</p>', "<p>Hello</p>"),
        (in_template, '<p lang="en">wren</p>', '<img alt="A wren">'),
        (in_template, '{% include "a" with b=_("Start") %}', '{% include "a" with b="Start" %}'),
        (in_script, 'toast(sentence("late"));', 'toast("Too late.");'),
        (in_script, "// Too late, `${word} came`", "say(`${word} came late`);"),
        (in_python, 'Refused(404, _("No such day."))', 'Refused(404, f"No day {day}.")'),
    ],
)
def test_each_kind_of_bare_text_is_noticed(reader, marked, bare):
    assert reader(bare) and not reader(marked)
