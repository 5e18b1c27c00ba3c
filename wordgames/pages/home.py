"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts import leaderboards, results
from accounts.friends_results import for_home
from accounts.models import Game
from accounts.players import current_player
from wordgames.core.days import daily_number
from wordgames.lexicon.blocks import masked
from wordgames.pages.sharing.day import day_text
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    day, dictionary = today(), dictionary_now()
    blocked = dictionary.blocked
    played = results.of_day(current_player(request), day)
    context: dict[str, object] = {
        "day": day,
        "number": daily_number(day),
        "done": sum(result.finished for game, result in played.items() if game != Game.UNTIMED),
        "started": bool(played),
        "friends": for_home(request.user, day, blocked),
        "top_roll": leaderboards.top_roll(day, blocked),
        "featured": featured([day], dictionary).get(day),
        "day_text": day_text(day, played, dictionary.unwanted),
        **played,
    }
    if roll := played.get(Game.ROLL):
        context["roll_word"] = masked(roll.facts["word"], blocked)
    return render(request, "home.html", context)
