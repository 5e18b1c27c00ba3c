"""Template tags for the login form, which several views show: `{% load login %}`."""

from django import template

from accounts.login import mail

register = template.Library()


@register.simple_tag
def sends_mail() -> bool:
    return not mail.goes_to_the_log()
