"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language, get_language_from_request
from django.views.decorators.http import require_safe

from accounts import games, results
from accounts.friends_results import for_home
from accounts.groups import places
from accounts.players import current_player
from wordgames.core.days import daily_number
from wordgames.lexicon.blocks import blocked_now
from wordgames.pages.sharing.summaries import day_text
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    day, dictionary = today(), dictionary_now()
    blocked = dictionary.blocked
    player = current_player(request)
    played = results.of_day(player, day)
    tiles = [(game, played.get(game)) for game in games.switched_on()]
    context = {
        "day": day,
        "offer_language": get_language_from_request(request) == "es" != get_language(),
        "number": daily_number(day),
        "tiles": tiles,
        "done": sum(result.finished for _, result in tiles if result),
        "started": bool(played),
        "friends": for_home(
            request.user, day, blocked_now() if dictionary.family_mode else blocked
        ),
        "groups": places.in_seasons(player, day, blocked),
        "featured": featured([day], dictionary).get(day),
        "day_text": day_text(day, played, dictionary.unwanted),
    }
    for game, result in tiles:
        context |= game.home_context(day, result, blocked)
    return render(request, "home.html", context)
