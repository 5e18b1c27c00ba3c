"""Who has a public page."""

import re
from collections.abc import Set

from django.db.models.functions import Lower

from accounts.models import User
from accounts.names import LONGEST, SHORTEST, shown_name


def has_page(user: User, blocked: Set[str]) -> bool:
    named = shown_name(user.username, user.name_hidden, blocked) == user.username
    return named and user.is_active and not user.page_hidden


def owner_of_page(name: str, blocked: Set[str]) -> User | None:
    """None alike for a name that nobody has and for a page that isn't shown."""
    if not re.fullmatch(rf"\w{{{SHORTEST},{LONGEST}}}", name, re.ASCII):
        return None
    user = User.objects.alias(name=Lower("username")).filter(name=name.lower()).first()
    return user if user and has_page(user, blocked) else None
