"""Template tags for groups: `{% load groups %}`."""

from django import template
from django.http import HttpRequest

from accounts.groups import places
from accounts.plain_queries import is_in_a_group
from accounts.players import current_player
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today

register = template.Library()


@register.simple_tag
def places_in(request: HttpRequest, game: str) -> list[places.Place]:
    """Lists where today's result in this game puts the visitor in each of their groups."""
    player = current_player(request)
    return places.in_game(player, game, today(), blocked_now()) if is_in_a_group(player) else []
