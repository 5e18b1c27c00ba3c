"""The lists that admins edit."""

from django.db import models
from django.db.models import Q

from wordgames.core.vocabulary import Tier

LONGEST_WORD = 32
NEW_WORDS_TIER = Tier.RARE  # so that it counts, but is never planted
FEWEST_COMMON = 2_000
TOO_FEW_COMMON = f"WordFren needs {FEWEST_COMMON:,} common words to make its boards."


class Word(models.Model):
    text = models.CharField(max_length=LONGEST_WORD, unique=True)
    tier = models.PositiveSmallIntegerField(choices=[(tier.value, tier.label) for tier in Tier])
    everyday = models.BooleanField(default=False, help_text="Planted more often in WordFren.")
    accepted = models.BooleanField(default=True, help_text="WordFren takes it.")
    in_enable = models.BooleanField("in ENABLE1", default=False, help_text="RWGdle deals it.")

    class Meta:
        # The admin's filters. Those on flags index only the rare value.
        indexes = [
            models.Index(fields=["tier", "text"], name="word_by_tier"),
            models.Index(fields=["text"], condition=Q(everyday=True), name="word_everyday"),
            models.Index(fields=["text"], condition=Q(accepted=False), name="word_refused"),
            models.Index(fields=["text"], condition=Q(in_enable=False), name="word_added"),
        ]

    def __str__(self) -> str:
        return self.text


class BlockedWord(models.Model):
    """A word that is never dealt, accepted or shown. Unlike other edits, a block acts at once."""

    text = models.CharField(max_length=LONGEST_WORD, unique=True)

    def __str__(self) -> str:
        return self.text


class RudeWord(models.Model):
    """A word accepted from a player, but never planted, cascaded, suggested or spelled by fill."""

    text = models.CharField(max_length=LONGEST_WORD, unique=True)

    def __str__(self) -> str:
        return self.text


class GrimWord(models.Model):
    """A word that counts when a player finds it, but that the site never offers."""

    text = models.CharField(max_length=LONGEST_WORD, unique=True)

    def __str__(self) -> str:
        return self.text
