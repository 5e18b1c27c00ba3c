from django.db import transaction
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts import results
from accounts.players import current_player, ensure_player
from tests.toy_game.models import Entry
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused


def play(request):
    day = today()
    if request.method != "POST":
        result = results.find(current_player(request), "longest", str(day))
        return render(request, "toy/play.html", {"result": result})
    word = request.POST.get("word", "").lower()
    if not dictionary_now().card(word):
        raise Refused(400, "That isn’t a word.")
    player, outcome = ensure_player(request), {"score": len(word), "finished_at": timezone.now()}
    with transaction.atomic():
        result, new = results.begin(player, "longest", str(day), day=day, **outcome)
        if new:
            Entry.objects.create(result=result, word=word)
    return redirect("longest")
