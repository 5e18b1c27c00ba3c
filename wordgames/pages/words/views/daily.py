"""The word of the day's page, and its archive."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, gettext_noop
from django.views.decorators.http import require_safe

from wordgames.core.days import FIRST_DAY, ONE_DAY
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web.calendars import month_from
from wordgames.web.days import published_day, today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused

_TOO_SOON = gettext_noop(
    "%(day)s is still to come, and so is its word. Days begin at midnight %(zone)s."
)


@require_safe
def word_of_the_day(request: HttpRequest, day_text: str | None = None) -> HttpResponse:
    day = published_day(day_text, gettext(_TOO_SOON)) if day_text else today()
    if not (card := featured([day], dictionary_now()).get(day)):
        raise Refused(404, gettext("There is no word for %(day)s.") % {"day": day})
    context = {
        "card": card,
        "day": day,
        "before": day > FIRST_DAY and day - ONE_DAY,
        "after": day < today() and day + ONE_DAY,
    }
    return render(request, "words/daily.html", context)


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    month = month_from(request)
    cards = featured(month.days[::-1], dictionary_now())
    return render(request, "words/archive.html", {"month": month, "cards": cards.items()})
