"""The form of the site's settings: what it accepts, and how it stores them."""

import re
import unicodedata
from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from accounts import games
from wordgames.core import accents
from wordgames.core.sizes import size_text
from wordgames.models import SiteLogo, SiteSettings
from wordgames.models.site_settings import LONGEST_CONTACT, LONGEST_NAME, LONGEST_WELCOME
from wordgames.pages.site_settings.logo_limits import KINDS, MOST_BYTES, MOST_PIXELS, BadLogo
from wordgames.web import lanes, site_settings
from wordgames.web.errors import Busy

if TYPE_CHECKING:
    from wordgames.pages.site_settings.logo_sizes import Logo

ORIGINAL_ACCENT = accents.ORIGINAL.light.accent
# Controls, marks that turn the text around them back to front, and what XML can't hold.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")


class Line(forms.CharField):
    """One line of text, as it can go into a page, a feed or a mail header."""

    def to_python(self, value: Any) -> str:
        words = (_UNWANTED.sub("", word) for word in (value or "").split())
        line = unicodedata.normalize("NFC", " ".join(filter(None, words)))
        return line if any(unicodedata.category(one)[0] in "LNPS" for one in line) else ""


class Accent(forms.CharField):
    """Cleans to `#rrggbb`, or to nothing for the original."""

    widget = forms.TextInput({"type": "color"})

    def clean(self, value: Any) -> str:
        digits = (value or ORIGINAL_ACCENT).strip().lower().removeprefix("#")
        if not re.fullmatch("([0-9a-f]{3}){1,2}", digits):
            raise forms.ValidationError("Give the colour as six hex digits, such as #1d6fb8.")
        colour = "#" + (digits if len(digits) == 6 else "".join(one * 2 for one in digits))
        return "" if colour == ORIGINAL_ACCENT else colour


class LogoFile(forms.FileField):
    """Cleans to the logo at all its sizes, or to None."""

    widget = forms.FileInput({"accept": "image/*"})
    busy: Busy | None = None  # set if the file was not looked at, for want of a turn

    def clean(self, value: Any, initial: Any = None) -> "Logo | None":
        upload: UploadedFile | None = super().clean(value)
        if not upload:
            return None
        # Imported here, so that a worker that draws nothing never loads Pillow.
        from wordgames.pages.site_settings.logo_sizes import draw

        try:
            with lanes.WORK.turn():
                return draw(upload.read())
        except (BadLogo, Busy) as error:
            self.busy = error if isinstance(error, Busy) else None
            raise forms.ValidationError(str(error)) from None


class SiteForm(forms.Form):
    name = Line(
        max_length=LONGEST_NAME,
        error_messages={"required": "The site needs a name."},
        help_text=f"In the header, on the phone app, in mail and on printouts. "
        f"Up to {LONGEST_NAME} characters.",
    )
    welcome = Line(
        label="Line of welcome",
        max_length=LONGEST_WELCOME,
        required=False,
        help_text=f"On Home and in mail, as you write it. Optional, and up to {LONGEST_WELCOME} "
        "characters.",
    )
    contact = Line(
        max_length=LONGEST_CONTACT,
        required=False,
        help_text="Whom players can ask: an email address, a link that starts with https://, or "
        f"words such as “The office, room 12”. Optional, and up to {LONGEST_CONTACT} characters.",
    )
    logo = LogoFile(
        required=False,
        help_text=f"A square one works best. {KINDS}, of up to {size_text(MOST_BYTES)} and "
        f"{MOST_PIXELS // 10**6} million pixels.",
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    accent = Accent(
        label="Accent colour",
        required=False,
        help_text="For links and buttons. Each game keeps its own colour.",
    )
    games_on = forms.MultipleChoiceField(
        label="Games that are on",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Keep at least one game on."},
    )
    language = forms.ChoiceField(
        label="Default language", choices=settings.LANGUAGES, widget=forms.RadioSelect
    )
    family_mode = forms.BooleanField(
        label="Family mode for everyone",
        required=False,
        help_text="Rude words are neither accepted nor shown, and no player can turn that off.",
    )

    def __init__(self, site: SiteSettings, data: Any = None, files: Any = None) -> None:
        self.games = games.main()
        initial = {
            name: getattr(site, name)
            for name in ("name", "welcome", "contact", "language", "family_mode")
        }
        initial["accent"] = site.accent or ORIGINAL_ACCENT
        initial["games_on"] = [str(game) for game in self.games if game not in site.games_off]
        super().__init__(data, files, initial=initial, label_suffix="")
        choices = [(str(game), game.label) for game in self.games]
        self.fields["games_on"].choices = choices  # type: ignore[attr-defined]
        if settings.FAMILY_MODE:
            self.initial["family_mode"] = self.fields["family_mode"].disabled = True
            self.fields["family_mode"].help_text = (
                "It is on, because the server is started with FAMILY_MODE=1. "
                "Take that setting away to choose here."
            )

    def save(self) -> None:
        chosen = self.cleaned_data
        fields = {
            name: chosen[name] for name in ("name", "welcome", "contact", "accent", "language")
        }
        fields["games_off"] = [str(game) for game in self.games if game not in chosen["games_on"]]
        if not settings.FAMILY_MODE:
            fields["family_mode"] = chosen["family_mode"]
        logo = chosen["logo"]
        if logo or chosen["remove_logo"]:
            fields["logo"] = logo.digest if logo else ""
        with transaction.atomic():
            site_settings.change(**fields)  # First, since its lock makes a second save wait.
            if "logo" in fields:
                SiteLogo.objects.all().delete()
                SiteLogo.objects.bulk_create(
                    SiteLogo(size=size, digest=fields["logo"], png=png)
                    for size, png in (logo.pngs if logo else {}).items()
                )
