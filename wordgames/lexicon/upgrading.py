"""Works out the edition that an upgrade publishes: the latest one, plus what `data/` changed.

The database also holds admins' unpublished edits. They are in the draft both before and after the
load, so only the difference between those two is carried over, and they stay drafts.
"""

from typing import Any

from wordgames.lexicon import editions
from wordgames.lexicon.drafts import Draft, common_words
from wordgames.lexicon.models import Edition

_ABSENT: Any = object()


def upgraded(before: Draft, after: Draft) -> Draft:
    """The latest edition's lists, changed as the draft has changed from `before` to `after`."""
    merged = _merged(*map(_keyed, (_published(), before, after)))
    blocked, rude, grim = (set(merged[name]) for name in ("blocked", "rude", "grim"))
    accepted = {word: tier for word, tier in merged["accepted"].items() if word not in blocked}
    common = common_words(accepted, rude | grim)
    themes, worlds = merged["themes"], merged["worlds"]
    for theme in themes.values():
        theme["words"] = sorted(set(theme["words"]) - blocked - rude - grim)
        theme["spanish"] = {w: es for w, es in theme["spanish"].items() if w in theme["words"]}
    for world in worlds.values():
        world["words"] = sorted((accepted.keys() & world["words"]) - rude - grim)
    order = {slug: place for place, slug in enumerate(merged["order"].split())}
    lists = {name: merged[name] for name in ("blocked", "rude", "grim")} | {
        "common": sorted(common),
        "everyday": sorted(common.intersection(merged["everyday"])),
        "themes": [themes[path] for path in sorted(themes)],
        "worlds": [worlds[s] for s in sorted(worlds, key=lambda s: (order.get(s, len(order)), s))],
    }
    return Draft(accepted, merged["enable"], lists, merged["origins"])


def _published() -> Draft:
    latest, lists = Edition.objects.values_list("pk", "lists").latest("pk")
    words = editions.vocabulary(latest)
    accepted, origins = dict(words.accepted.items()), dict(words.origins.items())
    return Draft(accepted, list(words.enable), {"grim": []} | lists, origins)


def _keyed(draft: Draft) -> dict[str, Any]:
    """A draft as nested dicts, whose lists are all sets of words."""
    worlds = {world["slug"]: world for world in draft.lists["worlds"]}
    return draft.lists | {
        "accepted": draft.accepted,
        "enable": draft.enable,
        "origins": dict(draft.origins),
        "themes": {theme["path"]: theme for theme in draft.lists["themes"]},
        "worlds": worlds,
        "order": " ".join(worlds),
    }


def _merged(published: Any, before: Any, after: Any) -> Any:
    if before == after or (published is _ABSENT and before is not _ABSENT):
        return published  # The second is an admin's addition, which isn't published yet.
    if all(isinstance(each, list) for each in (published, before, after)):
        dropped, added = set(before).difference(after), set(after).difference(before)
        return sorted(added.union(published) - dropped)
    if all(isinstance(each, dict) for each in (published, before, after)):
        cells = (
            (key, _merged(*(each.get(key, _ABSENT) for each in (published, before, after))))
            for key in published | after
        )
        return {key: value for key, value in cells if value is not _ABSENT}
    return after
