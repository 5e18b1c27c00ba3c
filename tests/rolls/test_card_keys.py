"""A roll names its cards by keys, which outlive the names that players see."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rolls import card_book, hand
from rolls.engine import score
from rolls.engine.card import Family
from rolls.engine.cards import CARDS
from rolls.models import Roll
from tests.rolls.dealt import next_word

RELEASED = json.loads((Path(__file__).parents[1] / "releases/golden/cards.json").read_text())


def test_every_released_key_is_still_a_cards():
    keys = [card.key for card in CARDS]
    assert len(set(keys)) == len(keys)
    assert sorted(set(RELEASED) - set(keys)) == [], "Give a renamed card its old name as `key`."


def test_a_renamed_card_keeps_its_key():
    family = Family("Repeats")
    family.card("Pair", "", key="Twins")(lambda word: ())
    assert [(card.name, card.key) for card in family.cards] == [("Pair", "Twins")]


def rename_every_card(monkeypatch):
    renamed = [replace(card, name=f"Carta {number}") for number, card in enumerate(CARDS)]
    monkeypatch.setattr(hand, "_CARDS", {card.key: card for card in renamed})
    for module in (card_book, score):
        monkeypatch.setattr(module, "CARDS", renamed)
    return {card.key: card for card in renamed}


@pytest.mark.django_db
@pytest.mark.parametrize("dealt", ["by 1.0.0", "before", "after"])
def test_a_roll_keeps_its_cards_when_they_are_renamed(client, monkeypatch, dealt):
    if dealt == "after":
        rename_every_card(monkeypatch)
    with next_word("coffee"):
        client.post("/roll/")
    roll = Roll.objects.get()
    if dealt == "by 1.0.0":
        roll.cards = [{name: one[name] for name in one if name != "key"} for one in roll.cards]
        roll.save()
    cards = rename_every_card(monkeypatch)

    laid_out = hand.lay_out(roll, set())
    twins = next(play for play in laid_out.plays if play.key == "Double twins")
    assert (twins.name, twins.family) == (cards["Double twins"].name, "Repeats")
    assert all(play.name.startswith("Carta") and play.description for play in laid_out.missed)
    assert laid_out.plays[-1].matches[-1].total == roll.score

    result = BeautifulSoup(client.get("/roll/").content, "html.parser")
    assert result.text.count("New card") == len(roll.card_keys)
    assert result.find("a", href="/cards/#double-twins").text == twins.name
    book = client.get("/cards/")
    assert {entry.card.key for entry in book.context["book"].collected} == roll.card_keys
    assert b'id="double-twins"' in book.content
