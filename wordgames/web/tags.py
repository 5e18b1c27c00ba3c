"""Template tags for any page: `{% load site %}`."""

from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse, translate_url
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import get_language, pgettext_lazy

from wordgames.core.days import next_midnight
from wordgames.core.vocabulary import Tier
from wordgames.web.dictionary import is_spelling
from wordgames.web.phrases import grouped

register = template.Library()

FAMILIARITY = {
    Tier.COMMON: pgettext_lazy("how well known a word is", "everyday"),
    Tier.UNCOMMON: pgettext_lazy("how well known a word is", "familiar"),
    Tier.RARE: pgettext_lazy("how well known a word is", "unusual"),
    Tier.EPIC: pgettext_lazy("how well known a word is", "obscure"),
    Tier.LEGENDARY: pgettext_lazy("how well known a word is", "arcane"),
}


@register.inclusion_tag("_countdown.html")
def countdown(label: str) -> dict[str, Any]:
    """Shows the time left of this UTC day. A script keeps it ticking and adds the local time."""
    now = timezone.now()
    midnight = next_midnight(now)
    seconds = int((midnight - now).total_seconds())
    left = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return {"label": label, "midnight": midnight.isoformat(), "seconds": seconds, "left": left}


@register.filter
def thousands(number: int) -> str:
    """Writes a number as 1,234,567, exact at any size. Spanish has spaces for the commas."""
    return grouped(int(number))


@register.filter
def duration(seconds: int) -> str:
    """Writes seconds as 3:07, or 1:03:07."""
    minutes, rest = divmod(int(seconds), 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{hours}:{rest:02}"


@register.filter
def card_link(word: str) -> str:
    """Links a word to its discovery card. A masked word or a phrase stays plain text."""
    if not is_spelling(word):
        return word
    link = '<a class="word" href="{0}{1}/" lang="en" translate="no" data-card>{1}</a>'
    return format_html(link, reverse("look-up"), word)


@register.simple_tag(takes_context=True)
def other_language(context: template.Context) -> dict[str, str]:
    """Describes the site's other language: its code and name, and the page's address."""
    code, name = next(each for each in settings.LANGUAGES if each[0] != get_language())
    request = context.get("request")  # An error page has none.
    here = request.get_full_path() if request else reverse("home")
    return {"code": code, "name": name, "address": translate_url(here, code)}


@register.filter
def familiarity(tier: int) -> str:
    """Names a word's tier, in words that no roll's tier shares."""
    return str(FAMILIARITY[Tier(tier)])
