"""The pages of themes, and the archive of daily puzzles."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_safe

from accounts.players import current_player
from puzzles.letters import names_any
from puzzles.wordsearch import catalogue
from puzzles.wordsearch.catalogue import Standing
from puzzles.wordsearch.engine.word_picks import words_in
from puzzles.wordsearch.views.breadcrumbs import Crumb, trail
from puzzles.wordsearch.views.sentences import progress_words
from wordgames.core.chance import Chance
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Theme
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.calendars import Mark, month_from, weeks_of
from wordgames.web.days import today
from wordgames.web.errors import Refused

MOST_UNDER_WAY = 4
SAMPLE_WORDS = 5


@require_safe
def themes(request: HttpRequest) -> HttpResponse:
    player, language = current_player(request), get_language()
    groups = catalogue.groups(player, language)
    context = {
        "groups": groups,
        "total": sum(len(group.offers) for group in groups),
        "solved": sum(group.solved for group in groups),
        "under_way": catalogue.under_way(player, language, MOST_UNDER_WAY),
        "crumbs": trail(themes=True),
    }
    return render(request, "puzzles/wordsearch/catalogue/themes.html", context)


@require_safe
def group(request: HttpRequest, slug: str) -> HttpResponse:
    language = get_language()
    groups = catalogue.groups(current_player(request), language)
    shown = next((group for group in groups if group.slug == slug), None)
    if not shown:
        message = gettext("There is no group of themes called %(name)s.")
        raise Refused(404, message % {"name": repr(slug[:100])})
    unwanted = vocabulary(edition_on(today())).unwanted | blocked_now()
    context = {
        "group": shown,
        "cards": [(offer, _sample(offer.theme, language, unwanted)) for offer in shown.offers],
        "others": [group for group in groups if group is not shown],
        "crumbs": [*trail(themes=True), Crumb(shown.title, request.path)],
    }
    return render(request, "puzzles/wordsearch/catalogue/group.html", context)


def _sample(theme: Theme, language: str, unwanted: frozenset[str]) -> list[str]:
    words = Chance.from_text(theme.path).shuffled(sorted(set(words_in(theme, language))))
    return [word for word in words if not names_any(word, unwanted)][:SAMPLE_WORDS]


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    month, language = month_from(request), get_language()
    days = month.days
    titles = catalogue.daily_titles(days, language)
    standings = catalogue.daily_standings(current_player(request), days, language)
    context = {
        "month": month,
        "weeks": weeks_of(month, lambda day: _mark(day, titles.get(day, ""), standings[str(day)])),
        "dailies": [
            (day, daily_number(day), title, standings[str(day)])
            for day, title in reversed(titles.items())
        ],
        "query": "" if month.first == today().replace(day=1) else f"?month={month.first:%Y-%m}",
        "crumbs": [*trail(), Crumb(gettext("Archive"), request.path)],
    }
    return render(request, "puzzles/wordsearch/catalogue/archive.html", context)


def _mark(day: date, title: str, standing: Standing) -> Mark:
    return Mark(
        url=reverse("wordsearch", args=[day.isoformat()]),
        look="full" if standing.solved else "begun" if standing.begun else "",
        note="✓" * len(standing.solved),
        spoken=". ".join(filter(None, [title, progress_words(standing)])),
    )


urlpatterns = [
    path("themes/", themes, name="wordsearch-themes"),
    path("themes/<str:slug>/", group, name="wordsearch-group"),
    path("archive/", archive, name="wordsearch-archive"),
]
