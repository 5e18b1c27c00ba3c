"""When each version of the games' rules began on this site."""

from django.db import models


class RulesStart(models.Model):
    """The site's first day of a version of the games' rules, as set by that version's migration."""

    version = models.PositiveSmallIntegerField(primary_key=True)
    first_day = models.DateField()

    def __str__(self) -> str:
        return f"Rules {self.version}"
