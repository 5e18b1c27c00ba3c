"""Template tags for any page: `{% load site %}`."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import get_language

from wordgames.core.days import next_midnight
from wordgames.web.dictionary import is_spelling

register = template.Library()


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
    return f"{int(number):,}".replace(",", "\N{NO-BREAK SPACE}" if get_language() == "es" else ",")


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
