"""What a host chooses in the admin to make the site their own."""

from django.db import models

from wordgames.core.imprint import NAME

LONGEST_NAME, LONGEST_WELCOME, LONGEST_CONTACT = 40, 160, 200


class SiteSettings(models.Model):
    """At most one row. A site with none has the defaults."""

    name = models.CharField(max_length=LONGEST_NAME, default=NAME)
    welcome = models.CharField(max_length=LONGEST_WELCOME, blank=True, default="")
    contact = models.CharField(max_length=LONGEST_CONTACT, blank=True, default="")
    # As it was chosen, #rrggbb, or empty for the original. Its shades are worked out from it.
    accent = models.CharField(max_length=7, blank=True, default="")
    # The digest of the rows of SiteLogo, or empty if there are none.
    logo = models.CharField(max_length=16, blank=True, default="")
    # The site's default language. A visitor can still choose the other.
    language = models.CharField(max_length=8, default="en")
    # Keys of games. It lists those that are off, so that a new game appears by itself.
    games_off = models.JSONField(default=list, blank=True)
    family_mode = models.BooleanField(default=False)

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return "The site’s settings"
