"""The site's name, logo, accent, welcome and contact, as pages, mail and print need them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote, urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.text import slugify

from wordgames.core import accents
from wordgames.core.imprint import NAME, Imprint
from wordgames.models import SiteLogo
from wordgames.web import site_settings

SHORT_NAME = 16  # characters, which fit beside all the header's links
# Each size of the logo, and the file that stands for it on a site with none.
ORIGINAL_ICONS = {
    "header": "img/icon.svg",
    "favicon": "img/icon.svg",
    "print": "img/icon-512.png",
    "192": "img/icon-192.png",
    "512": "img/icon-512.png",
    "maskable": "img/icon-maskable.png",
    "apple": "img/icon-apple.png",
}


@dataclass(frozen=True)
class Brand:
    """A value, so that it can be part of the key of whatever is cached with it."""

    name: str = NAME
    logo: str = ""  # its digest
    accent: str = ""
    welcome: str = ""
    contact: str = ""

    @property
    def palette(self) -> accents.Palette:
        return accents.palette(self.accent)

    @property
    def icons(self) -> dict[str, str]:
        """The address of each size of the logo."""
        if self.logo:
            return {size: reverse("site-logo", args=[self.logo, size]) for size in ORIGINAL_ICONS}
        return {size: static(file) for size, file in ORIGINAL_ICONS.items()}

    @property
    def stylesheet(self) -> str:
        """The address of the site's own styles. A site that has chosen nothing needs none."""
        return "" if self == Brand() else reverse("site-styles", args=[styles_of(self)[0]])

    @property
    def file_stem(self) -> str:
        return slugify(self.name, allow_unicode=True)[:40] or "games"

    @property
    def contact_link(self) -> str:
        """Where the contact leads, if the whole of it is an email address or an http(s) link."""
        with suppress(ValidationError):
            URLValidator(["http", "https"])(self.contact)
            # What stands before an @ or a backslash can pass for the host.
            return "" if re.search(r"[@\\]", urlsplit(self.contact).netloc) else self.contact
        with suppress(ValidationError):
            validate_email(self.contact)
            return "mailto:" + quote(self.contact, safe="@+")
        return ""

    def imprint(self) -> Imprint:
        """Makes a query, if there is a logo."""
        row = SiteLogo.objects.filter(size="print").first() if self.logo else None
        colour = self.palette.light.accent if self.accent else ""
        return Imprint(self.name, colour, bytes(row.png) if row else b"")


def current() -> Brand:
    site = site_settings.current()
    return Brand(site.name, site.logo, site.accent, site.welcome, site.contact)


@lru_cache(maxsize=4)
def styles_of(brand: Brand) -> tuple[str, str]:
    """The digest and the text of the site's own stylesheet."""
    names = ("--accent", "--accent-edge", "--accent-soft")
    tokens = list(zip(names, *brand.palette, strict=True)) if brand.accent else []
    context = {"tokens": tokens, "logo": brand.logo, "crowded": len(brand.name) > SHORT_NAME}
    css = render_to_string("site/styles.css", context)
    return sha256(css.encode()).hexdigest()[:16], css
