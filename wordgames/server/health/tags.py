"""`{% load health %}`, for the admin's first page."""

from django import template

from wordgames.server.health import checks
from wordgames.server.health.unsafe_settings import Problem
from wordgames.server.outcomes import Latest

register = template.Library()


@register.simple_tag
def urgent_problems() -> list[Problem]:
    return [problem for problem in checks.problems(Latest()) if problem.urgent]
