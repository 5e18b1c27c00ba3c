"""`{% current_display as display %}`: the browser's theme, contrast and motion."""

from django import template

from wordgames.web.display import display_of

register = template.Library()


@register.simple_tag(takes_context=True)
def current_display(context: template.Context) -> dict[str, str]:
    # An error page has no request, and is handed the choices instead.
    return context.get("display") or display_of(context.get("request"))
