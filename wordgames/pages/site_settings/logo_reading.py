"""Reads an uploaded logo into plain pixels, or says why it can't be one."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from wordgames.core.sizes import size_text
from wordgames.pages.site_settings.logo_limits import KINDS, MOST_BYTES, MOST_PIXELS, BadLogo

# Named, because Pillow would hand some other formats to outside programs.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")
WORKING_SIDE = 1024
_TOO_MANY = f"A logo may have {MOST_PIXELS // 10**6} million pixels, such as 5,000 × 5,000."
_DAMAGED = "That picture is damaged or cut short. Save it again, and choose the new file."


def read(content: bytes) -> Image.Image:
    """The first frame, upright, as sRGB with alpha and no metadata."""
    if len(content) > MOST_BYTES:
        raise BadLogo(
            f"That file is {size_text(len(content))}. A logo may be {size_text(MOST_BYTES)}."
        )
    Image.init()
    try:
        picture = Image.open(
            BytesIO(content), formats=[one for one in FORMATS if one in Image.OPEN]
        )
        if picture.width * picture.height > MOST_PIXELS:  # Only its header has been read.
            raise BadLogo(f"That picture is {picture.width:,} × {picture.height:,}. {_TOO_MANY}")
        picture.draft(None, (WORKING_SIDE, WORKING_SIDE))
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
        plain = _as_rgba(picture)
    except BadLogo:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadLogo(f"That picture has too many pixels. {_TOO_MANY}") from None
    except UnidentifiedImageError:
        raise BadLogo(_what_it_is(content)) from None
    except Exception as error:  # Pillow's decoders fail with errors of many classes.
        raise BadLogo(_DAMAGED) from error
    plain.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.LANCZOS)
    plain.info.clear()
    return plain


def _as_rgba(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # Pillow would clip 16 bits to 8, and not scale them.
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    profile = picture.info.get("icc_profile")
    if profile and picture.mode in ("RGB", "RGBA", "CMYK") and "transparency" not in picture.info:
        with suppress(ImageCms.PyCMSError):  # With a broken profile, the colours are still near.
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            picture = (
                ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode)
                or picture
            )
    return picture.convert("RGBA")


def _what_it_is(content: bytes) -> str:
    start = content[:2048].lower()
    if start.startswith((b"\x89png", b"\xff\xd8\xff", b"gif8")):
        return _DAMAGED
    signs = {
        b"%pdf": "a PDF",
        b"<html": "a web page",
        b"<!doctype html": "a web page",
        b"<svg": "an SVG drawing",
        b"ftyphei": "a HEIC photo",
    }
    kind = next((name for sign, name in signs.items() if sign in start), "")
    said = f"That file is {kind}." if kind else "That file isn’t a picture that the site can read."
    return f"{said} A logo must be a raster image: {KINDS}."
