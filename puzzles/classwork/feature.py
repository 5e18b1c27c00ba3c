"""The entry of lists and work in the registry of features."""

from typing import Any

from django.db.models import F

from accounts import features
from accounts.models import Player, User
from puzzles.classwork.models import WordList, Work

_WORDS = ("title", "language", "entries", "created_at")


class Classwork(features.Feature):
    def export(self, user: User) -> dict[str, Any]:
        lists = WordList.objects.filter(player__user=user).order_by("pk")
        work = Work.objects.filter(school_class__teacher=user).order_by("pk")
        return {
            "lists": list(lists.values(*_WORDS)),
            "work": list(work.values(*_WORDS, "kind", "due", set_for=F("school_class__name"))),
        }

    def merge(self, guest: Player, into: Player) -> None:
        WordList.objects.filter(player=guest).update(player=into)


features.register(Classwork())
