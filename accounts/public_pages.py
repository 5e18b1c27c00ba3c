"""Who has a public page."""

from collections.abc import Set

from accounts.models import User
from accounts.usernames import account_named, shown_name


def has_page(user: User, blocked: Set[str]) -> bool:
    named = shown_name(user.username, user.name_hidden, blocked) == user.username
    return named and user.is_active and not user.page_hidden


def owner_of_page(name: str, blocked: Set[str]) -> User | None:
    """Finds a public page's account. An unknown name and a hidden page both give None."""
    user = account_named(name)
    return user if user and has_page(user, blocked) else None
