from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from django.core.cache import cache
from django.test import Client

from accounts import crowds
from accounts.models import Player, Result, User
from accounts.rate_limits import Limit
from puzzles.wordfren import branches, publishing, reviews, rounds
from puzzles.wordfren.models import Round, WordFrenPuzzle
from tests.support.accounts import account, client_of
from tests.support.friends import befriend, played
from tests.support.wordfren import across, rig_today
from wordgames.lexicon import editions
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

pytestmark = pytest.mark.django_db
ROWS = ("stones", "", "", "garden", "", "", "vvvt", "noteea")
STONE, STONES, NOTE = "0,1,2,3,4", "0,1,2,3,4,5", "56,57,58,59"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC), tick=False)
    cache.clear()
    return time_machine


@pytest.fixture
def ann():
    return client_of(account("Ann"))


@pytest.fixture
def round_(ann, clock):
    """STONE, a refused path, and NOTE with its cascade TEA: 720 points."""
    rig_today(ROWS)
    planted = [["stone", across(0, 0, 5)], ["garden", across(3, 0, 6)], ["tea", across(7, 3, 3)]]
    WordFrenPuzzle.objects.update(planted=planted)
    ann.post("/wordfren/")
    round_ = Round.objects.get()
    for number, tiles in enumerate([STONE, "62,63", NOTE], 1):
        move(ann, round_, number, tiles)
        clock.shift(1)
    clock.shift(100)
    return Round.objects.get()


def at(round_, page=""):
    return f"/wordfren/rounds/{round_.pk}/{page}"


def replay_of(round_):
    return f"/wordfren/replays/{round_.result_id}/"


def move(client, round_, number, tiles):
    client.post(at(round_, "move/"), {"number": number, "tiles": tiles})


def branch(client, round_, move):
    return Round.objects.get(pk=client.post(at(round_, "branch/"), {"move": move}).url[-37:-1])


def text(response, selector="main"):
    found = BeautifulSoup(response.content, "html.parser").select_one(selector)
    return " ".join(found.get_text(" ").split())


def test_the_review_shows_each_move_the_planted_words_and_the_split(ann, round_):
    assert at(round_, "review/") in ann.get(at(round_)).text
    page = ann.get(at(round_, "review/"))
    first = text(page, ".rv-frame:not([hidden])")
    assert "You played stone 250 points. From row 1, column 1: right, right, right, right." in first
    assert "Best familiar word garden 360" in first
    planted = text(page, "#planted ul")
    for part in ("stone found, move 1", "garden missed", "tea found by a cascade, move 2"):
        assert part in planted
    assert text(page, "#split table") == "Words 410 Combos 80 Cascades 230 Total 720"
    assert "garden Where garden was From row 4, column 1: right," in text(page, "#missed")
    assert "no other ranked round" in text(page, "#chart")


@pytest.mark.parametrize(("asked", "shown"), [(2, "Move 2"), (-4, "Move 1"), (10**30, "The end")])
def test_the_address_chooses_the_move(ann, round_, asked, shown):
    page = ann.get(at(round_, "review/"), {"move": asked})
    assert text(page, ".rv-frame:not([hidden]) h2").startswith(shown)


def test_a_block_acts_at_once_on_words_and_their_paths(ann, round_):
    ann.get(at(round_, "review/"))
    BlockedWord.objects.bulk_create(BlockedWord(text=word) for word in ("garden", "stone"))
    for url in (at(round_, "review/"), replay_of(round_)):
        page = ann.get(url)
        assert not {"garden", "stone"} & set(text(page).split())
        assert 'class="played" points="0.5,0.5' not in page.text
        assert "0.5,3.5 1.5,3.5 2.5,3.5 3.5,3.5 4.5,3.5 5.5,3.5" not in page.text


def test_only_ones_own_finished_round_has_a_review_or_a_branch(ann, round_):
    ann.post(at(round_, "again/"))
    running = Round.objects.exclude(pk=round_.pk).get()
    move(ann, running, 1, STONE)
    others = [(Client(), round_, 404), (client_of(account("Bob")), round_, 404)]
    for client, which, status in [*others, (ann, running, 403)]:
        assert client.get(at(which, "review/")).status_code == status
        assert client.post(at(which, "branch/"), {"move": 1}).status_code == status


@pytest.mark.parametrize("mode", ["untimed", "world", "practice", "lesson"])
def test_every_mode_has_a_review_and_branches(ann, round_, mode):
    fields = publishing.fields_of(round_.rules, "A board", round_.puzzle.edition_id)
    board = publishing.stored(mode, "one", lambda: fields | {"round_ms": None, "most_words": 1})
    other = rounds.start(round_.result.player, board)
    move(ann, other, 1, STONE)
    assert "Move 1 of 1" in text(ann.get(at(other, "review/")))
    assert branch(ann, other, 1).puzzle == board


def test_a_round_with_no_words_has_a_review_but_no_branch(client, clock):
    rig_today(ROWS)
    client.post("/wordfren/")
    clock.shift(100)
    empty = Round.objects.get()
    assert "garden" in text(client.get(at(empty, "review/")), "#missed")
    assert "no move" in text(client.post(at(empty, "branch/"), {"move": 1}))


def test_the_chart_counts_what_the_leaderboard_does(ann, round_):
    for points in (100, 700, 5000):
        played(account(), "wordfren", 4321 * 10**9 + points, listed=True)
    played(account(), "wordfren", 1, listed=False)
    played(account(), "wordfren", 1, listed=True, hidden=True)
    played(account(is_active=False), "wordfren", 1, listed=True)
    played(account(), "wordfren", 1, listed=True, day=today() - timedelta(days=1))
    played(account(), "roll", 1, listed=True)
    chart = text(ann.get(at(round_, "review/")), "#chart")
    assert "Ahead of 2 of 3 other ranked rounds" in chart
    assert "0 to 499 1 500 to 999 (you) 2 1,000 to 1,499 0" in chart


def test_a_crowd_is_counted_once(round_, django_assert_num_queries):
    one = {"player": Player.objects.create(), "game": "wordfren", "day": today(), "listed": True}
    Result.objects.bulk_create(Result(score=points, **one) for points in range(crowds.MANY))
    first = reviews.standing(round_, 720)
    with django_assert_num_queries(0):
        assert reviews.standing(round_, 720) == first
    assert (first.others, first.percent) == (1000, 72)


def test_a_branch_with_the_same_words_is_the_same_round_however_slow(ann, round_, clock):
    second = branch(ann, round_, 2)
    assert "Move 2 was note" in text(ann.get(at(second)))
    clock.shift(600)
    move(ann, second, 2, NOTE)
    second = Round.objects.get(pk=second.pk)
    assert rounds.steps_of(second) == rounds.steps_of(round_)
    assert (second.state, second.ranked) == (round_.state, False)
    assert "Level with the original" in text(ann.get(at(second)), "#fork")


def test_a_branch_is_compared_and_leaves_the_original_alone(ann, round_):
    other = branch(ann, round_, 1)
    move(ann, other, 1, STONES)
    move(ann, other, 2, NOTE)
    fork = text(ann.get(at(other)), "#fork")
    assert "110 points ahead of the original" in fork
    assert "1 stone 250 stones 360 2 note 470 note 470 Total 720 830" in fork
    assert Result.objects.get(day=today()).facts["points"] == 720
    assert branch(ann, other, 2).state["total"] == 360


@pytest.mark.parametrize(
    ("sent", "cause"), [(0, "1 to 2"), (3, "1 to 2"), ("", "whole"), ("²", "whole")]
)
def test_a_branch_needs_a_move_of_the_round(ann, round_, sent, cause):
    response = ann.post(at(round_, "branch/"), {"move": sent})
    assert (response.status_code, Round.objects.count()) == (400, 1)
    assert cause in text(response)


def test_branches_are_limited_and_a_second_press_is_free(ann, round_, monkeypatch):
    monkeypatch.setattr(branches, "BRANCHES", Limit("branches", 1, 3600))
    assert branch(ann, round_, 2) == branch(ann, round_, 2)
    assert ann.post(at(round_, "branch/"), {"move": 1}).status_code == 429


def test_a_replay_waits_for_the_viewers_own_round_or_the_days_end(client, round_, clock):
    for _ in ("before the round", "during it"):
        page = client.get(replay_of(round_))
        assert page.status_code == 403
        assert "Play today’s round" in text(page)
        assert "stone" not in page.text and "rv-board" not in page.text
        client.post("/wordfren/")
    clock.shift(100)
    page = client.get(replay_of(round_))
    assert ">Ann</span>’s replay" in page.text and "Cascade: tea +230" in text(page)
    assert "Best word" not in page.text
    clock.shift(timedelta(days=1))
    assert Client().get(replay_of(round_)).status_code == 200


@pytest.mark.parametrize(
    ("result", "user", "statuses"),
    [
        ({}, {}, [200, 200, 200]),
        ({"listed": False}, {}, [200, 200, 404]),
        ({"hidden": True}, {}, [404, 404, 404]),
        ({"day": None}, {}, [404, 404, 404]),
        ({"finished_at": None}, {}, [404, 404, 404]),
        ({}, {"is_active": False}, [404, 404, 404]),
    ],
)
def test_who_may_watch_a_replay(ann, round_, clock, result, user, statuses):
    clock.shift(timedelta(days=1))
    friend = account("Bob")
    befriend(friend, round_.result.player.user)
    Result.objects.update(**result)
    User.objects.filter(username="Ann").update(**user)
    viewers = [ann, client_of(friend), Client()]
    assert [viewer.get(replay_of(round_)).status_code for viewer in viewers] == statuses


def test_a_replay_hides_a_hidden_name_and_anothers_rude_word(ann, clock):
    lists = editions.vocabulary(1)
    rude = min(word for word in lists.rude if 4 <= len(word) <= 8 and word in lists.accepted)
    rig_today([rude])
    ann.post("/wordfren/")
    round_ = Round.objects.get()
    move(ann, round_, 1, ",".join(map(str, range(len(rude)))))
    User.objects.update(name_hidden=True)
    clock.shift(timedelta(days=1))
    page = Client().get(replay_of(round_))
    assert ">Hidden player</span>’s replay" in page.text
    assert rude not in page.text and rude in ann.get(replay_of(round_)).text


def test_a_replay_of_nothing_is_not_found(client):
    assert client.get(f"/wordfren/replays/{10**30}/").status_code == 404
