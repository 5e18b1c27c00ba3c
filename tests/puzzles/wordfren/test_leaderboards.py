import pytest
from bs4 import BeautifulSoup
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import guest_transfer
from accounts.models import Player, Result
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Mode
from tests.support.accounts import account, client_of
from tests.support.friends import befriend
from tests.support.races import example_board, play, recorded

pytestmark = pytest.mark.django_db
both_boards = pytest.mark.parametrize(
    ("mode", "board"),
    [(Mode.DAILY, "/leaderboard?game=wordfren"), (Mode.UNTIMED, "/leaderboard?game=untimed")],
)
ROWS = ".board tbody tr, .compare li"


def found(client, path, selector=ROWS):
    cache.clear()
    return BeautifulSoup(client.get(path).text, "html.parser").select(selector)


def places(client, path):
    return [" ".join(row.get_text(" ").split()[:2]) for row in found(client, path)]


@both_boards
def test_every_row_opens_its_replay_at_no_more_queries(mode, board):
    puzzle, pat = example_board(mode), account("Pat")
    client = client_of(pat)
    paths = [board, f"{board}&view=friends", f"{board}&period=all", "/friends", "/"]
    played, counts = [recorded(puzzle, pat, ["stone"])], []
    for name in ("Sam", "Kim"):
        played.append(recorded(puzzle, befriend(pat, account(name)).receiver, ["ton"]))
        links = [f"/wordfren/replays/{round_.result_id}/" for round_ in played]
        client.get("/")
        with CaptureQueriesContext(connection) as queries:
            for path in paths:
                assert [row.a["href"] for row in found(client, path)] == links
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert [client.get(link).status_code for link in links] == [200] * 3


def test_each_mode_has_a_board_and_a_friends_table_of_its_own():
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    client = client_of(pat)
    recorded(example_board(), pat)
    assert len(found(client, "/friends", ".compare h3")) == 3
    (first_place,) = found(client, "/leaderboard?game=untimed", ".board-empty a")
    recorded(example_board(Mode.UNTIMED), sam)
    assert places(client, "/leaderboard?game=wordfren") == ["1 Pat"]
    assert places(client, "/leaderboard?game=untimed") == ["1 Sam"]
    table = found(client, "/friends", ".compare section")[1]
    assert table.h3.text.strip() == "Untimed WordFren"
    assert first_place["href"] == table.select("p a")[-1]["href"] == "/wordfren/untimed/"


@both_boards
def test_a_round_with_no_points_takes_no_place(client, mode, board):
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    recorded(example_board(mode), pat, words=())
    assert places(client, board) == places(client_of(sam), f"{board}&view=friends") == []
    assert places(client_of(pat), board) == places(client_of(sam), "/friends") == ["– Pat"]


def test_an_untimed_round_follows_a_login_and_is_not_had_again_after_a_logout(client, settings):
    settings.GUEST_RESULTS_PER_ADDRESS = 0
    puzzle, pat = example_board(Mode.UNTIMED), account("Pat")
    recorded(puzzle, client=client)
    client_of(pat, client)
    assert places(client, "/leaderboard?game=untimed") == ["1 Pat"]
    guest_transfer.lend(pat, "another browser")
    assert not rounds.start(Player.objects.get(browser="another browser"), puzzle).ranked


def test_an_admin_finds_and_hides_an_untimed_result(client):
    recorded(example_board(), account("Sam"))
    result_id = recorded(example_board(Mode.UNTIMED), account("Pat")).result_id
    admin = client_of(account("Boss", is_staff=True, is_superuser=True))
    url = "/admin/accounts/result/?game__exact=untimed"
    (summary,) = found(admin, url, "td.field-summary")
    assert "points: 550" in summary.text
    admin.post(url, {"action": "hide", "_selected_action": result_id})
    assert Result.objects.get(hidden=True).game == "untimed"
    assert places(client, "/leaderboard?game=untimed") == []


@both_boards
def test_a_round_under_way_is_marked_and_has_no_replay_to_link_to(client, mode, board):
    pat = account("Pat")
    player = client_of(pat)
    play(player, rounds.start(pat.player, example_board(mode)), "stone")
    (row,) = found(client, board)
    assert (row.a, row.th.text.strip()) == (None, "Pat unfinished")
