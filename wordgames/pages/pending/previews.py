"""The coming days' puzzles as `precompute` would store them, beside those that are stored."""

from dataclasses import dataclass, replace
from datetime import date

from accounts import games
from wordgames.core.vocabulary import Vocabulary, themes_from
from wordgames.lexicon.draft_changes import Preview
from wordgames.lexicon.drafts import Draft


@dataclass(frozen=True)
class Day:
    day: date
    previews: tuple[Preview, ...]


def coming(days: list[date], draft: Draft, latest: Vocabulary, edition: int) -> list[Day]:
    # Making a puzzle reads only the small lists, so the word graphs need not be built again.
    lists = replace(
        latest,
        common=frozenset(draft.lists["common"]),
        everyday=frozenset(draft.lists["everyday"]),
        blocked=draft.blocked,
        rude=frozenset(draft.lists["rude"]),
        themes=themes_from(draft.lists["themes"]),
    )
    return [
        Day(day, tuple(one for game in games.main() for one in game.previews(day, lists, edition)))
        for day in days
    ]
