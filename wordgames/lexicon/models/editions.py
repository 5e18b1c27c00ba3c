"""What was loaded from `data/`, and the editions that freeze the lists."""

from django.db import models


class LoadedList(models.Model):
    """A list of `data/` as it was last loaded. Comparing with it shows what admins have edited."""

    name = models.CharField(max_length=40, unique=True)
    digest = models.CharField(max_length=64)
    rows = models.BinaryField()  # compressed JSON

    def __str__(self) -> str:
        return self.name


class Edition(models.Model):
    """The lists at one moment, and all that is built from them. It never changes.

    A row is megabytes. Pass its id around, and read it through `editions`, which caches.
    """

    starts_on = models.DateField()
    published_at = models.DateTimeField()
    digest = models.CharField(max_length=64)
    lists = models.JSONField()
    census = models.JSONField()  # RWGdle's multipliers and histogram
    accepted_graph = models.BinaryField()
    enable_graph = models.BinaryField()
    origins = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"Edition {self.pk}"
