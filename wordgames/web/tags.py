"""Template tags for any page: `{% load site %}`."""

from typing import Any

from django import template
from django.utils import timezone
from django.utils.html import format_html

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
    """Writes a number as 1,234,567, exact at any size."""
    return f"{int(number):,}"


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
    return format_html('<a class="word" href="/words/{0}/" data-card>{0}</a>', word)
