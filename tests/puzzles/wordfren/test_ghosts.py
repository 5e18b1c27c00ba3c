import json
import uuid
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from accounts.models import Player, Result, User
from puzzles.wordfren import publishing, worlds
from puzzles.wordfren.models import Mode, Move, Round, WordFrenPuzzle
from puzzles.wordfren.views.rate_limits import AN_ADDRESS
from tests.support.accounts import account, client_of
from tests.support.races import example_board, finish, link_to, play, recorded
from tests.support.wordfren import rig_today
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db
both_modes = pytest.mark.parametrize("mode", [Mode.DAILY, Mode.UNTIMED])


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def ghost(clock):
    """Pat's STONE for 250 at 10 s, then NOTE and its cascade TEA for 470 at 20 s."""
    return recorded(example_board(), account("Pat"))


def part(client, url, selector="main"):
    return BeautifulSoup(client.get(url).text, "html.parser").select_one(selector)


def text(client, url, selector="main"):
    return " ".join(part(client, url, selector).get_text(" ").split())


def race(client, ghost):
    url = client.post(link_to(ghost)).url
    return url, Round.objects.get(pk=url.split("/")[-2])


def test_the_result_offers_a_link_that_names_no_word(client):
    round_ = recorded(example_board(), client=client)
    offer = part(client, f"/wordfren/rounds/{round_.pk}/", ".wf-challenge textarea").text
    assert offer.startswith("I made 720 points on WordFren #730.")
    assert offer.endswith(link_to(round_))


def test_a_round_with_nothing_to_beat_offers_no_link(client):
    round_ = recorded(example_board(), client=client, words=())
    assert part(client, f"/wordfren/rounds/{round_.pk}/", ".wf-challenge") is None


def test_the_invitation_shows_no_board_and_stores_nothing(client, ghost):
    shown = text(client, link_to(ghost))
    assert "Pat challenges you 720 points to beat, from 2 words" in shown
    assert part(client, link_to(ghost), "[data-row]") is None
    assert (Player.objects.count(), Round.objects.count()) == (1, 1)


@both_modes
def test_the_first_race_of_todays_board_is_the_ranked_round_and_says_so(client, mode):
    ghost = recorded(example_board(mode))
    assert "the race is your ranked round" in text(client, link_to(ghost))
    _, first = race(client, ghost)
    assert (first.ranked, first.result.game) == (True, ghost.result.game)
    assert race(client, ghost)[1] == first
    assert part(client, link_to(ghost), "#wf-ghost")
    finish(client, first)
    assert "so this is practice" in text(client, link_to(ghost))
    assert not race(client, ghost)[1].ranked


def test_an_earlier_days_race_is_practice(client, ghost, clock):
    clock.shift(24 * 3600)
    assert "An earlier day’s board is practice" in text(client, link_to(ghost))
    assert not race(client, ghost)[1].ranked


def test_a_round_under_way_becomes_the_race(client, ghost):
    url = client.post("/wordfren/").url
    assert "You have a ranked round of this board under way" in text(client, link_to(ghost))
    same_url, round_ = race(client, ghost)
    assert (same_url, round_.ghost) == (url, ghost)


def test_each_load_shows_the_ghost_at_the_rounds_time_and_none_of_its_words(client, ghost, clock):
    url, round_ = race(client, ghost)
    assert json.loads(part(client, url, "#wf-ghost")["data-pace"]) == [[10000, 250], [20000, 720]]
    clock.shift(9.999)
    assert text(client, url, "#wf-ghost") == "Pat 0 You’re level"
    clock.shift(0.001)
    assert text(client, url, "#wf-ghost") == "Pat 250 You’re 250 behind"
    assert not {"stone", "tea"} & set(text(client, url).lower().split())
    play(client, round_, "note")
    assert text(client, url, "#wf-ghost") == "Pat 250 You’re 670 ahead"


def test_with_no_clock_the_ghost_moves_with_each_accepted_word(client, clock):
    ghost = recorded(example_board(Mode.UNTIMED), words=("stone", "vvv", "note"))
    url, round_ = race(client, ghost)
    clock.shift(600)
    play(client, round_, "vvv")
    assert text(client, url, "#wf-ghost") == "Your friend 0 You’re level"
    play(client, round_, "ton")
    assert text(client, url, "#wf-ghost") == "Your friend 250 You’re 160 behind"
    play(client, round_, "note")
    assert text(client, url, "#wf-ghost-total") == "550"


@pytest.mark.parametrize(
    ("theirs", "own", "verdict"),
    [
        ("stone", "ton", "Pat won by 160"),
        ("ton", "stone", "You won by 160"),
        ("ton", "ton", "A dead heat"),
    ],
)
def test_the_result_says_who_won_and_shows_the_ghosts_words(client, theirs, own, verdict):
    url, round_ = race(client, recorded(example_board(), account("Pat"), [theirs]))
    play(client, round_, own)
    finish(client, round_)
    assert text(client, url, "#wf-winner") == verdict
    words = text(client, url, ".wf-ghost-words")
    assert (words.split()[0], "yours too" in words) == (theirs, theirs == own)


def test_the_ghosts_rude_and_blocked_words_are_dots(client):
    rig_today(("crap", "", "", "", "", "", "vvvt", "noteea"))
    url, round_ = race(client, recorded(WordFrenPuzzle.objects.get(), words=("crap", "note")))
    finish(client, round_)
    BlockedWord.objects.create(text="tea")
    shown = [word.text.split() for word in part(client, url, ".wf-ghost-words").select("b")]
    assert shown == [["••••"], ["note", "›", "•••"]]


REMOVALS = {
    "hidden": lambda: Result.objects.filter(player__user__username="Pat").update(hidden=True),
    "suspended": lambda: User.objects.update(is_active=False),
    "deleted": lambda: User.objects.all().delete(),
}


@pytest.mark.parametrize("removal", REMOVALS)
def test_a_removed_ghost_leaves_at_once_and_the_race_plays_on(client, ghost, removal):
    url, round_ = race(client, ghost)
    REMOVALS[removal]()
    assert part(client, url, "#wf-ghost") is None
    play(client, round_, "stone")
    finish(client, round_)
    assert ("250 points" in text(client, url), "Pat" in text(client, url)) == (True, False)
    assert client.get(link_to(ghost)).status_code == client.post(link_to(ghost)).status_code == 404


def test_a_hidden_name_is_hidden_throughout(client, ghost):
    User.objects.update(name_hidden=True)
    pages = [text(client, link_to(ghost))]
    url, round_ = race(client, ghost)
    pages.append(text(client, url))
    finish(client, round_)
    pages.append(text(client, url))
    assert [("Hidden player" in page, "Pat " in page) for page in pages] == [(True, False)] * 3


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: Round.objects.update(schedule=[1000, 2000]),
        lambda: WordFrenPuzzle.objects.update(mode=Mode.LESSON, day=None),
        lambda: Result.objects.update(finished_at=None),
    ],
    ids=["branch", "lesson", "unfinished"],
)
def test_some_rounds_cannot_be_raced(client, ghost, spoil):
    spoil()
    assert client.get(link_to(ghost)).status_code == client.post(link_to(ghost)).status_code == 404
    assert Round.objects.count() == 1


def test_the_link_gives_no_hold_on_the_round_itself(client, ghost):
    race(client, ghost)
    own = f"/wordfren/rounds/{ghost.pk}/"
    assert client.get(own).status_code == 404
    assert client.post(f"{own}move/", {"number": 3, "word": "vvv"}).status_code == 404
    assert Move.objects.count() == 2
    assert client.get(f"/wordfren/race/{uuid.uuid4()}/").status_code == 404
    assert Client(enforce_csrf_checks=True).post(link_to(ghost)).status_code == 403


def test_ones_own_link_races_ones_own_ghost(ghost):
    client = client_of(User.objects.get())
    assert "Race your own ghost" in text(client, link_to(ghost))
    url, round_ = race(client, ghost)
    assert (round_.ranked, text(client, url, "#wf-ghost")) == (False, "Your ghost 0 You’re level")


def test_a_practice_board_is_raced_as_practice(client):
    ghost = recorded(publishing.next_board(Player.objects.create()), words=())
    _, round_ = race(client, ghost)
    assert (round_.puzzle, round_.ranked) == (ghost.puzzle, False)


def test_a_link_is_no_way_into_a_locked_world(client):
    first, second, *_ = worlds.journey(None).values()
    ghost = recorded(worlds.board(second, 1), words=())
    assert "a world that you haven’t opened yet" in text(client, link_to(ghost))
    assert part(client, link_to(ghost), "main form") is None
    assert client.post(link_to(ghost)).status_code == 403
    for number in range(1, 5):
        _, round_ = race(client, recorded(worlds.board(first, number), words=()))
        most = dict.fromkeys(("points", "reached"), round_.puzzle.stars[-1])
        Result.objects.filter(round=round_).update(facts=most)
    assert race(client, ghost)[1].puzzle == ghost.puzzle


def test_the_limit_on_practice_stops_a_race_unless_it_is_ranked(client, ghost):
    while AN_ADDRESS.allows("127.0.0.1"):
        pass
    _, ranked = race(client, ghost)
    finish(client, ranked)
    assert client.post(link_to(ghost)).status_code == 429


def test_the_lesson_leads_a_challenged_newcomer_back_to_the_race(client, ghost, clock):
    client.get(link_to(ghost))
    assert part(client, "/wordfren/lesson/").find("a", string="Skip to the race")[
        "href"
    ] == link_to(ghost)
    lesson = client.post("/wordfren/lesson/").url
    assert part(client, lesson, "#wf-coach a")["href"] == link_to(ghost)
    play(client, Round.objects.latest("result"), "play", "fun", "win", "joy")
    clock.shift(60)
    assert part(client, lesson, ".wf-result .big")["href"] == link_to(ghost)
    assert "Start today’s round" not in text(client, lesson)
