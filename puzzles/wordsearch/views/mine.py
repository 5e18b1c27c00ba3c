"""My puzzles and lists."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.groups.invitations import tidied
from accounts.players import current_player
from accounts.pupil_gate import not_for_pupils
from puzzles.wordsearch import maker, my_puzzles
from puzzles.wordsearch.models import MadePuzzle, WordSearch
from puzzles.wordsearch.names import MADE
from wordgames.web import lanes


@not_for_pupils
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@lanes.PAGES
def mine(request: HttpRequest) -> HttpResponse:
    """Lists the visitor's puzzles. A post deletes the one with its code."""
    player = current_player(request)
    if request.method == "POST":
        code = tidied(request.POST.get("delete", "")[:20])
        if player and (doomed := MadePuzzle.objects.filter(owner=player, code=code)):
            my_puzzles.delete(doomed)
            messages.success(request, gettext("The puzzle was deleted."))
        return redirect("my-puzzles")
    own = my_puzzles.counted().filter(owner=player) if player else MadePuzzle.objects.none()
    puzzles = [(made, _page_of(made.first)) for made in own.prefetch_related("first", "edited")]
    return render(request, "puzzles/wordsearch/maker/mine.html", {"puzzles": puzzles})


def _page_of(first: WordSearch) -> str:
    token = first.name.removeprefix(MADE)
    return reverse("wordsearch-made", args=[token, maker.teacher_key(first)])


urlpatterns = [path("mine/", mine, name="my-puzzles")]
