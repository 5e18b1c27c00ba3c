from math import log10
from unittest.mock import patch

import pytest
from bs4 import BeautifulSoup

from rolls.engine import census_file
from rolls.engine.cards import ORIGIN_CARDS
from rolls.engine.census import Census, take_census
from rolls.engine.relatives import look_up_all
from rolls.engine.score import score_word
from wordgames.lexicon import editions

EVERY_CARD = dict.fromkeys((card.name for card in ORIGIN_CARDS), 2)


@pytest.mark.parametrize(
    ("origins", "hits"),
    [
        ((), []),
        (("Middle English", "Wolof"), []),
        (("French", "Latin"), [("From Latin", ""), ("From French", "")]),
        (("Japanese", "Chinese"), [("From East Asia", "Japanese")]),
        (("Middle Low German",), [("From Low German", "Middle Low German")]),
        (("imitative",), [("Sound word", "")]),
    ],
)
def test_a_card_hits_once_when_its_language_is_anywhere_in_the_ancestry(origins, hits):
    [word] = look_up_all(["word"], {"word": origins})
    assert [(card.name, card.note) for card in score_word(word, EVERY_CARD).cards] == hits


def test_all_33_cards_are_hit_and_pay_by_the_formula(db):
    census = Census.from_json(editions.census_json(1))
    assert len(EVERY_CARD) == 33
    for name in EVERY_CARD:
        assert census.multipliers[name] == max(2, round(3 * log10(172_823 / census.counts[name])))


def test_a_stored_census_is_not_used_once_one_of_its_words_has_another_origin():
    words, origins = ["cat", "dog"], {"cat": ("Latin",)}
    text = census_file.render(take_census(words, set(), origins=origins), words, set(), origins)
    assert census_file.read(text, words, set(), origins | {"emoji": ("Japanese",)})
    assert census_file.read(text, words, set(), {"cat": ("Greek",)}) is None


def test_a_roll_shows_the_origins_that_hit_and_folds_up_those_that_missed(client, db):
    with patch("rolls.dealing.draw", return_value="coffee"):
        page = BeautifulSoup(client.post("/roll/", follow=True).text, "html.parser")
    hit = [title.text for title in page.select(".hits .family-origins h3")]
    missed = [item.text for item in page.select(".missed-origins li")]
    assert "From Arabic" in hit
    assert "— From Norse" in missed
    assert len(hit) + len(missed) == 32
