"""Whatever colour a host chooses, all that is drawn with it meets WCAG AA."""

import re

import pytest
from django.conf import settings
from hypothesis import example, given
from hypothesis import strategies as st

from wordgames.core import accents
from wordgames.core.accents import contrast, palette

SCHEMES = r"(--[\w-]+): var\(--light, (#\w+)\) var\(--dark, (#\w+)\)"


def tokens(sheet):
    """The first value of each, which is the page's own and not a game's."""
    found = re.findall(SCHEMES, (settings.ASSETS / "static" / sheet).read_text())
    return {name: pair for name, *pair in reversed(found)}


TOKENS = tokens("css/base.css")


@given(st.binary(min_size=3, max_size=3).map(lambda raw: f"#{raw.hex()}"))
@example("#ffffff")
@example("#ffff00")
@example("#000000")
@example("#0000ff")
@example("#777777")
def test_every_accent_can_be_read_and_read_on(colour):
    for scheme, shades in enumerate(palette(colour)):
        for name in ("--paper", "--surface", "--sunken", "--tile", "--on-accent"):
            assert contrast(shades.accent, TOKENS[name][scheme]) >= 4.5, name
        for text in ("--ink", "--muted", "--good", "--bad"):
            assert contrast(shades.soft, TOKENS[text][scheme]) >= 4.5, text
        assert contrast(shades.accent, shades.soft) >= 4.5


@pytest.mark.parametrize(("one", "ratio"), [("#000000", 21), ("#767676", 4.54), ("#0000ff", 8.59)])
def test_contrast_is_wcags(one, ratio):
    assert contrast(one, "#ffffff") == pytest.approx(ratio, abs=0.01)


def test_a_colour_is_changed_only_where_it_must_be_and_keeps_its_hue():
    assert palette("#155fa8").light.accent == "#155fa8"
    assert palette("#ffff00").dark.accent == "#ffff00"
    assert re.fullmatch(r"#(..)\1(00)", darker := palette("#ffff00").light.accent)
    assert contrast(darker, TOKENS["--sunken"][0]) < 5.5


def test_the_copies_of_the_sites_colours_are_true():
    own = [TOKENS[name] for name in ("--accent", "--accent-edge", "--accent-soft")]
    assert tuple(zip(*own, strict=True)) == accents.ORIGINAL
    assert tokens("admin/css/site-settings.css").items() <= TOKENS.items()
