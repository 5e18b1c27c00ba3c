"""Turns any colour into an accent that can be read, on light pages and on dark ones.

A shade keeps the colour's hue and saturation, and moves its lightness no further than it must.
"""

import colorsys
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

AA = 4.5  # WCAG's least contrast for text. Controls need only 3.
HOVER = 1.07  # A button under the pointer is this much brighter.
# From css/base.css: whatever the accent is written on, and what is written on the accent.
LIGHT_GROUNDS = ("#fbf4e6", "#ffffff", "#f0e5cd", "#fffdf7")
DARK_GROUNDS = ("#17142a", "#242040", "#0f0d1e", "#3b3563", "#1b1633")
_STEPS = 255


class Shades(NamedTuple):
    accent: str  # text, and a button's face
    edge: str  # what a button stands on
    soft: str  # a tint behind text


class Palette(NamedTuple):
    light: Shades
    dark: Shades


ORIGINAL = Palette(Shades("#3d3380", "#231c55", "#ffedbd"), Shades("#ffc83d", "#b98200", "#3f3527"))


@lru_cache(maxsize=32)
def palette(colour: str) -> Palette:
    """Takes `#rrggbb`, or nothing for the original."""
    return Palette(_light(colour), _dark(colour)) if colour else ORIGINAL


def luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _parts(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _light(colour: str) -> Shades:
    # No darker than the original tint, so that all other text can still be read on it.
    soft = _towards(colour, 1, lambda shade: luminance(shade) >= luminance(ORIGINAL.light.soft))
    grounds = (*LIGHT_GROUNDS, soft)
    accent = _towards(colour, 0, lambda shade: _reads(_scaled(shade, HOVER), grounds))
    return Shades(accent, _scaled(accent, 0.62), soft)


def _dark(colour: str) -> Shades:
    muted = _mixed(colour, DARK_GROUNDS[1], 0.6)
    soft = _towards(muted, 0, lambda shade: luminance(shade) <= luminance(ORIGINAL.dark.soft))
    accent = _towards(colour, 1, lambda shade: _reads(shade, (*DARK_GROUNDS, soft)))
    return Shades(accent, _scaled(accent, 0.66), soft)


def _reads(colour: str, grounds: tuple[str, ...]) -> bool:
    return all(contrast(colour, ground) >= AA for ground in grounds)


def _towards(colour: str, end: int, will_do: Callable[[str], bool]) -> str:
    """The first shade that will do, on the way to black (0) or white (1)."""
    hue, start, saturation = colorsys.rgb_to_hls(*_parts(colour))
    lightnesses = (start + (end - start) * step / _STEPS for step in range(_STEPS + 1))
    shades = (_written(*colorsys.hls_to_rgb(hue, one, saturation)) for one in lightnesses)
    return next(filter(will_do, shades))


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_parts(colour), _parts(other), strict=True)
    return _written(*(one + (two - one) * share for one, two in pairs))


def _scaled(colour: str, factor: float) -> str:
    return _written(*(min(1, part * factor) for part in _parts(colour)))


def _parts(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _written(*parts: float) -> str:
    return "#" + bytes(round(part * 255) for part in parts).hex()
