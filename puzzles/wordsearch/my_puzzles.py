"""A maker's puzzles: each has one page, one link and one code, whatever grids it goes through."""

from django.conf import settings
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext

from accounts import results
from accounts.groups import invitations
from accounts.models import Player
from puzzles.wordsearch import maker
from puzzles.wordsearch.models import CODE_LENGTH, MadePuzzle, Version, WordSearch
from wordgames.web.errors import Refused

MOST_PUZZLES = 200  # of one player
MOST_GRIDS = 100  # of one puzzle


def with_grid(search: WordSearch) -> MadePuzzle | None:
    return MadePuzzle.objects.filter(versions__search=search).first()


@transaction.atomic
def of_grid(search: WordSearch) -> MadePuzzle:
    """Returns the puzzle that a grid belongs to. A grid that is in none starts its own."""
    WordSearch.objects.select_for_update().only("pk").get(pk=search.pk)
    if not (made := with_grid(search)):
        code = invitations.unused_code(MadePuzzle.objects.all(), CODE_LENGTH)
        made = MadePuzzle.objects.create(first=search, code=code)
        made.versions.create(search=search)
    return made


@transaction.atomic
def keep(search: WordSearch, player: Player) -> MadePuzzle:
    """Puts a grid's puzzle on the player's list, unless it is on someone's already."""
    results.lock_player(player)
    made = of_grid(search)
    if not made.owner_id:
        if MadePuzzle.objects.filter(owner=player).count() >= MOST_PUZZLES:
            full = gettext("You have %(most)s puzzles, which is the limit. Delete one first.")
            raise Refused(409, full % {"most": MOST_PUZZLES})
        made.owner = player
        made.save(update_fields=["owner"])
    return made


@transaction.atomic
def revise(made: MadePuzzle, search: WordSearch) -> None:
    """Shows a new grid on the teacher's page. The pupils' link stays where it is."""
    MadePuzzle.objects.select_for_update().get(pk=made.pk)
    if made.versions.exclude(search=search).count() >= MOST_GRIDS:
        full = gettext("This puzzle has had %(most)s grids, which is the limit. Start a new list.")
        raise Refused(409, full % {"most": MOST_GRIDS})
    Version.objects.get_or_create(search=search, made=made)
    made.edited = search
    made.save(update_fields=["edited"])


def move_link(made: MadePuzzle, name: str) -> None:
    """Points the pupils' link and code at the grid that the teacher was looking at."""
    if not (version := made.versions.filter(search__name=name).first()):
        raise Refused(409, gettext("This grid has been replaced. Reload the page for the new one."))
    made.moved_to = version.search
    made.save(update_fields=["moved_to"])


def discard(search: WordSearch) -> None:
    """Deletes a grid that was made, but that no puzzle had room for."""
    maker.remove(WordSearch.objects.filter(pk=search.pk, version=None, solve=None))


def delete(puzzles: QuerySet[MadePuzzle]) -> None:
    maker.remove(WordSearch.objects.filter(pk__in=list(puzzles.values_list("first", flat=True))))


def counted() -> QuerySet[MadePuzzle]:
    """Puzzles, newest first, with `solvers`: how many, beside the maker, finished any grid."""
    result = "versions__search__solve__result"
    finished = Q(**{f"{result}__finished_at__isnull": False})
    own = finished & Q(**{f"{result}__player": F("owner")})
    players = f"{result}__player"
    solvers = Count(players, filter=finished, distinct=True) - Count(
        players, filter=own, distinct=True
    )
    return MadePuzzle.objects.annotate(solvers=solvers).order_by("-pk")


def pupils_path(made: MadePuzzle) -> str:
    return reverse("wordsearch", args=[made.first.name])


def code_link(made: MadePuzzle) -> str:
    """The short address that its QR code holds."""
    return settings.SITE_URL + reverse("join", args=[made.code])
