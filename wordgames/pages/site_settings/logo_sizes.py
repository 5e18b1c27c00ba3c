"""Draws a logo at each size that the site shows, on a plate if either theme would hide it."""

from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from wordgames.pages.site_settings.logo_limits import SHARP_FROM, BadLogo
from wordgames.pages.site_settings.logo_reading import read

WHITE, INK, CLEAR = (255, 255, 255, 255), (38, 31, 67, 255), (0, 0, 0, 0)
DARK_GREY, LIGHT_GREY = 80, 215  # Beyond these, a grey is lost on the dark or the light page.
MOST_LOST = 0.2  # of the logo's outline

Colour = tuple[int, ...]


class Logo(NamedTuple):
    pngs: dict[str, bytes]
    blurry: bool

    @property
    def digest(self) -> str:
        return sha256(b"".join(self.pngs.values())).hexdigest()[:16]


def draw(content: bytes) -> Logo:
    """Raises BadLogo."""
    picture = read(content)
    alpha = picture.getchannel("A")
    if not (box := alpha.point(lambda value: 255 * (value > 16)).getbbox()):
        raise BadLogo("That picture is wholly transparent, so there would be nothing to see.")
    opaque = not any(alpha.histogram()[:128])
    bare = picture.crop(box)
    plate = None if opaque else _plate_for(bare)
    shown = _on_plate(bare, plate) if plate else bare
    # A mask may cut all but a circle 80% wide, and iOS fills whatever is transparent with black.
    backdrop = (*bare.crop((0, 0, 1, 1)).tobytes()[:3], 255) if opaque else plate or WHITE
    sizes = {
        "header": _fitted(shown, 288, 96),
        "print": _fitted(shown, 480, 160),
        "favicon": _square(shown, 64, 1, CLEAR),
        "192": _square(shown, 192, 1, CLEAR),
        "512": _square(shown, 512, 1, CLEAR),
        "maskable": _square(bare, 512, 0.56, backdrop),
        "apple": _square(bare, 180, 0.8, backdrop),
    }
    return Logo({size: _png(one) for size, one in sizes.items()}, max(bare.size) < SHARP_FROM)


def _plate_for(logo: Image.Image) -> Colour | None:
    """Judges by the outline, since that is what meets the page."""
    small = ImageOps.expand(_fitted(logo, 256, 256), 2, CLEAR)
    alpha = small.getchannel("A")
    half = max(value for value, count in enumerate(alpha.histogram()) if count) / 2
    solid = alpha.point(lambda value: 255 * (value > half))
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(5)))
    greys = small.convert("L").histogram(outline)
    dark, light = sum(greys[:DARK_GREY]), sum(greys[LIGHT_GREY:])
    if max(dark, light) <= MOST_LOST * sum(greys):
        return None
    return WHITE if dark >= light else INK


def _on_plate(logo: Image.Image, colour: Colour) -> Image.Image:
    logo = _fitted(logo, 1024, 1024)
    margin = max(min(logo.size) // 8, 24)
    plate = Image.new("RGBA", (logo.width + 2 * margin, logo.height + 2 * margin), CLEAR)
    corners = (0, 0, plate.width - 1, plate.height - 1)
    ImageDraw.Draw(plate).rounded_rectangle(corners, 2 * margin, colour)
    plate.alpha_composite(logo, (margin, margin))
    return plate


def _fitted(logo: Image.Image, width: float, height: float) -> Image.Image:
    scale = min(width / logo.width, height / logo.height)
    size = (max(1, round(logo.width * scale)), max(1, round(logo.height * scale)))
    return logo.resize(size, Image.Resampling.LANCZOS)


def _square(logo: Image.Image, side: int, share: float, backdrop: Colour) -> Image.Image:
    square, logo = Image.new("RGBA", (side, side), backdrop), _fitted(logo, *[side * share] * 2)
    square.alpha_composite(logo, ((side - logo.width) // 2, (side - logo.height) // 2))
    return square


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
