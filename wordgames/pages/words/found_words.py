"""The English words that a player has found, in all the games."""

from datetime import datetime
from typing import NamedTuple

from accounts import games, results
from accounts.models import Player

MOST_OF_A_GAME = 20_000  # the latest moves, finds or rolls that are read


class Found(NamedTuple):
    when: datetime
    word: str
    game: games.Game


def found_by(player: Player | None) -> list[Found]:
    """Lists the English words that a player has found in any game, once each, latest first."""
    held = results.held_by(player)
    finds = [
        Found(when, word, game)
        for game in games.main()
        for when, word in game.found_words(held, MOST_OF_A_GAME)
    ]
    latest: dict[str, Found] = {}
    for find in sorted(finds, key=lambda find: find.when, reverse=True):
        latest.setdefault(find.word, find)
    return list(latest.values())
