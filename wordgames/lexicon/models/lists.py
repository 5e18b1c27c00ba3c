"""The lists that admins edit."""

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
