"""A player's data export: all that the site holds about an account, as plain data."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, Model

from accounts import friends, games, sessions
from accounts.models import Member, MissedWord, Player, Reaction, Result, User, Winner

Rows = list[dict[str, Any]]
_PLACE = ("nickname", "is_owner", "waiting", "joined_at")
_ACCOUNT = (
    "email",
    "username",
    "name_hidden",
    "page_hidden",
    "is_staff",
    "joined_at",
    "last_login",
)


def export(user: User) -> dict[str, Any]:
    results = Result.objects.filter(player__user=user).order_by("pk")
    missed = MissedWord.objects.filter(player__user=user).order_by("pk")
    fields = ("id", "game", "day", "score", "facts", "hidden", "started_at", "finished_at")
    return {
        "account": {name: getattr(user, name) for name in _ACCOUNT},
        "devices": list(sessions.devices_of(user).values("name", "logged_in_at", "seen_on")),
        "friends": friends.export(user),
        "family_mode": Player.objects.filter(user=user, family_mode=True).exists(),
        **_groups_of(user),
        "missed_words": list(missed.values("word", "missed_on", "times_right", "due_on")),
        # As text, because many readers of JSON round a number beyond 2⁵³.
        "results": [dict(row, score=str(row["score"])) for row in results.values(*fields)],
        "play": dict(_rows_under(Result, "player__user", user)),
    }


def _groups_of(user: User) -> dict[str, Rows]:
    places = Member.objects.filter(player__user=user).order_by("pk")
    wins = Winner.objects.filter(player__user=user).order_by("pk")
    given = Reaction.objects.filter(member__player__user=user).order_by("pk")
    name = F("group__name")
    return {
        "groups": [dict(row) for row in places.values(*_PLACE, name=name)],
        "seasons_won": [dict(row) for row in wins.values("week", "nickname", "points", name=name)],
        "reactions": [dict(row) for row in given.values("emoji", day=F("result__day"))],
    }


def _rows_under(model: type[Model], path: str, user: User) -> Iterator[tuple[str, Rows]]:
    """Yields the games' own rows, found by their relations so that no table is forgotten."""
    for relation in model._meta.related_objects:
        child, child_path = relation.related_model, f"{relation.field.name}__{path}"
        if isinstance(child, str) or child._meta.app_label == "accounts":
            continue
        private = {name for game in games.with_modes() for name in game.not_exported}
        names = [field.attname for field in child._meta.fields if str(field).lower() not in private]
        rows = child._default_manager.filter(**{child_path: user}).order_by("pk").values(*names)
        yield child._meta.label_lower, list(rows)
        yield from _rows_under(child, child_path, user)
