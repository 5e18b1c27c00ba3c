"""A day's results of a player and their friends, side by side."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import pgettext

from accounts import games
from accounts.friends import Circle, circle_of
from accounts.models import Result, User
from wordgames.lexicon.blocks import masked
from wordgames.web.family_mode import hidden_now

HOME_ROWS = 3


@dataclass(frozen=True)
class Row:
    result_id: int
    rank: int | None  # None in a game that isn't ranked, and for no points
    name: str
    own: bool
    score: int
    facts: dict[str, Any]


@dataclass(frozen=True)
class Table:
    game: games.Game
    rows: list[Row]
    more: int  # rows left out
    spent: bool = False  # whether the player has had their go, even if its row can't be shown

    @property
    def played(self) -> bool:
        return self.spent or any(row.own for row in self.rows)


def compare(
    user: User, circle: Circle, day: date, blocked: Set[str], most: int | None = None
) -> list[Table]:
    """Builds a table for each game, with its first `most` rows and always the player's own."""
    names = {friend.user_id: friend.name for friend in circle.friends}
    names[user.pk] = pgettext("among friends", "You")
    results = Result.objects.filter(
        player__user__in=list(names), day=day, finished_at__lte=timezone.now()
    ).select_related("player")
    shown = [one for one in results if not one.hidden and one.facts.get("word") not in blocked]
    spent = {one.game for one in results if one.player.user_id == user.pk}
    tables, hidden = [], hidden_now()
    for game in games.switched_on(games.with_modes()):
        ordered = sorted((one for one in shown if one.game == game), key=game.order)
        if game.mode_of and not ordered:
            continue  # An empty table for a second mode would only crowd the games.
        rows = [
            Row(
                result_id=result.pk,
                rank=rank if game.ranked and result.facts.get("points") != 0 else None,
                name=names[result.player.user_id or 0],
                own=result.player.user_id == user.pk,
                score=game.shown_score(result),
                facts=_seen(game, result, hidden),
            )
            for rank, result in enumerate(ordered, 1)
        ]
        kept = [row for place, row in enumerate(rows) if most is None or place < most or row.own]
        tables.append(Table(game, kept, len(rows) - len(kept), game in spent))
    return tables


def _seen(game: games.Game, result: Result, hidden: Set[str]) -> dict[str, Any]:
    facts = {fact: result.facts.get(fact, 0) for fact in game.friends_see}
    return facts | {"word": masked(facts["word"], hidden)} if "word" in facts else facts


def for_home(user: object, day: date, blocked: Set[str]) -> dict[str, Any] | None:
    if not isinstance(user, User):
        return None
    circle = circle_of(user, blocked)
    return {"circle": circle, "tables": compare(user, circle, day, blocked, HOME_ROWS)}
