"""The lists that admins edit, and the editions that freeze them."""

from django.db import models

from wordgames.core.vocabulary import Tier

LONGEST_WORD = 32


class Word(models.Model):
    text = models.CharField(max_length=LONGEST_WORD, unique=True)
    tier = models.PositiveSmallIntegerField(choices=[(tier.value, tier.label) for tier in Tier])
    everyday = models.BooleanField(default=False, help_text="Planted more often in WordFren.")
    accepted = models.BooleanField(default=True, help_text="WordFren takes it.")
    in_enable = models.BooleanField("in ENABLE1", default=False, help_text="RWGdle deals it.")

    def __str__(self) -> str:
        return self.text


class BlockedWord(models.Model):
    """Never dealt, accepted or shown. Unlike other edits, a block acts at once."""

    text = models.CharField(max_length=LONGEST_WORD, unique=True)

    def __str__(self) -> str:
        return self.text


class RudeWord(models.Model):
    """Accepted from a player, but never planted, cascaded, suggested or spelled by fill."""

    text = models.CharField(max_length=LONGEST_WORD, unique=True)

    def __str__(self) -> str:
        return self.text


class ThemeGroup(models.Model):
    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=60)

    def __str__(self) -> str:
        return self.title


class Theme(models.Model):
    path = models.CharField(max_length=100, unique=True, help_text="group/name")
    title = models.CharField(max_length=60)
    words = models.TextField(help_text="One word a line.")

    def __str__(self) -> str:
        return self.title


class LoadedList(models.Model):
    """A list of `data/` as it was last loaded: the base against which admins' edits are told."""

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

    def __str__(self) -> str:
        return f"Edition {self.pk}"
