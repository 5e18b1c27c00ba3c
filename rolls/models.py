"""A saved roll."""

from datetime import date
from functools import cached_property
from typing import Any

from django.db import models

from accounts.models import Result
from rolls.engine.score import ScoredCard
from rolls.fields import HitsField, KeysField
from wordgames.lexicon.models import LONGEST_WORD, Edition

KEY = "roll"  # in the registry of games


class Roll(models.Model):
    """A word with every part of its score as it was dealt. Nothing here is worked out again."""

    result = models.OneToOneField(Result, on_delete=models.CASCADE)  # has the day and the score
    word = models.CharField(max_length=LONGEST_WORD)
    tile_points = models.JSONField()  # a number for each letter
    length_multiplier = models.PositiveSmallIntegerField()
    cards = HitsField()  # a ScoredCard for each hit
    missed = KeysField()  # the keys of the other cards
    per_mille = models.PositiveSmallIntegerField()  # of the dictionary, which it beat
    tier = models.CharField(max_length=10)
    edition = models.ForeignKey(Edition, on_delete=models.PROTECT)
    scorer_version = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Roll {self.pk}"

    @property
    def day(self) -> date:
        assert self.result.day is not None
        return self.result.day

    @property
    def score(self) -> int:
        return self.result.score

    @property
    def beats(self) -> float:
        return self.per_mille / 10

    @property
    def card_keys(self) -> set[str]:
        return set(map(key_of, self.cards))

    @cached_property
    def hits(self) -> list[ScoredCard]:
        return [
            ScoredCard(
                **card
                | {"lit": tuple(card["lit"]), "names": tuple(card["names"]), "key": key_of(card)}
            )
            for card in self.cards
        ]


def key_of(card: dict[str, Any]) -> str:
    """A roll from 1.0.0 has only the name, which is what became the key."""
    return str(card.get("key") or card["name"])
