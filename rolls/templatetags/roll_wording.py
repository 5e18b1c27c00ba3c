"""Filters that word a stored roll: `{% load roll_wording %}`."""

from django import template

from rolls import wording

register = template.Library()
register.filter(wording.roll_tier)
register.filter(wording.translated_note)
