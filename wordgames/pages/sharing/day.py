"""One text for all that a player has finished today."""

from collections.abc import Mapping, Set
from datetime import date

from django.urls import reverse

from accounts import games
from accounts.models import Result
from accounts.share_links import link_to
from wordgames.core.days import daily_number


def day_text(day: date, played: Mapping[str, Result], unwanted: Set[str]) -> str:
    """Returns the share text of all that was finished on a day: empty until a game is."""
    finished = [played[game] for game in games.with_modes() if game in played]
    finished = [result for result in finished if result.finished]
    if not finished:
        return ""
    heading = f"Wordgames #{daily_number(day)}"
    lines = (games.get(result.game).share_line(result, unwanted) for result in finished)
    return "\n".join([heading, *lines, link_to(finished, reverse("home"))])
