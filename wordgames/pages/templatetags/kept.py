"""`{% kept a b %}…{% endkept %}`: markup that a worker draws once for each language and values.

Django's `{% cache %}` hashes and pickles, which costs as much as a table's row takes to draw.
"""

from collections.abc import Hashable

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

register = template.Library()

MOST = 1000  # drawings of one tag. At that many it starts afresh.


class Kept(template.Node):
    def __init__(self, values: list[FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist
        self.drawn: dict[tuple[Hashable, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = [value.resolve(context) for value in self.values]
        key = (get_language(), *[tuple(one) if type(one) is list else one for one in values])
        markup = self.drawn.get(key)
        if markup is None:
            if len(self.drawn) >= MOST:
                self.drawn.clear()
            markup = self.drawn[key] = self.nodelist.render(context)
        return markup


@register.tag
def kept(parser: Parser, token: Token) -> Kept:
    """Give it every value that the markup depends on, since all visitors share what it draws."""
    values = [parser.compile_filter(text) for text in token.split_contents()[1:]]
    nodelist = parser.parse(("endkept",))
    parser.delete_first_token()
    return Kept(values, nodelist)
