"""Rules for templates, styles and scripts that no linter knows."""

import re

import pytest
from django.conf import settings

FIXED_LINK = r"""\b(?:href|action|src|hx-get|hx-post)=["']/"""
COLOUR = re.compile(
    r"#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|light-dark)\("
    r"|(?<![\w-])(?:white|black|gr[ae]y|silver|red|orange|yellow|gold|green|blue|purple|pink)(?![\w-])",
    re.IGNORECASE,
)


def found(pattern, files):
    paths = [path for path in settings.ASSETS.glob(files) if "vendor" not in path.parts]
    assert paths
    search = pattern if callable(pattern) else re.compile(pattern).findall
    return {
        str(path.relative_to(settings.ASSETS)): matches
        for path in paths
        if (matches := search(path.read_text(encoding="utf-8")))
    }


def loose_colours(css):
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    declarations = re.findall(r"(?<=[{;])\s*([\w-]+)\s*:([^;{}]+)(?=[;}])", css)
    return [name for name, value in declarations if name[:2] != "--" and COLOUR.search(value)]


def test_no_template_spells_out_a_path_of_the_site():
    assert found(FIXED_LINK, "templates/**/*.html") == {}


def test_no_script_spells_out_a_path_of_the_site():
    assert found(r"""["'`]/[a-z][\w./-]*""", "static/**/*.js") == {}


def test_every_colour_is_a_token():
    assert found(loose_colours, "static/**/*.css") == {}
    assert found(r"""["'`](?:#[0-9a-f]{3,8}["'`]|(?:rgb|hsl|oklch)a?\()""", "static/**/*.js") == {}


@pytest.mark.parametrize(
    "value", ["#fff", "0 0 2px rgb(0 0 0)", "white", "light-dark(var(--ink), var(--paper))"]
)
def test_a_colour_is_noticed_outside_a_token_only(value):
    css = f"#fade:hover {{ --glow: {value}; color: var(--white); box-shadow: {value} }}"
    assert loose_colours(css) == ["box-shadow"]


def test_the_formatter_can_indent_nothing_whose_spaces_count():
    in_a_field = r"<(?:textarea|pre)\b(?:\{%.*?%\}|[^>])*+>[^<]*\n"
    in_a_message = r"\{% blocktranslate(?![^%]* trimmed)[^%]*%\}(?:(?!endblocktranslate).)*\n"
    assert found(f"{in_a_field}|{in_a_message}", "templates/**/*.html") == {}


def test_no_part_of_a_board_looks_up_an_id():
    lookup = r"""getElementById|(?:querySelector(?:All)?|closest|part)\(["'`][^"'`]*#"""
    assert found(lookup, "static/puzzles/wordfren/js/board/*.js") == {}
    assert found(lookup, "static/puzzles/wordsearch/js/board.js") == {}
