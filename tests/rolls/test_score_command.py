import json
from dataclasses import replace
from io import StringIO
from math import prod
from unittest.mock import patch

import pytest
from django.core.management import CommandError, call_command

from rolls.scoring import Scorer
from wordgames.core.graph import WordGraph
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today


def score(*args):
    output = StringIO()
    call_command("score", *args, stdout=output, stderr=StringIO())
    return output.getvalue().splitlines()


def test_json_has_a_line_a_word_and_an_entry_a_hit(manage):
    done = manage("score", "pares", "Banana", "--json")
    pares, banana = map(json.loads, done.stdout.splitlines())
    assert (pares["beats"], pares["tier"], banana["word"]) == (99.9, "Mythic", "banana")
    origins = {
        card["name"]: card["multiplier"] for card in pares["cards"] if "From " in card["name"]
    }
    assert {"From French", "From Latin"} <= origins.keys()
    assert pares["score"] == str(64_939_905_515_520_000 * prod(origins.values()))
    assert [card["multiplier"] for card in banana["cards"] if card["name"] == "Inside"] == [2] * 5


def test_people_get_the_score_and_each_card_with_its_letters(db):
    headline, *rows = [" ".join(line.split()) for line in score("coffee")]
    assert headline.startswith(f"coffee {Scorer.on(today()).score('coffee').score:,} ")
    assert "×7 From Arabic COFFEE" in rows
    assert rows[:2] == ["14 Tiles", "×8 6 letters"]
    assert "×9 Double twins coFFEE" in rows


def test_all_scores_every_unblocked_word_as_it_scores_alone(db):
    BlockedWord.objects.create(text="reaps")
    few = WordGraph.build(dict.fromkeys(["are", "pare", "pares", "reaps", "spear"], 1))
    with patch.object(Scorer, "on", return_value=replace(Scorer.on(today()), graph=few)):
        assert score("--all", "--json") == score("are", "pare", "pares", "spear", "--json")
        assert [line.split()[0] for line in score("--all")] == ["are", "pare", "pares", "spear"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "either some words"),
        (["cat", "--all"], "either some words"),
        ([""], "not a word"),
        (["café"], "the letters A to Z"),
        (["two\nlines"], r"'two\\nlines' is not a word"),
        (["email"], "'email' is not in RWGdle's dictionary"),
        (["melon"], "'•••••' is not in RWGdle's dictionary"),
    ],
)
def test_bad_input_names_its_cause(db, args, message):
    BlockedWord.objects.create(text="melon")
    with pytest.raises(CommandError, match=message):
        score(*args)


def test_one_bad_word_gives_one_line_a_failing_exit_and_no_scores(manage):
    done = manage("score", "cat", "zzzz")
    assert (done.returncode, done.stdout) == (1, "")
    assert len(done.stderr.splitlines()) == 1
    assert "'zzzz' is not in RWGdle's dictionary" in done.stderr
