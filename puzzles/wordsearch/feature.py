"""Made puzzles' entry in the registry of features."""

from typing import Any

from django.utils.translation import gettext

from accounts import features
from accounts.groups.invitations import with_code
from accounts.models import Player, User
from puzzles.wordsearch import my_puzzles
from puzzles.wordsearch.models import CODE_LENGTH, MadePuzzle
from wordgames.web.errors import Refused


class MadePuzzles(features.Feature):
    code_length = CODE_LENGTH

    def address_for(self, code: str, visitor: str) -> str:
        if not (made := with_code(MadePuzzle.objects.all(), code, visitor)):
            raise Refused(404, gettext("No puzzle has that code. Check it, or ask for the link."))
        return my_puzzles.pupils_path(made)

    def export(self, user: User) -> dict[str, Any]:
        own = MadePuzzle.objects.filter(owner__user=user).select_related("first", "edited")
        return {
            "made_puzzles": [
                {
                    "title": made.latest.title,
                    "words": [word for word, _ in made.latest.words],
                    "clues": made.latest.clues,
                    "code": made.code,
                    "link": my_puzzles.pupils_path(made),
                    "made_at": made.made_at,
                }
                for made in own.order_by("pk")
            ]
        }

    def merge(self, guest: Player, into: Player) -> None:
        MadePuzzle.objects.filter(owner=guest).update(owner=into)

    def forget(self, player: Player) -> None:
        my_puzzles.delete(MadePuzzle.objects.filter(owner=player))


features.register(MadePuzzles())
