"""The whole day's share text, for Home."""

from datetime import date

from django import template

from accounts.models import Result
from wordgames.sharing import day as whole_day

register = template.Library()


@register.simple_tag
def day_text(day: date, *results: Result | str) -> str:
    """A game that isn't begun comes from the template as an empty string."""
    return whole_day.day_text(day, [result for result in results if isinstance(result, Result)])
