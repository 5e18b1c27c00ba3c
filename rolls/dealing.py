"""One roll a day."""

import secrets
from collections.abc import Set
from dataclasses import asdict
from datetime import date, datetime

from django.db import transaction

from accounts import results
from accounts.models import Game, Player
from rolls.engine.census import SCORER_VERSION
from rolls.engine.score import TILE_POINTS, length_multiplier
from rolls.models import Roll
from rolls.scoring import Scorer
from wordgames.core.days import day_of
from wordgames.core.graph import WordGraph


def draw(graph: WordGraph, blocked: Set[str]) -> str:
    """Drawing afresh, rather than stepping past a blocked word, keeps the rest equally likely."""
    while (word := graph.nth(secrets.randbelow(len(graph)))) in blocked:
        pass
    return word


def saved_roll(player: Player | None, day: date) -> Roll | None:
    result = results.find(player, Game.ROLL, day.isoformat())
    return Roll.objects.select_related("result").get(result=result) if result else None


def deal(player: Player, now: datetime) -> tuple[Roll, bool]:
    """The player's roll of this day, and whether this call dealt it."""
    day = day_of(now)
    if saved := saved_roll(player, day):
        return saved, False

    # Scored before the transaction, so that no other writer waits on it.
    scorer = Scorer.on(day)
    scored = scorer.score(draw(scorer.graph, scorer.blocked))
    standing = scorer.standing(scored.score)
    with transaction.atomic():
        result, new = results.begin(
            player,
            Game.ROLL,
            day.isoformat(),
            day=day,
            score=scored.score,
            facts={"word": scored.word, "tier": standing.tier, "beats": standing.beats},
            started_at=now,
            finished_at=now,
        )
        if not new:
            return Roll.objects.get(result=result), False
        roll = Roll.objects.create(
            result=result,
            word=scored.word,
            tile_points=[TILE_POINTS[letter] for letter in scored.word],
            length_multiplier=length_multiplier(len(scored.word)),
            cards=[asdict(card) for card in scored.cards],
            missed=list(scored.missed),
            per_mille=standing.per_mille,
            tier=standing.tier,
            edition_id=scorer.edition_id,
            scorer_version=SCORER_VERSION,
        )
    return roll, True
