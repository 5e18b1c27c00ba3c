"""The time zones that this site has had."""

from django.db import models


class ZoneHistory(models.Model):
    """At most one row, which `wordgames.site_days` reads and writes. A site with none is on UTC."""

    # Each as [the moment when it came into force, its name]. The first has no moment.
    zones = models.JSONField()
    # Until `serve` has started the site, any command may set its zone.
    served = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "The site’s time zones"
