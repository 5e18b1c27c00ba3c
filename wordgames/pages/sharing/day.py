"""One text for all that a player has finished today."""

from collections.abc import Mapping, Set
from datetime import date

from django.urls import reverse

from accounts.models import Game, Result
from accounts.share_links import link_to
from rolls.sharing import star_line
from wordgames.core.days import daily_number
from wordgames.core.phrases import counted
from wordgames.lexicon.blocks import masked
from wordgames.web.tags import duration


def day_text(day: date, played: Mapping[str, Result], unwanted: Set[str]) -> str:
    """Empty until a game is finished."""
    finished = [played[game] for game in Game if game in played and played[game].finished]
    if not finished:
        return ""
    heading = f"Wordgames #{daily_number(day)}"
    lines = (_line(result, unwanted) for result in finished)
    return "\n".join([heading, *lines, link_to(finished, reverse("home"))])


def _line(result: Result, unwanted: Set[str]) -> str:
    facts = result.facts
    if result.game == Game.ROLL:
        word = masked(facts["word"], unwanted).upper()
        return f"🎲 RWGdle: {word} {star_line(facts['tier'])} beats {facts['beats']}%"
    if result.game == Game.WORDSEARCH:
        hints = counted(facts["hints"], "hint") if facts["hints"] else "no hints"
        return f"🔎 Word Search: {duration(facts['seconds'])} on {facts['difficulty']}, {hints}"
    name = "🟧 WordFren" if result.game == Game.WORDFREN else "🟨 Untimed WordFren"
    return f"{name}: {counted(facts['points'], 'point')}, {counted(facts['words'], 'word')}"
