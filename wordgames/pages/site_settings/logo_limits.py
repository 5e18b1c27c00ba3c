"""What a logo may be. Apart from the drawing, so that a form can say so without loading Pillow."""

from wordgames.core.sizes import MB

MOST_BYTES = 5 * MB
MOST_PIXELS = 25_000_000
SHARP_FROM = 128  # pixels on the longer side
KINDS = "PNG, JPEG, GIF, WebP, AVIF, BMP or TIFF"


class BadLogo(ValueError):
    """Its message gives the admin the reason."""
