"""Who has a public page."""

from collections.abc import Set

from accounts.models import User
from accounts.usernames import account_named, shown_name


def has_page(user: User, blocked: Set[str]) -> bool:
    named = shown_name(user.username, user.name_hidden, blocked) == user.username
    return named and user.is_active and not user.page_hidden


def owner_of_page(name: str, blocked: Set[str]) -> User | None:
    """None alike for a name that nobody has and for a page that isn't shown."""
    user = account_named(name)
    return user if user and has_page(user, blocked) else None
