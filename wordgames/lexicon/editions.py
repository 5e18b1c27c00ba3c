"""Finds the edition in force, and reads it. Editions never change, so a worker may cache them."""

from datetime import date, datetime
from typing import Any

from wordgames import site_days, sql
from wordgames.core.caching import LoadedOnce
from wordgames.core.graph import WordGraph
from wordgames.core.origins import Origins
from wordgames.core.vocabulary import Vocabulary, World, themes_from, worlds_from
from wordgames.lexicon.models import Edition

_IN_FORCE = f"""
    SELECT coalesce(max(id) FILTER (WHERE starts_on <= %s), min(id)) FROM {Edition._meta.db_table}
"""


def edition_on(day: date) -> int:
    """The id of the day's edition. Days before the first edition use the first."""
    return int(sql.rows(_IN_FORCE, day.isoformat())[0][0])


@LoadedOnce
def vocabulary(edition_id: int) -> Vocabulary:
    edition = Edition.objects.defer("census").get(pk=edition_id)
    lists = edition.lists
    return Vocabulary(
        accepted=WordGraph.from_bytes(bytes(edition.accepted_graph)),
        enable=WordGraph.from_bytes(bytes(edition.enable_graph)),
        common=frozenset(lists["common"]),
        everyday=frozenset(lists["everyday"]),
        blocked=frozenset(lists["blocked"]),
        rude=frozenset(lists["rude"]),
        grim=frozenset(lists.get("grim", ())),
        themes=themes_from(lists["themes"]),
        origins=Origins.from_bytes(bytes(edition.origins)),
        worlds=worlds_from(lists["worlds"]),
    )


def periods_in_force(day: date) -> list[tuple[int, datetime | None]]:
    """Each edition that has been in force up to this day, oldest first, and when it gave way."""
    rows = Edition.objects.order_by("-pk").values_list("pk", "starts_on", "published_at")
    found: list[tuple[int, datetime | None]] = []
    end = None
    for pk, starts_on, published_at in rows.filter(starts_on__lte=day):
        start = max(site_days.current().start_of(starts_on), published_at)
        if end is None or start < end:  # If not, it was replaced before it began.
            found.append((pk, end))
            end = start
    return found[::-1] or [(edition_on(day), None)]


@LoadedOnce
def worlds_of(edition_ids: tuple[int, ...]) -> dict[int, dict[str, World]]:
    """These editions' worlds, without the cost of their word graphs."""
    rows = Edition.objects.filter(pk__in=edition_ids).values_list("pk", "lists__worlds")
    return {pk: worlds_from(worlds) for pk, worlds in rows}


def census_json(edition_id: int) -> dict[str, Any]:
    """What RWGdle stored with the edition. It is large: the caller caches what it makes of it."""
    census: dict[str, Any] = Edition.objects.values_list("census", flat=True).get(pk=edition_id)
    return census
