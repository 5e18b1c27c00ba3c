import json
from hashlib import sha256

import pytest

from rolls.card_numbers import KEYS
from rolls.dealing import unsaved_roll
from rolls.engine.cards import CARDS
from rolls.models import Roll
from rolls.scoring import Scorer
from wordgames import sql
from wordgames.web.days import today

pytestmark = pytest.mark.django_db


def stored(client, **parts):
    client.post("/roll/")
    roll = Roll.objects.get()
    vars(roll).update(parts)
    roll.save()
    return Roll.objects.values("cards", "missed").get()


def test_every_card_has_a_number_and_no_number_changes():
    assert {card.key for card in CARDS} <= set(KEYS)
    assert sha256("|".join(KEYS[:82]).encode()).hexdigest()[:12] == "1388f429c48a"


@pytest.mark.parametrize("word", ["coffee", "pares", "ox", "ethylenediaminetetraacetates"])
def test_a_roll_reads_back_as_it_was_dealt_from_a_fraction_of_the_bytes(client, word):
    dealt = unsaved_roll(Scorer.on(today()), word)
    plain = json.dumps({"cards": dealt.cards, "missed": dealt.missed})
    assert stored(client, cards=dealt.cards, missed=dealt.missed) == json.loads(plain)
    ((cards, missed),) = sql.rows("SELECT cards, missed FROM rolls_roll")
    assert len(cards) + len(missed) < len(plain) / 3


def test_what_has_no_number_or_is_out_of_order_is_kept_as_it_is(client):
    hit = {"name": "Twins", "multiplier": 2, "lit": [0], "names": [], "note": "", "key": "Twins"}
    cards = [hit | {"lit": [2, 1]}, hit | {"name": "Pair"}, hit | {"key": "Gone"}, hit]
    for missed in (["Gone"], [KEYS[1], KEYS[0]], [KEYS[0]] * 2, [KEYS[-1]] * 2, []):
        assert stored(client, cards=cards, missed=missed) == {"cards": cards, "missed": missed}
