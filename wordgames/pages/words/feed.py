"""The word of the day as an Atom feed."""

from datetime import date, datetime

from django.conf import settings
from django.contrib.syndication.views import Feed
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import gettext

from wordgames.core.days import ONE_DAY
from wordgames.lexicon.cards import Card
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web import branding
from wordgames.web.days import start_of, today, zone_name
from wordgames.web.dictionary import dictionary_now

DAYS = 20
Item = tuple[date, Card]


class WordOfTheDayFeed(Feed):  # type: ignore[type-arg]
    feed_type = Atom1Feed

    def title(self) -> str:
        return gettext("%(name)s: word of the day") % {"name": self.author_name()}

    def author_name(self) -> str:
        return branding.current().name

    def subtitle(self) -> str:
        text = gettext("A word worth knowing, every day at midnight %(zone)s.")
        return text % {"zone": zone_name()}

    def link(self) -> str:
        return settings.SITE_URL + reverse("word-of-the-day")

    def feed_url(self) -> str:
        return settings.SITE_URL + reverse("word-feed")

    def items(self) -> list[Item]:
        days = [today() - ONE_DAY * back for back in range(DAYS)]
        return list(featured(days, dictionary_now()).items())

    def item_title(self, item: Item) -> str:
        return item[1].word

    def item_description(self, item: Item) -> str:
        return render_to_string("words/feed_entry.html", {"card": item[1]})

    def item_link(self, item: Item) -> str:
        return settings.SITE_URL + reverse("word-of-the-day", args=[item[0]])

    def item_updateddate(self, item: Item) -> datetime:
        return start_of(item[0])

    item_pubdate = item_updateddate
