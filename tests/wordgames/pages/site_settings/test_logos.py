"""Logos as people have them, and files that aren't one."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from tests.support.logos import NAVY, RED, ring, saved, square
from wordgames.pages.site_settings import logo_sizes
from wordgames.pages.site_settings.logo_limits import MOST_BYTES, BadLogo
from wordgames.web.branding import ORIGINAL_ICONS


def drawn(content, size="header"):
    return Image.open(BytesIO(logo_sizes.draw(content).pngs[size]))


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height // 2))


def claiming(width, height):
    """A small file whose header promises this many pixels."""
    header = b"IHDR" + struct.pack(">II", width, height) + square()[24:29]
    return square()[:12] + header + struct.pack(">I", zlib.crc32(header)) + square()[33:]


FLAT = Image.new("RGB", (160, 160), RED)
NOISE = Image.effect_noise((160, 160), 80)
REFUSED = {
    "SVG": (b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "an SVG drawing"),
    "PDF": (saved(FLAT, "PDF"), "is a PDF"),
    "HTML": (b"<!DOCTYPE html><p>Not found", "a web page"),
    "PostScript": (saved(FLAT, "EPS"), "must be a raster image"),
    "half a PNG": (saved(NOISE)[:9000], "cut short"),
    "half a JPEG": (saved(NOISE, "JPEG")[:5000], "cut short"),
    "a PNG's start": (square()[:12], "cut short"),
    "many bytes": (square() + bytes(MOST_BYTES), "A logo may be 5 MB"),
    "many pixels": (claiming(6000, 5000), "6,000 × 5,000"),
    "a bomb": (claiming(60_000, 60_000), "25 million pixels"),
    "nothing to see": (saved(Image.new("RGBA", (9, 9))), "wholly transparent"),
}
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
READ = {
    "CMYK": (saved(FLAT.convert("CMYK"), "JPEG"), RED),
    "palette": (saved(FLAT.quantize()), RED),
    "16 bits": (saved(Image.new("I;16", (160, 160), 0x8080)), (128, 128, 128)),
    "1 bit": (saved(Image.new("1", (160, 160), 1)), (255, 255, 255)),
    "animated": (saved(FLAT, "GIF", save_all=True, append_images=[NOISE]), RED),
    "WebP": (saved(FLAT, "WEBP"), RED),
    "a profile": (saved(FLAT, icc_profile=SRGB), RED),
    "a broken profile": (saved(FLAT, icc_profile=b"nonsense"), RED),
    "one pixel": (saved(FLAT.resize((1, 1))), RED),
    "a thread": (saved(FLAT.resize((4000, 1))), RED),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_gives_the_reason(kind):
    content, reason = REFUSED[kind]
    with pytest.raises(BadLogo, match=reason):
        logo_sizes.draw(content)


@pytest.mark.parametrize("kind", READ)
def test_a_picture_keeps_its_colour(kind):
    content, colour = READ[kind]
    assert middle(drawn(content)) == pytest.approx((*colour, 255), abs=4)


def test_a_wide_logo_keeps_its_shape_and_its_icons_are_square():
    logo = logo_sizes.draw(saved(FLAT.resize((600, 100))))
    sizes = {name: Image.open(BytesIO(png)).size for name, png in logo.pngs.items()}
    assert sizes.keys() == ORIGINAL_ICONS.keys()
    assert (sizes["header"], sizes["192"], sizes["apple"]) == ((288, 48), (192, 192), (180, 180))


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Pat Smith"})
    picture = drawn(saved(FLAT.resize((200, 100)), "JPEG", exif=exif, icc_profile=SRGB))
    picture.load()
    assert (picture.size, picture.info) == ((48, 96), {})


@pytest.mark.parametrize(
    ("colour", "behind"),
    [(NAVY, logo_sizes.WHITE), ("white", logo_sizes.INK), ("#2a9d8f", logo_sizes.CLEAR)],
)
def test_a_transparent_logo_gets_a_plate_if_a_theme_would_hide_it(colour, behind):
    assert middle(drawn(ring(colour))) == behind
    assert drawn(ring(colour), "apple").getchannel("A").getextrema() == (255, 255)
