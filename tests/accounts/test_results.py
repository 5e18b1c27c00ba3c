from hashlib import sha256

import pytest

from accounts import results
from accounts.models import Player, Result

pytestmark = pytest.mark.django_db


def test_scores_on_both_sides_of_64_bits_keep_their_digits_and_order():
    scores = [9, 10, 2**63 - 1, 2**63, 2**63 + 1, 10**40 + 1]
    player = Player.objects.create()
    for score in reversed(scores):
        results.begin(player, "roll", None, score=score)
    assert list(Result.objects.order_by("score").values_list("score", flat=True)) == scores
    assert Result.objects.filter(score__gt=2**63).count() == 2


def test_a_slot_is_filled_once():
    player = Player.objects.create()
    first, second = (results.begin(player, "roll", "slot", score=score) for score in (1, 2))
    assert (first[1], second[1], second[0].score) == (True, False, 1)


def test_only_the_hash_of_a_guests_cookie_is_stored(client):
    cookie = client.get("/").cookies["browser"]
    client.post("/roll/")
    assert cookie["httponly"]
    assert Player.objects.get().browser == sha256(cookie.value.encode()).hexdigest()
