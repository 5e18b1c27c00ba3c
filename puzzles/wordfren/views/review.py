"""The views of a finished round: its player's review, branches from it, and anyone's replay."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import results
from accounts.players import current_player, ensure_player
from accounts.usernames import shown_name
from puzzles.wordfren import branches, reviews, rounds, spoilers
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.review import split
from puzzles.wordfren.models import Round
from puzzles.wordfren.spoilers import watchable
from puzzles.wordfren.views import review_summary
from puzzles.wordfren.views.playing import own_round
from puzzles.wordfren.views.replay_frames import Frame, frames_of
from wordgames.lexicon import editions
from wordgames.web import lanes
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now


@require_safe
@lanes.PAGES
def review(request: HttpRequest, round_id: UUID) -> HttpResponse:
    round_ = _finished_round(request, round_id)
    puzzle, steps, blocked = round_.puzzle, rounds.steps_of(round_), hidden_now()
    found = reviews.review_of(round_, steps, blocked)
    frames = frames_of(Board.starting(puzzle.letters), steps, blocked, found.advice)
    standing = reviews.standing(round_, frames[-1].total)
    context = _viewer(request, round_, frames) | {
        "review": True,
        "longest": review_summary.missed(found.longest, frames),
        "rarest": review_summary.missed(found.rarest, frames),
        "best_found": sum(not advice.best for advice in found.advice),
        "planted": review_summary.planted(puzzle.letters, round_.rules.planted, steps, blocked),
        "shares": review_summary.shares(split(steps)),
        "standing": standing,
    }
    return render(request, "puzzles/wordfren/review/review.html", context)


@require_POST
def branch(request: HttpRequest, round_id: UUID) -> HttpResponse:
    original = _finished_round(request, round_id)
    move = _move_number(request.POST.get("move", ""))
    return redirect("wordfren-round", branches.branch(ensure_player(request), original, move).pk)


@require_safe
@lanes.PAGES
def replay(request: HttpRequest, result_id: int) -> HttpResponse:
    viewer = current_player(request)
    round_ = watchable(viewer, request.user if request.user.is_authenticated else None, result_id)
    if not round_:
        raise Refused(404, _("There is no such replay, or that round isn’t over or isn’t public."))
    user, blocked = round_.result.player.user, hidden_now()
    name = shown_name(user.username if user else None, bool(user and user.name_hidden), blocked)
    if not spoilers.may_see(viewer, round_.puzzle):
        context = {"name": name, "puzzle": round_.puzzle}
        return render(request, "puzzles/wordfren/review/spoiler.html", context, status=403)
    own = results.holds(viewer, round_.result)
    # A player may make a rude word, but nobody else is shown it.
    hidden = blocked if own else blocked | editions.vocabulary(round_.puzzle.edition_id).rude
    frames = frames_of(Board.starting(round_.puzzle.letters), rounds.steps_of(round_), hidden)
    context = _viewer(request, round_, frames) | {"name": name, "own": own}
    return render(request, "puzzles/wordfren/review/replay.html", context)


def _finished_round(request: HttpRequest, round_id: UUID) -> Round:
    round_ = own_round(request, round_id)
    if not round_.result.finished:
        raise Refused(403, _("That round is still going. Its review opens when it ends."))
    # A guest's round may be over while the account's own round of that board is not.
    if not spoilers.may_see(current_player(request), round_.puzzle):
        raise Refused(403, _("Finish your ranked round of this board first."))
    return round_


def _viewer(request: HttpRequest, round_: Round, frames: list[Frame]) -> dict[str, Any]:
    shown = min(max(_move_number(request.GET.get("move") or "1"), 1), len(frames))
    words, points = len(frames) - 1, frames[-1].total
    return {"round": round_, "frames": frames, "shown": shown, "words": words, "points": points}


def _move_number(text: str) -> int:
    try:
        return int(forms.IntegerField().clean(text))
    except ValidationError:
        raise Refused(400, _("Give the move as a whole number, such as 3.")) from None


urlpatterns = [
    path("rounds/<uuid:round_id>/review/", review, name="wordfren-review"),
    path("rounds/<uuid:round_id>/branch/", branch, name="wordfren-branch"),
    path("replays/<int:result_id>/", replay, name="wordfren-replay"),
]
