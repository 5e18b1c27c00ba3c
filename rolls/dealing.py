"""Deals, stores and finds a player's one roll a day."""

import secrets
from collections.abc import Set
from dataclasses import asdict
from datetime import date, datetime

from django.db import transaction
from django.db.models import QuerySet

from accounts import results
from accounts.models import Player, Result
from rolls.engine.census import SCORER_VERSION
from rolls.engine.score import TILE_POINTS, length_multiplier
from rolls.models import KEY, Roll
from rolls.scoring import Scorer
from wordgames import sql
from wordgames.core.graph import WordGraph
from wordgames.web.days import day_of
from wordgames.web.family_mode import hidden_now

_ROLL = f"SELECT {sql.columns(Roll, 'roll')} FROM {Roll._meta.db_table} roll WHERE result_id = %s"


def draw(graph: WordGraph, blocked: Set[str]) -> str:
    """Draws a random word. Redrawing a blocked one, not stepping past, keeps the odds equal."""
    while (word := graph.nth(secrets.randbelow(len(graph)))) in blocked:
        pass
    return word


def saved_roll(player: Player | None, day: date) -> Roll | None:
    result = results.find(player, KEY, day.isoformat())
    return _roll_of(result) if result else None


def _roll_of(result: Result) -> Roll:
    """Loads a result's roll in plain SQL, which is quicker than the ORM."""
    roll = sql.take(Roll, list(sql.rows(_ROLL, result.pk)[0]))
    roll.result = result
    return roll


def rolls_of(player: Player | None) -> QuerySet[Roll]:
    """The player's rolls, oldest first."""
    held = Roll.objects.filter(result__in=results.held_by(player).filter(game=KEY))
    return held.select_related("result").defer("missed").order_by("result__day")


def unsaved_roll(scorer: Scorer, word: str) -> Roll:
    scored = scorer.score(word)
    standing = scorer.standing(scored.score)
    return Roll(
        result=Result(score=scored.score),
        word=word,
        tile_points=[TILE_POINTS[letter] for letter in word],
        length_multiplier=length_multiplier(len(word)),
        cards=[asdict(card) for card in scored.cards],
        missed=list(scored.missed),
        per_mille=standing.per_mille,
        tier=standing.tier,
        edition_id=scorer.edition_id,
        scorer_version=SCORER_VERSION,
    )


def deal(player: Player, now: datetime) -> tuple[Roll, bool]:
    """Returns the player's roll of this day, dealt now if need be, and whether it is new."""
    day = day_of(now)
    if saved := saved_roll(player, day):
        return saved, False

    # Scored before the transaction, so that no other writer waits on it.
    scorer = Scorer.on(day)
    roll = unsaved_roll(scorer, draw(scorer.graph, scorer.blocked | hidden_now()))
    with transaction.atomic():
        result, new = results.begin(
            player,
            KEY,
            day.isoformat(),
            day=day,
            score=roll.score,
            facts={"word": roll.word, "tier": roll.tier, "beats": roll.beats},
            started_at=now,
            finished_at=now,
        )
        if not new:
            return _roll_of(result), False
        roll.result = result
        roll.save()
    return roll, True
