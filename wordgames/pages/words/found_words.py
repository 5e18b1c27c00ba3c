"""The English words that a player has found, in all three games."""

from datetime import datetime
from typing import NamedTuple

from accounts import results
from accounts.models import Game, Player
from puzzles.wordfren.models import Move
from puzzles.wordsearch.models import Find
from puzzles.wordsearch.names import MADE
from rolls.models import Roll
from wordgames.web.dictionary import dictionary_now

MOST_OF_A_GAME = 20_000  # the latest moves, finds or rolls that are read


class Found(NamedTuple):
    when: datetime
    word: str
    game: Game


def found_by(player: Player | None) -> list[Found]:
    """Each word once, the latest first. A cascade is the board's find, not the player's."""
    held = results.held_by(player)
    searched = Find.objects.filter(solve__result__in=held, solve__search__language="en")
    # A maker may list anything: names, numbers, phrases. Only the dictionary's words are kept.
    made = searched.filter(solve__search__name__startswith=MADE).order_by("-pk")
    listed = {word.lower() for word in made.values_list("word", flat=True)[:MOST_OF_A_GAME]}
    unknown = listed - {card.word for card in dictionary_now().cards(listed)}
    sources = {
        Game.WORDFREN: Move.objects.filter(
            round__result__in=held, outcome__clears__0__isnull=False
        ).values_list("round__result__started_at", "outcome__word"),
        Game.WORDSEARCH: searched.values_list("solve__moved_at", "word"),
        Game.ROLL: Roll.objects.filter(result__in=held).values_list("result__started_at", "word"),
    }
    finds = [
        # SQLite hands back the words TRUE, FALSE and NULL as JSON's values of those names.
        Found(when, "null" if word is None else str(word).lower(), game)
        for game, rows in sources.items()
        for when, word in rows.order_by("-pk")[:MOST_OF_A_GAME]
    ]
    latest: dict[str, Found] = {}
    for find in sorted(finds, key=lambda find: find.when, reverse=True):
        if find.game != Game.WORDSEARCH or find.word not in unknown:
            latest.setdefault(find.word, find)
    return list(latest.values())
