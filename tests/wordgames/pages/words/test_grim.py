"""A rude or grim word counts, but the site never offers or names it."""

import json
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.wordfren.engine.word_lists import lists_of
from rolls.scoring import Scorer
from tests.puzzles.wordsearch.playing import soup, texts
from wordgames.core.spelling_suggestions import suggestions
from wordgames.pages.words import word_of_the_day
from wordgames.web.days import today

pytestmark = pytest.mark.django_db


def test_a_grim_word_is_accepted_but_never_planted_cascaded_or_featured(vocabulary):
    for word in ("torture", "murderer", "abuse", "suicide"):
        assert word in vocabulary.accepted and word in vocabulary.grim
    offered = {*vocabulary.common, *word_of_the_day._order(1)}
    for listed in (*vocabulary.themes.values(), *vocabulary.worlds.values()):
        offered.update(listed.words)
    assert offered.isdisjoint(vocabulary.unoffered)
    assert lists_of(vocabulary).common_words("xtorture") == []
    assert "torture" in suggestions("tortue", replace(vocabulary, grim=frozenset()), set())


@pytest.mark.parametrize(("word", "hidden"), [("cocktail", "cock"), ("disabuse", "abuse")])
def test_a_roll_card_counts_it_without_naming_or_lighting_it(client, word, hidden):
    scored = Scorer.on(today()).score(word)
    assert any(hidden in card.names for card in scored.cards)
    page = soup(client.get("/roll/score/", {"word": word}))
    shown = texts(page, ".evidence .chip, .evidence mark")
    assert hidden not in shown and "•" * len(hidden) in shown
    assert texts(page, ".sum strong") == [f"{scored.score:,}"]

    call_command("score", word, "--json", stdout=(out := StringIO()))
    line = json.loads(out.getvalue())
    assert line["score"] == str(scored.score)
    assert not any(hidden in card["words"] for card in line["cards"])
