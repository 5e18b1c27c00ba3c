import pytest

from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round
from tests.support.accounts import account
from tests.support.races import example_board, link_to, play, recorded

pytestmark = pytest.mark.django_db


def test_the_lessons_clock_waits_for_the_last_coached_word(client, time_machine):
    time_machine.move_to("2026-12-31 12:00Z", tick=False)
    url = client.post("/wordfren/lesson/").url
    for word in ("play", "fun", "win", "joy"):
        time_machine.shift(600)
        page = client.get(url).text
        assert 'role="timer">20<' in page and "http-equiv" not in page
        play(client, Round.objects.get(), word)
    time_machine.shift(5)
    assert 'role="timer">15<' in client.get(url).text
    time_machine.shift(15)
    round_ = Round.objects.get()
    assert (round_.result.finished, round_.state["words"]) == (True, 4)
    assert rounds.steps_of(round_)[-1].after.total == round_.result.facts["points"]


def test_a_challenge_offers_the_lesson_only_to_someone_who_has_never_played(client):
    challenge = link_to(recorded(example_board(), account("Pat")))
    assert "New to WordFren?" in client.get(challenge).text
    client.post("/wordfren/practice/")
    assert "New to WordFren?" not in client.get(challenge).text
