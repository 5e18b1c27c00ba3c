"""The strategy guide: each example does what its text says."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.wordfren.engine.board import lines_of
from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.examples import EXAMPLES
from puzzles.wordfren.engine.word_lists import Lists, lists_of
from tests.puzzles.wordsearch.playing import soup, texts
from tests.support.spanish import english_in
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db

GUIDE = "/how-to-play/wordfren/strategy/"
BY_KEY = {example.key: example for example in EXAMPLES}


def played(client, example, **query):
    return soup(client.get(GUIDE, {"example": example} | query)).select_one(f"#{example}")


def letters(part):
    return "".join(texts(part, ".wf-board .tile"))


@pytest.mark.parametrize(
    ("example", "word", "verdict", "done"),
    [
        ("planted", "garden", "GARDEN +360", True),
        ("vowels", "dream", "DREAM +250", True),
        ("vowels", "cream", "CREAM +250", True),
        ("vowels", "steam", "STEAM +250", True),
        ("suffixes", "paint", "PAINT +250", False),
        ("suffixes", " Painting", "PAINTING +640", True),
        ("cascades", "planet", "PLANET +360", False),
        ("cascades", "cup", "CUP › PLANET +500", True),
        ("cascades", "quiz", "QUIZ No path of tiles spells that.", False),
        ("cascades", "a b", "Type one word, with only the letters A to Z.", False),
    ],
)
def test_a_word_scores_as_the_text_says(client, example, word, verdict, done):
    part = played(client, example, word=word)
    assert part.select_one(".wf-verdict").text.split() == verdict.split()
    assert bool(part.select(".wf-lesson.done")) == done
    assert (letters(part) != BY_KEY[example].puzzle.letters) == done
    if done:
        lesson = part.select_one(".wf-lesson").text
        assert word.strip().upper() in lesson and verdict.partition("+")[2] in lesson


def test_the_tiles_lie_where_the_tasks_and_hints_say():
    boards = {key: example.opening.board for key, example in BY_KEY.items()}
    ringed = {
        key: (boards[key].spell(example.ringed), {row + 1 for row, _ in example.ringed})
        for key, example in BY_KEY.items()
    }
    assert ringed == {
        "planted": ("g", {2}),
        "vowels": ("ea", {4}),
        "suffixes": ("ing", {6}),
        "cascades": ("planet", {5, 6}),
    }
    assert list(boards["planted"].paths("garden")) == [tuple((n, n) for n in range(1, 7))]
    assert [path[0] for path in boards["suffixes"].paths("painting")] == [(2, 1)]
    assert list(boards["cascades"].paths("cup")) == [((7, 4), (7, 5), (7, 6))]


@pytest.mark.parametrize("example", EXAMPLES, ids=BY_KEY)
def test_it_could_be_a_real_board_and_shows_nothing_grim(vocabulary, example):
    assert passes_checks(example.puzzle.letters, lists_of(vocabulary))
    after, _ = example.play(example.answer, (), vocabulary, set())
    lines = " ".join(lines_of(example.puzzle.letters) + lines_of(after.board.letters))
    assert not [word for word in vocabulary.unoffered if word in lines]


def test_a_traced_path_is_judged_and_nothing_is_stored(client):
    with CaptureQueriesContext(connection) as queries:
        assert played(client, "cascades", path="747576").select(".done")
    assert all(query["sql"].lstrip().startswith("SELECT") for query in queries)
    assert "don’t all touch" in played(client, "cascades", path="747500").text
    assert client.get(GUIDE, {"example": "cascades", "path": "789"}).status_code == 400


def test_a_fall_that_would_line_up_a_rude_word_is_not_shown(client, monkeypatch):
    opening = lines_of(BY_KEY["planted"].puzzle.letters)
    monkeypatch.setattr(
        Lists, "reads_unwanted", lambda _, line, at=None: at is None and line not in opening
    )
    part = played(client, "planted", show=1)
    assert part.select(".done") and letters(part) == BY_KEY["planted"].puzzle.letters


def test_a_tip_goes_when_its_word_is_blocked(client):
    BlockedWord.objects.create(text="planet")
    tips = soup(client.get(GUIDE, {"example": "cascades", "show": 1})).select(".wf-tip")
    assert [tip["id"] for tip in tips] == ["planted", "vowels", "suffixes"]


@pytest.mark.parametrize("example", BY_KEY)
def test_show_me_does_the_task_in_spanish_too(client, example):
    page = client.get(f"/es{GUIDE}", {"example": example, "show": 1}).text
    assert "wf-lesson done" in page and english_in(page) == []
