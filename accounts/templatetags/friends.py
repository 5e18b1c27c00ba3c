"""Template tags about friends: `{% load friends %}`."""

from django import template

from accounts.friends import Entry, refusals_of
from accounts.models import User
from wordgames.lexicon.blocks import blocked_now

register = template.Library()


@register.simple_tag
def refusals(user: User) -> list[Entry]:
    return refusals_of(user, blocked_now())
