"""One text for all that a player has finished today."""

from collections.abc import Iterable
from datetime import date

from django.urls import reverse

from accounts.models import Game, Result
from accounts.share_links import link_to
from rolls.sharing import star_line
from wordgames.core.days import daily_number
from wordgames.lexicon.blocks import masked
from wordgames.sharing.summaries import counted, unwanted_words
from wordgames.web.tags import duration


def day_text(day: date, results: Iterable[Result]) -> str:
    """Empty until a game is finished."""
    finished = [result for result in results if result.finished]
    if not finished:
        return ""
    heading = f"Wordgames #{daily_number(day)}"
    return "\n".join([heading, *map(_line, finished), link_to(finished, reverse("home"))])


def _line(result: Result) -> str:
    facts = result.facts
    if result.game == Game.ROLL:
        word = masked(facts["word"], unwanted_words()).upper()
        return f"🎲 RWGdle: {word} {star_line(facts['tier'])} beats {facts['beats']}%"
    if result.game == Game.WORDSEARCH:
        hints = counted(facts["hints"], "hint") if facts["hints"] else "no hints"
        return f"🔎 Word Search: {duration(facts['seconds'])} on {facts['difficulty']}, {hints}"
    name = "🟧 WordFren" if result.game == Game.WORDFREN else "🟨 Untimed WordFren"
    return f"{name}: {counted(facts['points'], 'point')}, {counted(facts['words'], 'word')}"
