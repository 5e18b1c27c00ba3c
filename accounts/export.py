"""A player's data export: all that the site holds about an account, as plain data."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Model, QuerySet

from accounts import features, friends, games, sessions
from accounts.models import Member, MissedWord, Player, Reaction, Result, User, Winner

Row = dict[str, Any]
Rows = list[Row]
BATCH = 500  # rows read at once
_ENCODER = DjangoJSONEncoder(indent=1)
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
    """Returns it all at once. For a long history that is hundreds of megabytes: see `as_json`."""
    data = _lazily(user)
    play = {table: list(rows) for table, rows in data["play"].items()}
    return data | {"results": list(data["results"]), "play": play}


def as_json(user: User) -> Iterator[str]:
    """Yields the export's text in pieces, holding only a batch of rows at a time."""
    return _pieces(_lazily(user), "\n")


def _pieces(value: Any, margin: str) -> Iterator[str]:
    """Writes what `json.dumps` does with an indent of 1, taking an iterator of rows as a list."""
    inner, empty = f"{margin} ", True
    if isinstance(value, Iterator):
        for row in value:
            yield ("[" if empty else ",") + inner + _ENCODER.encode(row).replace("\n", inner)
            empty = False
        yield "[]" if empty else f"{margin}]"
    elif isinstance(value, dict) and value:
        for place, (key, part) in enumerate(value.items()):
            yield f"{',' if place else '{'}{inner}{_ENCODER.encode(key)}: "
            yield from _pieces(part, inner)
        yield margin + "}"
    else:
        yield _ENCODER.encode(value).replace("\n", margin)


def _lazily(user: User) -> dict[str, Any]:
    """The export, with an iterator for each list that grows with play."""
    results = Result.objects.filter(player__user=user)
    missed = MissedWord.objects.filter(player__user=user).order_by("pk")
    fields = ("id", "game", "day", "score", "facts", "hidden", "started_at", "finished_at")
    return {
        "account": {name: getattr(user, name) for name in _ACCOUNT},
        "devices": list(sessions.devices_of(user).values("name", "logged_in_at", "seen_on")),
        "friends": friends.export(user),
        "family_mode": Player.objects.filter(user=user, family_mode=True).exists(),
        **_groups_of(user),
        **{key: part for one in features.registered() for key, part in one.export(user).items()},
        "missed_words": list(missed.values("word", "missed_on", "times_right", "due_on")),
        # As text, because many readers of JSON round a number beyond 2⁵³.
        "results": (dict(row, score=str(row["score"])) for row in _in_batches(results, fields)),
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


def _rows_under(model: type[Model], path: str, user: User) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yields the games' own rows, found by their relations so that no table is forgotten."""
    for relation in model._meta.related_objects:
        child, child_path = relation.related_model, f"{relation.field.name}__{path}"
        if isinstance(child, str) or child._meta.app_label == "accounts":
            continue
        private = {name for game in games.with_modes() for name in game.not_exported}
        names = [field.attname for field in child._meta.fields if str(field).lower() not in private]
        table, held = child._meta.label_lower, Result.objects.filter(player__user=user)
        offers = (game.exported_rows(table, held) for game in games.main())
        stored = _in_batches(child._default_manager.filter(**{child_path: user}), names)
        yield table, iter(next((rows for rows in offers if rows is not None), stored))
        yield from _rows_under(child, child_path, user)


def _in_batches(rows: QuerySet[Any], names: Sequence[str]) -> Iterator[Row]:
    """Yields rows by rising key. No cursor stays open, which would hold up SQLite's checkpoints."""
    in_order = rows.order_by("pk").values_list("pk", *names)
    batch = list(in_order[:BATCH])
    while batch:
        yield from (dict(zip(names, row[1:], strict=True)) for row in batch)
        batch = list(in_order.filter(pk__gt=batch[-1][0])[:BATCH]) if len(batch) == BATCH else []
